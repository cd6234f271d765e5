"""A sheet as the players see it."""

from rules import ladder
from rules.display import Mark, Section, Tone
from rules.fudge import trait_name
from rules.garou import gifts, harm
from rules.garou.beast import phase
from rules.garou.sheet import Sheet
from rules.garou.tribes import TRIBES, title


def marks(who: Sheet) -> list[Mark]:
    bad = {
        f"{who.frenzy} frenzy": who.frenzy,
        harm.NAMES[who.worst]: who.worst >= harm.HURT,
        "coma": who.coma,
        "shaken": who.combat.shaken,
        "half in the Umbra": who.caught,
        f"Harano {who.harano}": who.harano,
        f"sleepless {who.sleepless}": who.sleepless,
    }
    found = [Mark(who.form.title())] * (who.form != "homid") + [Mark(text, Tone.BAD) for text in bad if bad[text]]
    if who.breed:
        found += [Mark(f"Rage {who.rage}"), Mark(f"Gnosis {who.gnosis}")]
    return found + [Mark(f"{who.experience} experience", Tone.GOOD)] * bool(who.experience)


def _edge(name: str, grade: int) -> tuple[str, str]:
    grades = gifts.ADVANTAGE_GRADES if name in gifts.ADVANTAGES else gifts.DISADVANTAGE_GRADES
    graded = name in gifts.ADVANTAGES or name in gifts.DISADVANTAGES
    return title(name), f"{grades[grade].title()}. " * graded + gifts.EDGES[name].about


def sections(who: Sheet) -> list[Section]:
    levels = [
        Section(heading, [(trait_name(name), ladder.name(level)) for name, level in traits.items()])
        for heading, traits in (("Attributes", who.attributes), ("Skills", who.skills))
    ]
    if not who.breed:
        return levels
    garou = [
        ("Born", f"{title(who.breed)} {title(who.auspice)}"),
        (title(who.tribe), TRIBES[who.tribe].about),
        *[("Intolerance", who.intolerance)] * bool(who.intolerance),
        ("Rage", f"{who.rage} of {who.rage_rating}"),
        ("Gnosis", f"{who.gnosis} of {who.gnosis_rating}"),
        ("Rank", f"{who.rank}, with Renown {who.renown}"),
        ("Sky", f"{phase(who.moon)} moon, {who.season}"),
    ]
    held = {
        "Gifts and rites": gifts.GIFTS | gifts.RITES | gifts.MINOR_RITES,
        "Advantages": gifts.ADVANTAGES,
        "Burdens": gifts.DISADVANTAGES | gifts.DEFORMITIES | gifts.DERANGEMENTS | gifts.SCARS,
    }
    found = [Section("Garou", garou), *levels]
    found += [Section(heading, [_edge(*edge) for edge in who.edges if edge[0] in held[heading]]) for heading in held]
    found.append(Section("Wounds", [(harm.NAMES[n].capitalize(), "aggravated" * bad) for n, bad in sorted(who.wounds)]))
    return [section for section in found if section.rows]
