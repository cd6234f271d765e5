"""A sheet as the players see it."""

from rules import ladder
from rules.characters import ATTRIBUTES
from rules.display import Mark, Section, Tone
from rules.fudge import trait_name
from rules.slayer.deals import DEALS, RANDOM
from rules.slayer.sheet import Sheet


def marks(who: Sheet) -> list[Mark]:
    bad = {
        "stunned": who.combat.stunned,
        "burning": who.combat.burning,
        "crippled": who.crippled,
        "dazzled": who.combat.dazzled,
        "possessed": who.combat.possessed_by,
        "feeding": who.combat.feeding,
        "beast": who.beast,
        "starving": who.hunger,
        "soulless": who.soulless,
        "suspended": who.suspended,
        who.rattled: who.rattled,
        "Doom" if who.doom else f"Gloom {who.gloom}": who.gloom,
        f"sleepless {who.sleepless}": who.sleepless,
    }
    found = [Mark(text, Tone.BAD) for text, holds in bad.items() if holds]
    if who.points:
        found.append(Mark(points(who, who.points), Tone.PLAIN if who.gloom else Tone.GOOD))
    return found


def points(who: Sheet, count: int) -> str:
    return f"{count} {'Slayer' if who.role == 'slayer' else 'Character'} Point{'s' * (count != 1)}"


def sections(who: Sheet) -> list[Section]:
    found = [Section("Attributes", [(trait_name(name), ladder.name(who.attributes[name])) for name in ATTRIBUTES])]
    if who.skills:
        found.append(Section("Skills", [(skill, "Good") for skill in who.skills]))
    if deal := who.terms:
        steps = [(trait_name(attribute), f"{value:+}") for attribute, value in deal.modifiers.items()]
        found.append(Section("Deal", [(deal.name, ""), ("Use", deal.use), ("Hassle", deal.hassle), *steps]))
    elif who.shown == RANDOM:
        found.append(Section("Deal", [("Rolled when the game starts", "")]))
    return found


def secrets(who: Sheet) -> list[str]:
    deal = DEALS.get(who.deal, who.own_deal)
    if not (deal and who.secret):
        return []
    if who.fated:
        return [f"{who.name} has a secret Deal, left to fate. You will learn what it is when it shows."]
    return [f"{who.name} has a secret Deal, which does nothing until it shows: {deal.name}. {deal.use} {deal.hassle}"]
