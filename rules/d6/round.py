"""One round: everyone acts in order of Instincts, and each blow lands before the next is struck."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import structs

from rules.characters import Order, undoable
from rules.combat.fight import Blow, Fight, can_disarm, manner, order_of
from rules.d6 import harm, karma, moves
from rules.d6.checks import magic, trial
from rules.d6.dice import difficulty, pool
from rules.d6.sheet import Sheet
from rules.ladder import FAIR, GOOD
from rules.message import Message, Words
from rules.rolls import Roll
from rules.table import Option, PromptKind, Table


@contextmanager
def _all_or_nothing(fight: Fight[Sheet]) -> Iterator[None]:
    """The gang's spent charges go back with the sheets."""
    shots = dict(fight.shots)
    try:
        with undoable(fight.gang + fight.foes):
            yield
    except Exception:
        fight.shots.clear()
        fight.shots.update(shots)
        raise


def play_round(table: Table, fight: Fight[Sheet]) -> list[Blow]:
    with _all_or_nothing(fight):
        return _Round(table, fight).play()


def play_drop(table: Table, fight: Fight[Sheet], attackers: list[Sheet]) -> list[Blow] | None:
    sneak, notice = moves.lookouts(fight, attackers)
    if table.roll("sneak", sneak).result <= table.roll("notice", notice).result:
        return None
    with _all_or_nothing(fight):
        return _Round(table, fight).surprise(attackers)


