"""A sheet as the players see it."""

from rules import ladder
from rules.display import Mark, Section, Tone
from rules.operative import traits
from rules.operative.harm import DEGREES, FATAL, PENALTIES
from rules.operative.sheet import BURNOUT, Sheet
from rules.operative.traits import QUIRKS


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def marks(who: Sheet) -> list[Mark]:
    bad = [f"{DEGREES[wound.degree]} ({wound.place})" for wound in sorted(who.wounds, reverse=True)]
    bad += ["in hospital"] * (who.worst == FATAL and not who.foe and who.away == "away")
    bad += ["Burnout" if who.doubt >= BURNOUT else f"Doubt {who.doubt}"] * bool(who.doubt)
    bad += [f"sleepless {who.sleepless}"] * bool(who.sleepless)
    held = [counted(count, noun) for count, noun in ((who.favours, "Favour"), (who.points, "training point")) if count]
    return [Mark(text, Tone.BAD) for text in bad] + [Mark(text, Tone.GOOD) for text in held]


def sections(who: Sheet) -> list[Section]:
    quirks = [QUIRKS[name] for name in who.quirks]
    skills = sorted(who.skills.items(), key=lambda each: (-each[1], each[0]))
    found = [
        Section("Attributes", [(traits.label(name), ladder.name(level)) for name, level in who.attributes.items()]),
        Section("Skills", [(traits.label(name), ladder.name(level)) for name, level in skills]),
        Section("Gifts", [(quirk.name, quirk.about) for quirk in quirks if quirk.points > 0]),
        Section("Faults", [(quirk.name, quirk.about) for quirk in quirks if quirk.points < 0]),
        Section("Wounds", [(str(wound).capitalize(), f"-{PENALTIES[wound.degree]}") for wound in who.wounds]),
    ]
    return [section for section in found if section.rows]
