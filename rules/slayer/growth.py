"""Between episodes: Character Points, what points buy, old wounds, and the Slayer who has had enough."""

from rules import ladder
from rules.characters import ATTRIBUTES, lead, mentor
from rules.fudge import trait_name
from rules.growth import Offer
from rules.names import key
from rules.rolls import Modifier, Test
from rules.slayer.creation import MAX_SKILLS, skills_fault
from rules.slayer.display import points
from rules.slayer.sheet import Sheet
from rules.table import NoteKind, Table

PRICE = 3  # of a step or a skill; also the most points that anyone keeps


class SlayerGrowth:
    def close(self, table: Table, cast: list[Sheet], outcome: str) -> None:
        slayer = lead(cast)
        if slayer.rogue:
            slayer.rogue = False
            how = "for good" if not slayer.doom else "though nothing is mended"
            table.note(NoteKind.CHEER, f"{slayer.name} is back, {how}.")
        elif slayer.doom and slayer.began_in_doom:
            _hold_on(table, slayer)
        for member in cast:
            if member.crippled == 1:
                table.note(NoteKind.CHEER, f"{member.name} has mended.")
            member.crippled = max(member.crippled - 1, 0)

    def nominees(self, cast: list[Sheet]) -> list[Sheet]:
        return [member for member in cast if member.role != "slayer"]

    def award(self, table: Table, winner: Sheet) -> None:
        if winner.points >= PRICE:
            return table.note(
                NoteKind.POINTS, f"{winner.name} wins, but nobody holds more than {points(winner, PRICE)}."
            )
        winner.points += 1
        return table.note(
            NoteKind.POINTS, f"{winner.name} wins the Character Point, and has {winner.points} of {PRICE}."
        )

    def offers(self, member: Sheet, cast: list[Sheet], skills: list[str]) -> list[Offer]:
        if member.points < PRICE or member.gloom:
            return []
        found = []
        for group, step in (("Raise an attribute", 1), ("Lower an attribute", -1)):
            for attribute in ATTRIBUTES:
                level = member.attributes[attribute] + step
                superbuff = member.role == "slayer" and attribute == "buff"
                price = _price(level, step)
                allowed = level >= ladder.TERRIBLE and (level <= ladder.SUPERB or superbuff or step < 0)
                if allowed and price <= member.points and not (step < 0 and member.computer):
                    label = f"{trait_name(attribute)} to {ladder.name(level)}"
                    found.append(Offer(f"{attribute}:{step}", group, label, points(member, price)))
        return found + _skill_offers(member, cast, skills)

    def buy(self, member: Sheet, offer: Offer) -> None:
        what, _, how = offer.id.partition(":")
        if what == "skill":
            place, _, skill = how.partition(":")
            member.skills = (*member.skills[: int(place)], skill, *member.skills[int(place) + 1 :])
            member.points -= PRICE
        else:
            level = member.attributes[what] + int(how)
            member.attributes = member.attributes | {what: level}
            member.points -= _price(level, int(how))

    def carry_over(self, table: Table, cast: list[Sheet]) -> None:
        slayer = lead(cast)
        if slayer.points > PRICE:
            slayer.points = PRICE
            table.note(NoteKind.POINTS, f"{slayer.name} keeps {points(slayer, PRICE)}; the rest do not carry over.")
        slayer.untrained = bool(mentor(cast).away)
        for member in cast:
            if member.away == "dead":
                _come_back(table, member)
        slayer.began_in_doom = slayer.doom
        if not slayer.doom:
            slayer.rogue_tests = 0

    def has_turned(self, lead: Sheet) -> bool:
        return lead.rogue


def _price(level: int, step: int) -> int:
    return PRICE + (max(level - ladder.SUPERB, 0) if step > 0 else 0)


def _skill_offers(member: Sheet, cast: list[Sheet], skills: list[str]) -> list[Offer]:
    held = member.skills
    most = 1 if member.role == "slayer" else MAX_SKILLS
    issued = "firearms" if member.deal == "initiative_operative" else ""
    places = [len(held)] if len(held) < most else [place for place, old in enumerate(held) if key(old) != issued]
    found = []
    for skill in {key(skill): skill for skill in skills}.values():
        if member.knows(key(skill)) or skills_fault([skill], False):
            continue
        holders = tuple(other.name for other in cast if other.knows(key(skill)))
        for place in places:
            label = f"{skill}, in place of {held[place]}" if place < len(held) else skill
            found.append(Offer(f"skill:{place}:{skill}", "Learn a skill", label, points(member, PRICE), holders, True))
    return found


def _hold_on(table: Table, slayer: Sheet) -> None:
    wear = (Modifier("worn down", -slayer.rogue_tests),) if slayer.rogue_tests else ()
    test = Test(slayer.name, "sosh", slayer.attributes["sosh"], wear, slayer.attributes["tude"])
    slayer.rogue = not table.roll("rogue", test).passed
    slayer.rogue_tests += 1
    if slayer.rogue:
        table.note(
            NoteKind.GLOOM, f"After a whole episode in Doom, {slayer.name} stops seeing the point. She goes rogue."
        )
    else:
        table.note(NoteKind.GLOOM, f"{slayer.name} has spent a whole episode in Doom. She holds on, for now.")


def _come_back(table: Table, member: Sheet) -> None:
    """No player is left without a part."""
    if member.role == "scooby":
        member.deal, member.secret = "ghost", False
        table.note(
            NoteKind.NOTICE, f"{member.name} is dead, and turns up anyway. From now on, {member.name} is a Ghost."
        )
    else:
        member.crippled = 1
        table.note(NoteKind.NOTICE, f"The Council calls in a favour. {member.name} is back, in poor repair.")
