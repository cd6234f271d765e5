"""Between episodes: Renown and rank, comas that run their course, and what experience buys."""

from rules import ladder
from rules.garou import creation, near_death
from rules.garou.gifts import MINOR_RITES, RITES
from rules.garou.sheet import MAX_POOL, Sheet
from rules.garou.tribes import SEASONS, title
from rules.growth import Offer
from rules.names import key
from rules.table import NoteKind, Table

RENOWN = {"victory": 2, "pyrrhic": 1}
EXPERIENCE, AWARD = 3, 2
LEGENDARY = ladder.SUPERB + 1  # open from rank 5


class GarouGrowth:
    def close(self, table: Table, cast: list[Sheet], outcome: str) -> None:
        wakings = {member: _weeks(table, member) for member in cast if member.coma}
        for member, (woke, lot) in wakings.items():
            if not woke:
                member.experience = 0
                table.note(
                    NoteKind.NOTICE, f"{member.name}'s Rage runs out. The totem haggles, and it costs all experience."
                )
            near_death.come_back(table, member, lot)
        for member in cast:
            failed = outcome == "defeat" and member.tribe == "shadow_lords"
            member.experience += EXPERIENCE
            _honour(table, member, RENOWN.get(outcome, 0) - failed - member.breached)
            if member.breached:
                table.note(NoteKind.POINTS, f"{member.name} was seen, and the torn Veil costs one Renown.")
        table.note(
            NoteKind.POINTS,
            f"The moot gives each of the pack {EXPERIENCE} experience and {RENOWN.get(outcome, 0)} Renown.",
        )

    def nominees(self, cast: list[Sheet]) -> list[Sheet]:
        return [member for member in cast if member.role != "slayer"]

    def award(self, table: Table, winner: Sheet) -> None:
        winner.experience += AWARD
        table.note(NoteKind.POINTS, f"The moot sings of {winner.name}: {AWARD} more experience, and one more Renown.")
        _honour(table, winner, 1)

    def offers(self, member: Sheet, cast: list[Sheet], skills: list[str]) -> list[Offer]:
        top = LEGENDARY if member.rank >= 5 else ladder.SUPERB
        found = [
            (f"attribute:{name}", "Raise an attribute", f"{title(name)} to {ladder.name(level + 1)}")
            for name, level in member.attributes.items()
            if level < top
        ]
        found += [
            (f"skill:{name}", "Raise a skill", f"{title(name)} to {ladder.name(member.skill(name) + 1)}")
            for name in dict.fromkeys([*map(key, skills), *member.skills])
            if name and name not in member.attributes and member.skill(name) < top
        ]
        found += [
            (f"{pool}:", "Deepen Rage or Gnosis", f"{title(pool)} to {rating + 1}")
            for pool, rating in (("rage", member.rage_rating), ("gnosis", member.gnosis_rating))
            if rating < MAX_POOL
        ]
        found += [
            (f"gift:{gift}", "Learn a gift", title(gift))
            for gift in creation.open_gifts(member)
            if not member.grade(gift)
        ]
        typed = list(map(key, skills)) if len(skills) == 1 else None
        return [
            Offer(id, group, label, f"{price} experience", names_skill=id.startswith("skill:"))
            for id, group, label in found
            if (price := _price(member, id)) <= member.experience
            if typed is None or not id.startswith("skill:") or id.removeprefix("skill:") in typed
        ]

    def buy(self, member: Sheet, offer: Offer) -> None:
        member.experience -= _price(member, offer.id)
        what, _, name = offer.id.partition(":")
        if what == "attribute":
            member.attributes = member.attributes | {name: member.attributes[name] + 1}
        elif what == "skill":
            member.skills = member.skills | {name: member.skill(name) + 1}
        elif what == "gift":
            member.edges += ((name, 1),)
        member.rage_rating += what == "rage"
        member.gnosis_rating += what == "gnosis"

    def carry_over(self, table: Table, cast: list[Sheet]) -> None:
        for member in cast:
            member.wounds, member.rage, member.gnosis = (), member.rage_rating, member.gnosis_rating
            member.form, member.aim, member.handled, member.tainted = "homid", "", 0, 0
            member.pushed = member.caught = member.umbra = False
            member.season = SEASONS[(SEASONS.index(member.season) + 1) % len(SEASONS)]
            if member.away == "dead":  # no player is left without a part
                table.note(NoteKind.NOTICE, f"The pack goes into the Umbra after {member.name}, and will not take no.")
                near_death.come_back(table, member, member.renown)

    def has_turned(self, lead: Sheet) -> bool:
        return False


def _weeks(table: Table, member: Sheet) -> tuple[bool, int]:
    """A roll a week, with one Rage less each time. Whether one passed, and a number to pick the scar by."""
    lot = 0
    for week in range(member.rage):
        roll = table.roll(f"week {week} {member.name}", near_death.rage_test(member, week))
        lot = roll.result
        if roll.passed:
            return True, lot
    return False, lot


def _honour(table: Table, member: Sheet, renown: int) -> None:
    """Rites cannot be bought, but each new rank is taught one."""
    rank, member.renown = member.rank, max(member.renown + renown, 0)
    if member.rank > rank:
        rite = next((rite for rite in RITES | MINOR_RITES if not member.grade(rite)), None)
        member.edges += ((rite, 1),) if rite else ()
        table.note(
            NoteKind.POINTS,
            f"{member.name} is now rank {member.rank}{f', and is taught {title(rite)}' if rite else ''}.",
        )


def _price(member: Sheet, id: str) -> int:
    what, _, name = id.partition(":")
    if what in ("attribute", "skill"):
        level = member.attributes[name] if what == "attribute" else member.skill(name)
        return max(level + 1, 1) * (creation.ATTRIBUTE if what == "attribute" else 1)
    return {"gift": creation.GIFT, "rage": creation.RAGE, "gnosis": creation.GNOSIS}[what]
