"""A sheet as the players see it."""

from rules.d6 import traits
from rules.d6.dice import code, title
from rules.d6.sheet import Sheet
from rules.d6.traits import ADVANCED, SPECIALIZATIONS
from rules.display import Mark, Section, Tone


def points(count: int) -> str:
    return f"{count} Character Point{'s' * (count != 1)}"


def marks(who: Sheet) -> list[Mark]:
    bad = {
        "stunned": who.combat.stunned,
        "burning": who.combat.burning,
        traits.WOUNDS[who.wounds]: who.wounds,
        f"Strain {who.strain}": who.strain,
        f"Bad Karma {who.bad_karma}": who.bad_karma,
        "turned": who.turned,
        "moody": who.moody,
        f"sleepless {who.sleepless}": who.sleepless,
    }
    good = {f"Karma {who.karma}": who.karma, f"{who.points} CP": who.points}
    return [
        Mark(text, tone)
        for tone, found in ((Tone.BAD, bad), (Tone.GOOD, good))
        for text, holds in found.items()
        if holds
    ]


def sections(who: Sheet) -> list[Section]:
    attributes = who.attributes | ({"mana": who.mana} if who.mana else {})
    skills = [(title(skill), code(who.rating(skill))) for skill in who.skills]
    for held, bases in ((who.specializations, SPECIALIZATIONS), (who.advanced, ADVANCED)):
        skills += [(f"{title(bases[name])}: {title(name).lower()}", code(pips)) for name, pips in held.items()]
    gifts = [(title(name), (traits.POWERS | traits.SPELLS)[name]) for name in who.powers + who.spells]
    karma = {"Karma": who.karma, "Bad Karma": who.bad_karma, "Character Points": who.points}
    found = [
        Section(f"Attributes ({who.type})", [(title(name), code(pips)) for name, pips in attributes.items()]),
        Section("Skills", skills),
        Section("Powers and spells", gifts),
        Section("Points", [(name, str(count)) for name, count in karma.items()]),
        Section("Details", [(title(name), text) for name, text in who.details.items()]),
    ]
    return [section for section in found if section.rows]
