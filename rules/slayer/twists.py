"""All that happens in a round besides the blows: powers, fangs, the change, feeding, sun and fire.

Each makes its rolls at once, and yields what to do about them when the blows have landed.
"""

from collections.abc import Callable, Iterator
from functools import partial

from rules.characters import Order
from rules.combat.fight import Blow, Fight, order_of
from rules.ladder import FAIR, GOOD, SUPERB
from rules.rolls import Challenge, Roll, Test
from rules.slayer import checks, harm, instincts
from rules.slayer.harm import Hit
from rules.slayer.sheet import Sheet
from rules.table import Table

Twist = Callable[[], Blow | None]


def trial(fight: Fight[Sheet], who: Sheet, attribute: str, difficulty: int | None = None) -> Test:
    return checks.test(who, Challenge(attribute, difficulty, purpose="casting" * (attribute == "magic")), fight.cast)


def gather(table: Table, fight: Fight[Sheet], hits: list[Hit]) -> list[Twist]:
    """In most fights there is nothing, so only those who could have a part are asked."""
    fanged = any(foe.foe and "snarler" in foe.foe.tactics for foe in fight.foes)
    odd = [
        who
        for who in fight.gang + fight.foes
        if (fanged or who.deal or who.kind == "vampire" or who.combat.possessed_by or order_of(who).verb)
        and not who.combat.out
    ]
    return [twist for who in odd for twist in _Turn(table, fight, hits, who).twists()]


def _mark(by: Sheet, on: Sheet, effect: str, **changes: object) -> Twist:
    def twist() -> Blow | None:
        if on.combat.out:
            return None
        for name, value in changes.items():
            setattr(on if hasattr(on, name) else on.combat, name, value)
        return Blow(by=by.name, on=on.name, effect=effect)

    return twist


class _Turn:
    """One fighter's share of the round."""

    def __init__(self, table: Table, fight: Fight[Sheet], hits: list[Hit], who: Sheet) -> None:
        self.table, self.fight, self.hits, self.who = table, fight, hits, who
        self.worst = harm.worst(hits, who)

    def roll(self, name: str, who: Sheet, attribute: str, difficulty: int | None = None, minor: bool = True) -> Roll:
        return self.table.roll(f"{name} {who.name}", trial(self.fight, who, attribute, difficulty), minor)

    def twists(self) -> Iterator[Twist]:
        who, order = self.who, order_of(self.who)
        if order.verb:
            yield from self.power(order)
        if who.combat.possessed_by and order_of(self.fight.named(who.combat.possessed_by)).action != "possess":
            yield _mark(who, who, "freed", possessed_by="")
        if who.deal:
            yield from self.stress()
        if who.foe:
            yield from self.predator(who.foe.tactics)
        elif who.role == "scooby" and not who.shown and not who.seen_fangs:
            yield from self.fangs()
        if who.combat.burning:
            yield partial(_burn, self.fight, who, "burning")
        elif instincts.is_exposed(self.fight, who):
            yield partial(_burn, self.fight, who, "sun")

    def power(self, order: Order) -> Iterator[Twist]:
        who = self.who
        if order.action == "shade" and self.worst == harm.MISS:
            yield _mark(who, who, "shaded", shaded=True)
        elif order.action == "summon":
            came = self.worst < harm.STUNNED and self.roll("summon", who, "magic", GOOD).passed
            yield _mark(who, who, "summoned" if came else "unanswered", has_tried=True)
        elif order.action == "dazzle" and self.worst < harm.STUNNED:
            if not self.roll("recite", who, "brains", FAIR).passed:
                yield _mark(who, who, "misfired", dazzled=True)
            elif self.roll("dazzle", who, "magic", FAIR).passed:
                yield _mark(who, self.fight.named(order.target), "dazzled", dazzled=True)
        elif order.action == "possess":
            yield from self.possess(self.fight.named(order.target))

    def possess(self, host: Sheet) -> Iterator[Twist]:
        ghost = self.who
        lead = self.roll("possess", ghost, "tude").result - self.roll("resist", host, "tude").result
        yield partial(setattr, ghost.combat, "has_tried", True)
        if host.combat.possessed_by == ghost.name:
            if lead < 0:
                yield _mark(ghost, host, "freed", possessed_by="")
        elif lead > 0:
            yield _mark(ghost, host, "possessed", possessed_by=ghost.name)
        else:
            yield _mark(ghost, host, "resisted")

    def stress(self) -> Iterator[Twist]:
        who, hurt = self.who, self.worst == harm.INJURED
        if who.shown == "werewolf" and not who.beast and (hurt or (self.fight.moonlit and not who.tame)):
            if not self.roll("change", who, "tude", SUPERB, minor=False).passed:
                friends = self.fight.friends(who)
                beside = tuple(friend.name for friend in friends if friend is not who and not friend.intangible)
                yield _mark(who, who, "changed", beast=True, beside=beside)
        elif who.shown == "psychic" and hurt and not self.roll("outburst", who, "tude", FAIR, minor=False).passed:
            yield partial(_outburst, self.fight, who)

    def fangs(self) -> Iterator[Twist]:
        for foe in self.fight.enemies(self.who):
            if foe.foe and "snarler" in foe.foe.tactics:
                outcome = self.roll("fangs", self.who, "tude", FAIR, minor=False).outcome
                if outcome == "botch":
                    yield _mark(foe, self.who, "bolted", seen_fangs=True, out="fled")
                else:
                    frozen = {} if outcome == "pass" else {"stunned": True}
                    yield _mark(foe, self.who, "frozen" if frozen else "unfazed", seen_fangs=True, **frozen)
                return

    def predator(self, tactics: tuple[str, ...]) -> Iterator[Twist]:
        who = self.who
        green = who.foe and who.foe.fledgling and not who.combat.braved_holy
        if green and any(opponent.wields("holy") for opponent in self.fight.opponents(who)):
            held = self.roll("holy", who, "tude", FAIR, minor=False).passed
            yield partial(setattr, who.combat, "braved_holy", True)
            if not held:
                yield _mark(who, who, "scared", order=Order("run"))
        if "feeder" not in tactics or who.nature != "vampire":
            return
        if who.combat.feeding and (self.worst or order_of(who).action != "fight"):
            yield _mark(self.fight.named(who.combat.feeding), who, "unlatched", feeding="")
        elif who.combat.feeding:
            yield partial(_drink, self.fight, who)
        elif not self.worst:
            for hit in self.hits:
                if hit.by is who and hit.row >= harm.STUNNED and hit.on.nature in instincts.HUMAN:
                    yield partial(_latch, who, hit.on)


