"""Between episodes: sick leave, refresher courses, and the Asset who walks out."""

from rules import ladder
from rules.characters import lead
from rules.growth import Offer
from rules.names import key
from rules.operative import checks, creation, traits
from rules.operative.display import counted
from rules.operative.harm import FATAL, SERIOUS, Wound
from rules.operative.sheet import BURNOUT, Sheet
from rules.operative.traits import QUIRKS, label
from rules.table import NoteKind, Table

MARKUP = 2  # on the prices of training, which was full time
EARNED, AWARD = 2, 2


def _prices(member: Sheet, skills: list[str]) -> dict[str, tuple[str, str, int]]:
    """The group, label and price of every next step, by id."""
    now, found = creation.Profile(member.attributes, member.skills), {}
    for skill in (*sorted(member.skills, key=lambda skill: -member.skills[skill]), *skills):
        if (level := now.skill(skill)) < ladder.SUPERB:
            price = creation.price(level, level + 1, member.attributes[creation.terms(skill)[0]], creation.TRAINING)
            found[f"skill:{skill}"] = ("Train a skill", f"{label(skill)} to {ladder.name(level + 1)}", price)
    for name, level in member.attributes.items():
        if level < ladder.SUPERB:
            text = f"{label(name)} to {ladder.name(level + 1)}"
            found[f"attribute:{name}"] = ("Raise an attribute", text, creation.ATTRIBUTE)
    for name in member.quirks:
        if (fault := QUIRKS[name]).points < 0 and fault.curable:
            found[f"fault:{name}"] = ("Buy off a fault", f"No more {fault.name}", -fault.points * creation.GIFT)
    return {id: (group, text, MARKUP * price) for id, (group, text, price) in found.items()}


class OperativeGrowth:
    def close(self, table: Table, cast: list[Sheet], outcome: str) -> None:
        asset = lead(cast)
        if asset.awol:
            asset.awol = False
            table.note(NoteKind.CHEER, f"{asset.name} is back on the books.")
        elif asset.doubt >= BURNOUT and not table.roll("stay", checks.trial(asset, "ego", ladder.MEDIOCRE)).passed:
            asset.awol = True
            table.note(NoteKind.GLOOM, f"{asset.name} leaves her pager in a bus station locker, and goes rogue.")
        earned = EARNED + (outcome == "victory")
        for member in cast:
            member.points += earned
            member.wounds = tuple(wound for wound in member.wounds if wound.degree == FATAL)
        table.note(
            NoteKind.POINTS, f"Everyone earns {counted(earned, 'training point')}. Leave heals all but fatal wounds."
        )

    def nominees(self, cast: list[Sheet]) -> list[Sheet]:
        return [member for member in cast if member.role != "slayer"]

    def award(self, table: Table, winner: Sheet) -> None:
        winner.points += AWARD
        table.note(NoteKind.POINTS, f"{winner.name} is commended, in secret, and earns {AWARD} more training points.")

    def offers(self, member: Sheet, cast: list[Sheet], skills: list[str]) -> list[Offer]:
        wanted = [member.skill_for(name) or f"knowledge_{name}" for name in map(key, skills) if name]
        # A single skill has been typed, and is all that is asked about.
        only = f"skill:{wanted[0]}" if len(wanted) == 1 else ""
        return [
            Offer(id, group, text, counted(price, "point"), names_skill=id.startswith("skill:"))
            for id, (group, text, price) in _prices(member, [*wanted, *traits.LISTED] if wanted else []).items()
            if price <= member.points and only in ("", id)
        ]

    def buy(self, member: Sheet, offer: Offer) -> None:
        what, _, name = offer.id.partition(":")
        member.points -= _prices(member, [name] * (what == "skill"))[offer.id][2]
        if what == "skill":
            member.skills = member.skills | {name: member.skills.get(name, creation.terms(name)[1]) + 1}
        elif what == "attribute":
            member.attributes = member.attributes | {name: member.attributes[name] + 1}
        else:
            member.quirks = tuple(each for each in member.quirks if each != name)

    def carry_over(self, table: Table, cast: list[Sheet]) -> None:
        for member in cast:
            if member.away == "dead":  # no player is left without a part
                member.wounds = (Wound(SERIOUS, "chest"),)
                table.note(
                    NoteKind.NOTICE, f"The Office has faked {member.name}'s death before. {member.name} is back, sore."
                )

    def has_turned(self, lead: Sheet) -> bool:
        return lead.awol
