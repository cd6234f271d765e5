"""Between episodes: sick leave, further training, and an Asset who goes rogue."""

from collections.abc import Iterator

from rules import ladder
from rules.characters import lead
from rules.growth import RAISE_ATTRIBUTE, Growth, Offer, OfferGroup, to_level
from rules.message import Message
from rules.names import key
from rules.operative import checks, creation, traits
from rules.operative.harm import FATAL, SERIOUS, Wound
from rules.operative.sheet import BURNOUT, Sheet
from rules.operative.traits import QUIRKS, label
from rules.table import NoteKind, Table

MARKUP = 2  # on the prices of a recruit's training, which was full time
EARNED, AWARD = 2, 2
TRAIN_SKILL = OfferGroup("Train a skill", Message("operative.growth.train_skill"), takes_skill=True)
CURE_FAULT = OfferGroup("Buy off a fault", Message("operative.growth.cure_fault"))


class OperativeGrowth(Growth[Sheet]):
    def close(self, table: Table, cast: list[Sheet], outcome: str) -> None:
        asset = lead(cast)
        if asset.awol:
            asset.awol = False
            table.note(NoteKind.CHEER, Message("operative.growth.back", name=asset.name))
        elif asset.doubt >= BURNOUT and not table.roll("stay", checks.trial(asset, "ego", ladder.MEDIOCRE)).passed:
            asset.awol = True
            table.note(NoteKind.GLOOM, Message("operative.growth.goes_rogue", name=asset.name))
        earned = EARNED + (outcome == "victory")
        for member in cast:
            member.points += earned
            member.wounds = tuple(wound for wound in member.wounds if wound.degree == FATAL)
        table.note(NoteKind.POINTS, Message("operative.growth.earns", count=earned))

    def award(self, table: Table, winner: Sheet) -> None:
        winner.points += AWARD
        table.note(NoteKind.POINTS, Message("operative.growth.wins", name=winner.name, count=AWARD))

    def catalogue(self, member: Sheet, cast: list[Sheet], skills: list[str]) -> Iterator[Offer]:
        wanted = [member.skill_for(name) or f"knowledge_{name}" for name in map(key, skills) if name]
        if len(wanted) == 1:
            yield from _skill_offers(member, wanted)
            return
        best_first = sorted(member.skills, key=lambda skill: -member.skills[skill])
        yield from _skill_offers(member, [*best_first, *wanted, *traits.LISTED] if wanted else best_first)
        for name, now in member.attributes.items():
            if now < ladder.SUPERB:
                text, raised = to_level(label(name), now + 1), member.attributes | {name: now + 1}
                price = MARKUP * creation.ATTRIBUTE
                yield Offer(f"attribute:{name}", RAISE_ATTRIBUTE, text, price, {"attributes": raised})
        for name in member.quirks:
            if (fault := QUIRKS[name]).points < 0 and fault.curable:
                text, price = Message("operative.growth.cure", fault=fault.name), MARKUP * creation.GIFT * -fault.points
                rest = tuple(each for each in member.quirks if each != name)
                yield Offer(f"fault:{name}", CURE_FAULT, text, price, {"quirks": rest})

    def carry_over(self, table: Table, cast: list[Sheet]) -> None:
        for member in cast:
            if member.away == "dead":
                member.wounds = (Wound(SERIOUS, "chest"),)
                table.note(NoteKind.NOTICE, Message("operative.growth.revived", name=member.name))

    def has_turned(self, lead: Sheet) -> bool:
        return lead.awol


def _skill_offers(member: Sheet, skills: list[str]) -> Iterator[Offer]:
    for name in dict.fromkeys(skills):
        attribute, default = creation.terms(name)
        if (now := member.skills.get(name, default)) < ladder.SUPERB:
            price = MARKUP * creation.price(now, now + 1, member.attributes[attribute], creation.TRAINING)
            raised = member.skills | {name: now + 1}
            yield Offer(f"skill:{name}", TRAIN_SKILL, to_level(label(name), now + 1), price, {"skills": raised})
