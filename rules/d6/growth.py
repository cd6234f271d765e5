"""Between episodes: Karma returns, penance is counted, and Character Points buy pips."""

from collections.abc import Iterator

from rules.characters import lead
from rules.d6.creation import PREREQUISITE
from rules.d6.dice import D, code, title
from rules.d6.display import points
from rules.d6.karma import taint
from rules.d6.sheet import BREAKING, Sheet
from rules.d6.traits import ADVANCED, ATTRIBUTES, SKILLS, SPECIALIZATIONS, SPELLS, WOUNDED
from rules.growth import RAISE_ATTRIBUTE, Growth, Offer, OfferGroup
from rules.message import Message
from rules.table import NoteKind, Table

MAX_AWARD = 10  # an episode
AWARDS, LEAST_AWARD, STAR_AWARD = {"victory": 7, "pyrrhic": 6}, 5, 2
NEW_SKILL, NEW_SPELL = 3, 5
PENANCE = 2  # good episodes
STARTING_POINTS = 2
IMPROVE = OfferGroup("Improve a skill", Message("d6.growth.improve"))
LEARN = OfferGroup("Learn a skill", Message("rules.growth.learn_skill"))
SPECIALIZE = OfferGroup("Specialize", Message("d6.growth.specialize"))
STUDY = OfferGroup("Study an advanced skill", Message("d6.growth.study"))
MAGIC = OfferGroup("Magic", Message("d6.growth.magic"))


def earn(table: Table, who: Sheet, count: int) -> None:
    if count := min(count, MAX_AWARD - who.earned):
        who.points, who.earned = who.points + count, who.earned + count
        table.note(NoteKind.POINTS, Message("d6.growth.earns", name=who.name, points=points(count)))


def train(table: Table, cast: list[Sheet]) -> None:
    """Gives new characters their first Character Points."""
    if new := [member for member in cast if not member.seasoned]:
        id = "d6.train.newcomers" if len(new) < len(cast) else "d6.train.everyone"
        table.note(NoteKind.POINTS, Message(id, points=points(STARTING_POINTS)))
        table.tip("points")
    for member in new:
        member.points, member.seasoned = member.points + STARTING_POINTS, True


class D6Growth(Growth[Sheet]):
    cost_message = "d6.points"

    def close(self, table: Table, cast: list[Sheet], outcome: str) -> None:
        champion = lead(cast)
        if champion.strain >= BREAKING and not champion.turned:
            table.note(NoteKind.GLOOM, Message("d6.growth.curdled", result=taint(table, champion)))
        for member in cast:
            _settle_karma(table, member, outcome)
            earn(table, member, AWARDS.get(outcome, LEAST_AWARD))

    def nominees(self, cast: list[Sheet]) -> list[Sheet]:
        return cast

    def award(self, table: Table, winner: Sheet) -> None:
        earn(table, winner, STAR_AWARD)

    def catalogue(self, member: Sheet, cast: list[Sheet], skills: list[str]) -> Iterator[Offer]:
        def offer(kind: str, group: OfferGroup, name: str, pips: int, price: int, **changes: object) -> Offer:
            label = Message("d6.growth.rating", trait=title(name), code=code(pips)) if pips else title(name)
            return Offer(f"{kind}:{name}", group, label, price, changes)

        for name, bought in member.skills.items():
            now = member.rating(name)
            yield offer("skill", IMPROVE, name, now + 1, now // D, skills=member.skills | {name: bought + 1})
        for name in SKILLS:
            if name not in member.skills:
                yield offer("learn", LEARN, name, member.rating(name), NEW_SKILL, skills=member.skills | {name: 0})
        for name in SPECIALIZATIONS:
            now = member.rating(name)
            raised = member.specializations | {name: now + 1}
            yield offer("specialization", SPECIALIZE, name, now + 1, (now // D + 1) // 2, specializations=raised)
        for name, base in ADVANCED.items():
            if member.rating(base) >= PREREQUISITE:
                now = member.advanced.get(name, 0)
                raised = member.advanced | {name: now + 1}
                yield offer("advanced", STUDY, name, now + 1, 2 * max(now // D, 1), advanced=raised)
        for name in ATTRIBUTES:
            now = member.rating(name)
            raised = member.attributes | {name: now + 1}
            yield offer("attribute", RAISE_ATTRIBUTE, name, now + 1, 10 * (now // D), attributes=raised)
        if mana := member.mana:
            yield offer("mana", MAGIC, "mana", mana + 1, 3 * (mana // D), mana=mana + 1)
        for name in SPELLS:
            if name not in member.spells and len(member.spells) < mana // D:
                yield offer("spell", MAGIC, name, 0, NEW_SPELL, spells=(*member.spells, name))

    def carry_over(self, table: Table, cast: list[Sheet]) -> None:
        for member in cast:
            member.earned = member.owed = member.wounds = 0
            member.dramatic = member.sinned = member.atoned = False
            member.began_turned = member.turned
            if member.away == "dead":
                member.wounds, member.karma = WOUNDED, 0
                table.note(NoteKind.NOTICE, Message("d6.growth.revived", name=member.name))

    def has_turned(self, lead: Sheet) -> bool:
        return lead.turned


def _settle_karma(table: Table, who: Sheet, outcome: str) -> None:
    if back := who.owed + who.dramatic:
        who.karma += back
        table.note(NoteKind.POINTS, Message("d6.growth.heroism", name=who.name, count=back))
    good = who.bad_karma and not who.sinned and (who.atoned or who.owed or outcome == "victory")
    who.good_episodes = who.good_episodes + 1 if good else 0
    if who.good_episodes >= PENANCE:
        who.bad_karma, who.good_episodes = who.bad_karma - 1, 0
        table.note(NoteKind.CHEER, Message("d6.growth.penance", name=who.name))
    if who.turned and who.began_turned and not who.sinned:
        who.turned = False
        table.note(NoteKind.CHEER, Message("d6.growth.back", name=who.name))
