"""A round of an operative fight: pleas are heard, everyone else rolls, and all the blows land together."""

from rules import ladder
from rules.characters import Order, lead
from rules.combat.enums import DESTROYED, DISARM, FINISH, SURGE, Effect, Manner, Opening, Out
from rules.combat.fight import finisher, order_of
from rules.combat.opposed import Hit, OpposedRound
from rules.message import Message, Words
from rules.operative import harm
from rules.operative.checks import trial
from rules.operative.combat import rolls
from rules.operative.combat.rolls import PLEAS
from rules.operative.harm import FATAL, INCAPACITATING, SERIOUS, Wound
from rules.operative.sheet import Sheet
from rules.table import Option

ASH = 6  # the penalty at which sunlight destroys a vampire
_SHOWS_DAMAGE = (Effect.SCRATCH, Effect.FUMBLE, DESTROYED)  # besides any blow that wounds


class OperativeRound(OpposedRound[Sheet]):
    rolls = rolls.ROLLS

    def begin(self) -> None:
        if not self.free:
            self.safe = tuple(filter(self._gets_clear, self.fighters))

    def _gets_clear(self, who: Sheet) -> bool:
        """By calling in a marksman, or by a plea that works."""
        if (action := order_of(who).action) not in PLEAS:
            return action == SURGE
        return self.table.roll(f"plea {who.name}", rolls.plea(self.fight, who), minor=bool(who.foe)).passed

    def sure_hit(self, by: Sheet, on: Sheet) -> Hit[Sheet]:
        hit = Hit.unrolled(by, on, *((Effect.INJURED, SERIOUS) if on.monster else (Effect.DOWN, INCAPACITATING)))
        hit.blow.topic = "operative.marksman"
        return hit

    def weigh(self, hit: Hit[Sheet]) -> None:
        by, on, blow = hit.by, hit.on, hit.blow
        parts = rolls.damage(by, on)
        extra = sum(parts.values())
        opening = self._ask(hit, extra) if hit.margin > 0 and self.is_asked(by) else order_of(by).opening
        blow.effect, hit.wound = rolls.settle(by, on, hit.margin, extra, opening)
        if opening == FINISH:
            blow.how = finisher(by.combat.weapon, on) or blow.how
        if hit.wound or blow.effect in _SHOWS_DAMAGE:
            mark = blow.against or 0
            terms = [Message("combat_operative.rolls", result=mark + hit.margin, against=mark)]
            terms += [Message(f"combat_operative.damage.{why}", value=value) for why, value in parts.items() if value]
            blow.detail = Message("combat_operative.working", terms=terms, damage=hit.margin + extra)

    def _ask(self, hit: Hit[Sheet], extra: int) -> Opening:
        by, on = hit.by, hit.on
        disarm = on if rolls.settle(by, on, hit.margin, extra, DISARM)[0] == Effect.DISARMED else None
        finish: Option[Words] | None = None
        if rolls.settle(by, on, hit.margin, extra, FINISH)[0] == DESTROYED:
            finish = Option(Message("combat_operative.finish", target=on.name), 1.0, FINISH.value)
        question = Message("combat.opening", name=by.name, target=on.name, margin=hit.margin)
        return self.ask_opening(by.name, by, question, Message("combat_operative.land"), disarm, finish)

    def reaches(self, hit: Hit[Sheet]) -> bool:
        return not hit.on.combat.out and bool(hit.on.combat.weapon or hit.blow.effect != Effect.DISARMED)

    def land(self, hit: Hit[Sheet]) -> None:
        on, blow = hit.on, hit.blow
        if blow.roll is None:
            lead(self.fight.cast).favours -= 1
        if hit.wound:
            # The dice that dealt the wound also place it, so that no new roll is needed.
            faces = blow.roll.dice if blow.roll else ()
            place = harm.place(sum(face * 3**at for at, face in enumerate(faces)) + (blow.against or 0) + 1)
            on.wounds += (Wound(hit.wound, place, fresh=True),)
            blow.wound = on.wounds[-1].name
            if hit.wound == FATAL and self.fight.deadly and not on.foe:
                blow.effect, blow.topic = DESTROYED, "operative.killed"
            elif hit.wound < SERIOUS and blow.effect == Effect.INJURED:
                blow.topic = "operative.light"
        self.record(blow, on)
        if hit.wound == SERIOUS and not on.foe:  # a blow of its own, which makes the gang reconsider its orders
            self.tell(on, Effect.BANE, "operative.reeling", by=hit.by)

    def is_hindered(self, who: Sheet) -> bool:
        return any(
            hit.on is who and rolls.hinders(hit.blow.effect, hit.wound, order_of(who).action) for hit in self.hits
        )

    def summon(self, who: Sheet) -> bool:
        return self.table.roll(f"summon {who.name}", trial(who, "occultism", ladder.GOOD), True).passed

    def special_action(self, who: Sheet, order: Order) -> None:
        if order.action in PLEAS and who in self.safe:
            who.combat.out = PLEAS[order.action]
            self.tell(who, Effect.BOON, f"operative.{order.action}")
        elif order.action in PLEAS:
            self.tell(who, Effect.BANE, f"operative.{order.action}_fails")

    def end_turn(self, who: Sheet) -> None:
        if self.fight.sunlit and who.kind == "vampire" and not who.combat.out:
            who.wounds += (Wound(SERIOUS, "head"),)
            self.tell(who, DESTROYED if who.penalty() >= ASH else Effect.INJURED, how=Manner.SUN)

    def end(self) -> None:
        """Those whose lesser wounds have added up collapse."""
        for who in self.fight.standing():
            if who.wounds and who.helpless:
                who.combat.out = Out.DOWN
                self.tell(who, Effect.BANE, "operative.helpless")
