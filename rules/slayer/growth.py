"""Between episodes: Character Points, what they buy, old wounds, and a Slayer who goes rogue."""

from collections.abc import Iterator

from rules import ladder
from rules.characters import ATTRIBUTES, lead, mentor
from rules.fudge import trait_name
from rules.growth import RAISE_ATTRIBUTE, Growth, Offer, OfferGroup, to_level
from rules.message import Message
from rules.names import key
from rules.rolls import Modifier, Test
from rules.slayer.creation import MAX_SKILLS, skills_fault
from rules.slayer.display import points
from rules.slayer.sheet import Sheet
from rules.table import NoteKind, Table

PRICE = 3  # of a step or a skill; also the most points that anyone keeps
LOWER_ATTRIBUTE = OfferGroup("Lower an attribute", Message("slayer.growth.lower_attribute"))
LEARN_SKILL = OfferGroup("Learn a skill", Message("rules.growth.learn_skill"), takes_skill=True)


class SlayerGrowth(Growth[Sheet]):
    def close(self, table: Table, cast: list[Sheet], outcome: str) -> None:
        slayer = lead(cast)
        if slayer.rogue:
            slayer.rogue = False
            id = "slayer.growth.back_in_doom" if slayer.doom else "slayer.growth.back"
            table.note(NoteKind.CHEER, Message(id, name=slayer.name))
        elif slayer.doom and slayer.began_in_doom:
            _test_for_rogue(table, slayer)
        for member in cast:
            if member.crippled == 1:
                table.note(NoteKind.CHEER, Message("slayer.growth.mended", name=member.name))
            member.crippled = max(member.crippled - 1, 0)

    def award(self, table: Table, winner: Sheet) -> None:
        if winner.points >= PRICE:
            said = Message("slayer.growth.wins_nothing", name=winner.name, most=points(winner, PRICE))
        else:
            winner.points += 1
            said = Message("slayer.growth.wins", name=winner.name, count=winner.points, most=PRICE)
        table.note(NoteKind.POINTS, said)

    def catalogue(self, member: Sheet, cast: list[Sheet], skills: list[str]) -> list[Offer]:
        if member.points < PRICE or member.gloom:
            return []
        return [*_attribute_offers(member), *_skill_offers(member, cast, skills)]

    def cost(self, member: Sheet, price: int) -> Message:
        return points(member, price)

    def carry_over(self, table: Table, cast: list[Sheet]) -> None:
        slayer = lead(cast)
        if slayer.points > PRICE:
            slayer.points = PRICE
            table.note(NoteKind.POINTS, Message("slayer.growth.keeps", name=slayer.name, most=points(slayer, PRICE)))
        slayer.untrained = bool(mentor(cast).away)
        for member in cast:
            if member.away == "dead" and member.role == "scooby":
                member.deal, member.secret = "ghost", False
                table.note(NoteKind.NOTICE, Message("slayer.growth.ghost", name=member.name))
            elif member.away == "dead":
                member.crippled = 1
                table.note(NoteKind.NOTICE, Message("slayer.growth.revived", name=member.name))
        slayer.began_in_doom = slayer.doom
        if not slayer.doom:
            slayer.rogue_tests = 0

    def has_turned(self, lead: Sheet) -> bool:
        return lead.rogue


def _attribute_offers(member: Sheet) -> Iterator[Offer]:
    for group, step in ((RAISE_ATTRIBUTE, 1), (LOWER_ATTRIBUTE, -1)):
        for name in ATTRIBUTES:
            level = member.attributes[name] + step
            if step > 0:
                allowed = level <= ladder.SUPERB or (member.role, name) == ("slayer", "buff")
                price = PRICE + max(level - ladder.SUPERB, 0)
            else:
                allowed, price = level >= ladder.TERRIBLE and not member.computer, PRICE
            if allowed:
                label = to_level(trait_name(name), level)
                yield Offer(f"{name}:{step}", group, label, price, {"attributes": member.attributes | {name: level}})


def _skill_offers(member: Sheet, cast: list[Sheet], skills: list[str]) -> Iterator[Offer]:
    """Someone with no room for another skill may replace any but an Operative's Firearms."""
    held = member.skills
    most = 1 if member.role == "slayer" else MAX_SKILLS
    issued = "firearms" if member.deal == "initiative_operative" else ""
    places = [len(held)] if len(held) < most else [place for place, old in enumerate(held) if key(old) != issued]
    for skill in {key(skill): skill for skill in skills}.values():
        if member.knows(key(skill)) or skills_fault([skill], False):
            continue
        holders = tuple(other.name for other in cast if other.knows(key(skill)))
        for place in places:
            label = Message("slayer.growth.replace", skill=skill, old=held[place]) if place < len(held) else skill
            learnt = (*held[:place], skill, *held[place + 1 :])
            yield Offer(f"skill:{place}:{skill}", LEARN_SKILL, label, PRICE, {"skills": learnt}, holders)


def _test_for_rogue(table: Table, slayer: Sheet) -> None:
    wear = (Modifier("worn down", -slayer.rogue_tests),) if slayer.rogue_tests else ()
    test = Test(slayer.name, "sosh", slayer.attributes["sosh"], wear, slayer.attributes["tude"])
    slayer.rogue = not table.roll("rogue", test).passed
    slayer.rogue_tests += 1
    id = "slayer.growth.goes_rogue" if slayer.rogue else "slayer.growth.holds_on"
    table.note(NoteKind.GLOOM, Message(id, name=slayer.name))