class _Round:
    def __init__(self, table: Table, fight: Fight[Sheet]) -> None:
        self.table, self.fight = table, fight
        self.blows: list[Blow] = []
        self.defences: dict[Sheet, int] = {}
        self.harmed: set[Sheet] = set()
        self.motives: dict[Sheet, str] = {}
        # A ward lasts the round, even if its caster falls.
        self.resistances = {who: moves.resistance(fight, who) for who in fight.standing()}

    def tell(self, who: Sheet, effect: str, topic: str = "", detail: Words = "") -> None:
        self.blows.append(Blow(by=who.name, on=who.name, effect=effect, topic=topic, detail=detail))

    def surprise(self, attackers: list[Sheet]) -> list[Blow]:
        self.defences = dict.fromkeys(self.fight.standing(), moves.PASSIVE)
        self.declare(attackers)
        for who in attackers:
            self.attack(who, moves.strikes(order_of(who)))
        self.reckon()
        for who in self.motives:
            who.combat.order = structs.replace(order_of(who), action="fight", verb="")
        return self.blows

    def play(self) -> list[Blow]:
        fighters = moves.initiative(self.fight)
        self.declare(fighters)
        self.stances = {who: moves.stance(self.fight, who) for who in fighters}
        for who in fighters:
            if not who.combat.out:
                self.attack(who, self.stances[who][0])
        self.reckon()
        for who in fighters:
            if not who.combat.out:
                self.move(who)
            if who.kind == "vampire" and not who.combat.out:
                self.suffer(who)
            who.combat.stunned = max(who.combat.stunned - 1, 0)
        return self.blows

    def declare(self, fighters: list[Sheet]) -> None:
        """Karma is spent before anyone moves."""
        for who in filter(moves.is_doubled, fighters):
            order = order_of(who)
            target, dark = self.fight.named(order.target), order.opening == moves.DARK
            cruel = target.kind == "human" and order_of(target).action == "run"
            motive = "evil" if dark or cruel else who.motive or "heroic"
            deed = "Calling on Bad Karma" if dark else "Cutting down someone who is running" if cruel else "This"
            if motive == "evil" and not karma.goes_through_with_it(self.table, who, deed):
                who.combat.order = Order("fight", order.target, order.weapon)
                self.tell(who, "boon", "d6.relents")
                continue
            self.motives[who], who.motive = motive, ""
            if not dark:
                karma.spend(who, motive)
            if motive == "evil":
                self.tell(who, "bane", "d6.dark", karma.taint(self.table, who))
            else:
                self.tell(who, "boon", "d6.karma", Message("common.commas", parts=["Karma", karma.prospect(motive)]))

    def reckon(self) -> None:
        for who, motive in self.motives.items():
            order = order_of(who)
            target = self.fight.named(order.target)
            who.dramatic |= bool(motive == "heroic" and target.combat.out and target.foe and target.foe.monster)
            if order.opening == moves.DARK:
                who.combat.order = Order("fight", order.target, order.weapon)

    def defence(self, who: Sheet) -> int:
        """One roll stands against every attack in the round."""
        if who not in self.defences:
            test = self.stances[who][1]
            self.defences[who] = self.table.roll(f"defence {who.name}", test, True).result if test else moves.PASSIVE
        return self.defences[who]

    def attack(self, who: Sheet, actions: int) -> None:
        order = order_of(who)
        for number in range(moves.strikes(order)):
            if (target := self.fight.named(order.target)).combat.out:
                return
            name, mark = f"{who.name} {number}", moves.to_hit(who, self.defence(target))
            roll = self.table.roll(f"attack {name}", moves.attack(who, actions), True)
            total = self.boost(who, roll.result, mark) if order.opening == moves.POINTS else roll.result
            self.blows.append(self.strike(name, who, target, roll, total, mark))
            if self.fight.discharge(who):
                self.tell(who, "empty")

    def boost(self, who: Sheet, total: int, mark: int) -> int:
        for number in range(min(who.points, karma.MAX_POINTS)):
            if total < mark:
                total += karma.point_die(self.table, who, f"point {who.name} {number}", True)
                who.points -= 1
        return total

    def strike(self, name: str, who: Sheet, target: Sheet, roll: Roll, total: int, mark: int) -> Blow:
        bolt, how = order_of(who).action == moves.BOLT, moves.aim(who, target)
        blow = Blow(by=who.name, on=target.name, effect="miss", how=manner(who.combat.weapon), roll=roll, against=mark)
        blow.detail = f"{pool(roll)}: {roll.result}{f' + {total - roll.result}' * (total > roll.result)} against {mark}"
        on_the_spot = bool(how) and total >= moves.to_finish(how, mark)
        if total < mark:
            return blow
        if harmless := moves.harmless(who, target, on_the_spot):
            blow.effect = harmless
        elif total >= mark + moves.DISARM and can_disarm(target) and self.disarms(name, who, target):
            blow.effect, target.combat.dropped, target.combat.weapon = "disarmed", target.combat.weapon, None
        else:
            dealt = self.table.roll(f"damage {name}", moves.damage(who, target), True).result
            resisted = self.table.roll(f"resist {name}", self.resistances[target], True).result
            blow.detail += f"; damage {dealt} against {resisted}"
            if on_the_spot and dealt - resisted >= moves.WOUNDING:
                blow.how, blow.effect, target.combat.out = how, "destroyed", "destroyed"
            elif target.intangible:
                blow.effect = "through"
            else:
                self.wound(blow, who, target, dealt - resisted, bolt)
        return blow

    def wound(self, blow: Blow, who: Sheet, target: Sheet, margin: int, bolt: bool) -> None:
        vampire = target.kind == "vampire"
        harm.hit(self.fight, blow, who, target, margin)
        if margin > 0:
            self.harmed.add(target)
        if bolt and blow.effect in ("stunned", "injured", "down"):
            blow.topic = "d6.firebolt.down" if target.combat.out else "d6.firebolt.hit"
        target.combat.burning |= vampire and blow.effect == "injured" and (bolt or who.wields("fire"))

    def disarms(self, name: str, who: Sheet, target: Sheet) -> bool:
        if who.foe or not self.fight.ask_openings:
            return order_of(who).opening == "disarm"
        options = [Option("Roll damage", None, "hurt"), Option(f"Disarm {target.name}", None, "disarm")]
        question = f"{who.name} is well inside the guard of {target.name}."
        return self.table.choose(f"opening {name}", PromptKind.OPENING, who.name, question, options) == "disarm"

    def move(self, who: Sheet) -> None:
        action = order_of(who).action
        if action == "summon":
            who.combat.has_tried = True
            came = self.table.roll(f"summon {who.name}", magic(who, difficulty(GOOD)), True).passed
            self.tell(who, "summoned" if came else "unanswered")
        elif action == "run" and who not in self.harmed:
            who.combat.out = "fled"
            self.tell(who, "fled")
        elif action == "fetch" and who not in self.harmed:
            who.combat.weapon, who.combat.dropped = who.combat.dropped, None
            self.tell(who, "fetched")

    def suffer(self, vampire: Sheet) -> None:
        """Fire, sunlight and holy things."""
        foe = vampire.foe
        green = foe and foe.fledgling and not vampire.combat.has_tried
        if (vampire.combat.burning or self.fight.sunlit) and not (foe and foe.shielded):
            blow = Blow(by=vampire.name, on=vampire.name, effect="", how="burning" if vampire.combat.burning else "sun")
            self.blows.append(harm.inflict(self.fight, blow, vampire, moves.WOUNDING))
            if vampire.combat.out:
                blow.effect = vampire.combat.out = "destroyed"
        elif green and any(enemy.wields("holy") for enemy in self.fight.attackers(vampire)):
            vampire.combat.has_tried = True
            if not self.table.roll(f"holy {vampire.name}", trial(vampire, "willpower", difficulty(FAIR))).passed:
                vampire.combat.order = Order("run")
                self.tell(vampire, "scared")