def _outburst(fight: Fight[Sheet], psychic: Sheet) -> Blow:
    for fighter in fight.standing():
        fighter.combat.stunned |= fighter is not psychic and not fighter.intangible
    return Blow(by=psychic.name, on=psychic.name, effect="outburst")


def _latch(vampire: Sheet, prey: Sheet) -> Blow | None:
    if prey.combat.out:
        return None
    vampire.combat.feeding = prey.name
    return Blow(by=vampire.name, on=prey.name, effect="latched")


def _drink(fight: Fight[Sheet], vampire: Sheet) -> Blow | None:
    prey = fight.named(vampire.combat.feeding)
    may_die = fight.deadly or prey.role == "npc"
    if prey.combat.out and not (prey.combat.out == "down" and may_die):
        vampire.combat.feeding = ""
        return None
    vampire.injuries, vampire.unfed = max(vampire.injuries - vampire.hunger, 0), 0
    effect = "destroyed" if prey.combat.out else harm.inflict(harm.INJURED, prey)
    if effect == "destroyed" or (prey.combat.out and may_die and fight.outcome()):  # nobody is left to pull it off
        effect = prey.combat.out = "destroyed"
    return Blow(by=vampire.name, on=prey.name, effect=effect, how="feeding")


def _burn(fight: Fight[Sheet], vampire: Sheet, how: str) -> Blow | None:
    if vampire.combat.out not in ("", "down") or (how == "sun" and vampire.combat.shaded):
        return None
    if vampire.combat.out or harm.inflict(harm.INJURED, vampire) == "down":
        free = any(not fight.attackers(friend) for friend in fight.friends(vampire))
        saved = (how == "sun" and free) or not (vampire.foe or fight.deadly)
        vampire.combat.out = "down" if saved else "destroyed"
    return Blow(by=vampire.name, on=vampire.name, effect=vampire.combat.out or "injured", how=how)
