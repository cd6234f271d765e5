"""Between episodes: Karma comes home, penance is counted, and Character Points buy pips."""

from rules.characters import lead
from rules.d6.creation import PREREQUISITE
from rules.d6.dice import D, code, title
from rules.d6.display import points
from rules.d6.karma import taint
from rules.d6.sheet import BREAKING, Sheet
from rules.d6.traits import ADVANCED, ATTRIBUTES, SKILLS, SPECIALIZATIONS, SPELLS, WOUNDED
from rules.growth import Offer
from rules.table import NoteKind, Table

MAX_AWARD = 10  # an episode
AWARDS, LEAST_AWARD, STAR_AWARD = {"victory": 7, "pyrrhic": 6}, 5, 2
NEW_SKILL, NEW_SPELL = 3, 5
PENANCE = 2  # good episodes
POCKET = 2  # Character Points for a new character
GROUPS = {
    "skill": "Improve a skill",
    "learn": "Learn a skill",
    "specialization": "Specialize",
    "advanced": "Study an advanced skill",
    "attribute": "Raise an attribute",
    "mana": "Magic",
    "spell": "Magic",
}


def earn(table: Table, who: Sheet, count: int) -> None:
    if count := min(count, MAX_AWARD - who.earned):
        who.points, who.earned = who.points + count, who.earned + count
        table.note(NoteKind.POINTS, f"{who.name} earns {points(count)}.")


def train(table: Table, cast: list[Sheet]) -> None:
    """A new cast has a little to spend. After that it lives on what it earns."""
    if new := [member for member in cast if not member.seasoned]:
        table.note(
            NoteKind.POINTS, f"Everyone {'new ' * (len(new) < len(cast))}starts with 1 Karma and {points(POCKET)}."
        )
        table.tip("points")
    for member in new:
        member.points, member.seasoned = member.points + POCKET, True


def price(who: Sheet, kind: str, name: str) -> int:
    """Of the next pip, or of something new."""
    match kind:
        case "skill":
            return who.rating(name) // D
        case "specialization":
            return (who.rating(name) // D + 1) // 2
        case "advanced":
            return 2 * max(who.advanced.get(name, 0) // D, 1)
        case "attribute":
            return 10 * (who.rating(name) // D)
        case "mana":
            return 3 * (who.mana // D)
    return NEW_SKILL if kind == "learn" else NEW_SPELL


def _wishes(who: Sheet) -> list[tuple[str, str, int]]:
    """Each thing that could be bought, and the rating that it would give."""
    found = [("skill", name, who.rating(name) + 1) for name in who.skills]
    found += [("learn", name, who.rating(name)) for name in SKILLS if name not in who.skills]
    found += [("specialization", name, who.rating(name) + 1) for name in SPECIALIZATIONS]
    ready = [name for name, base in ADVANCED.items() if who.rating(base) >= PREREQUISITE]
    found += [("advanced", name, who.advanced.get(name, 0) + 1) for name in ready]
    found += [("attribute", name, who.rating(name) + 1) for name in ATTRIBUTES]
    found += [("mana", "mana", who.mana + 1)] if who.mana else []
    return found + [("spell", name, 0) for name in SPELLS if name not in who.spells and len(who.spells) < who.mana // D]


def _settle(table: Table, who: Sheet, outcome: str) -> None:
    if back := who.owed + who.dramatic:
        who.karma += back
        table.note(NoteKind.POINTS, f"{who.name}'s heroism is worth {back} Karma.")
    good = who.bad_karma and not who.sinned and (who.atoned or who.owed or outcome == "victory")
    who.good_episodes = who.good_episodes + 1 if good else 0
    if who.good_episodes >= PENANCE:
        who.bad_karma, who.good_episodes = who.bad_karma - 1, 0
        table.note(NoteKind.CHEER, f"{who.name}'s penance clears a point of Bad Karma.")
    if who.turned and who.began_turned and not who.sinned:
        who.turned = False
        table.note(NoteKind.CHEER, f"{who.name} is back from a bad place.")
    earn(table, who, AWARDS.get(outcome, LEAST_AWARD))


class D6Growth:
    def close(self, table: Table, cast: list[Sheet], outcome: str) -> None:
        champion = lead(cast)
        if champion.strain >= BREAKING and not champion.turned:
            table.note(NoteKind.GLOOM, f"The Strain has curdled. {taint(table, champion)}")
        for member in cast:
            _settle(table, member, outcome)

    def nominees(self, cast: list[Sheet]) -> list[Sheet]:
        return cast

    def award(self, table: Table, winner: Sheet) -> None:
        earn(table, winner, STAR_AWARD)

    def offers(self, member: Sheet, cast: list[Sheet], skills: list[str]) -> list[Offer]:
        return [
            Offer(f"{kind}:{name}", GROUPS[kind], title(name) + f" {code(pips)}" * bool(pips), points(cost))
            for kind, name, pips in _wishes(member)
            if (cost := price(member, kind, name)) <= member.points
        ]

    def buy(self, member: Sheet, offer: Offer) -> None:
        kind, _, name = offer.id.partition(":")
        member.points -= price(member, kind, name)
        match kind:
            case "skill" | "learn":
                member.skills = member.skills | {name: member.skills.get(name, -1) + 1}
            case "specialization":
                member.specializations = member.specializations | {name: member.rating(name) + 1}
            case "advanced":
                member.advanced = member.advanced | {name: member.advanced.get(name, 0) + 1}
            case "attribute":
                member.attributes = member.attributes | {name: member.attributes[name] + 1}
            case "mana":
                member.mana += 1
            case "spell":
                member.spells += (name,)

    def carry_over(self, table: Table, cast: list[Sheet]) -> None:
        for member in cast:
            member.earned = member.owed = member.wounds = 0
            member.dramatic = member.sinned = member.atoned = False
            member.began_turned = member.turned
            if member.away == "dead":  # no player is left without a part
                member.wounds, member.karma = WOUNDED, 0
                table.note(NoteKind.NOTICE, f"{member.name} is sent back from the dead. The fare was all their Karma.")

    def has_turned(self, lead: Sheet) -> bool:
        return lead.turned
