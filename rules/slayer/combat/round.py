"""A round of a Slayer fight: everyone rolls, openings are taken, and then all the blows land together."""

from collections.abc import Callable, Sequence

from rules.characters import lead
from rules.combat.enums import DESTROYED, DISARM, FINISH, HURT, MISS, Action, Effect, Manner, Opening
from rules.combat.fight import finisher, order_of
from rules.combat.opposed import Hit, OpposedRound
from rules.fudge import FUDGE
from rules.ladder import GOOD
from rules.message import Message, Words
from rules.rolls import Roll, Test
from rules.slayer import harm
from rules.slayer.combat import after_effects, rolls
from rules.slayer.sheet import Sheet
from rules.table import Option, PromptKind

_HARMLESS_SHOTS = (Manner.STUN, Manner.DART)


class SlayerRound(OpposedRound[Sheet]):
    rolls = rolls.ROLLS
    after_effects: Sequence[Callable[[], None]] = ()

    def sure_hit(self, by: Sheet, on: Sheet) -> Hit[Sheet]:
        lead(self.fight.cast).points -= 1
        if how := finisher(by.combat.weapon, on):
            return Hit.unrolled(by, on, DESTROYED, harm.OUT, how)
        return Hit.unrolled(by, on, MISS, harm.INJURED if on.monster else harm.OUT, self.manner_of(by))

    def pick_target(self, who: Sheet, beaten: list[Sheet], rolled: dict[Sheet, Roll]) -> Sheet:
        if len(beaten) == 1:
            return beaten[0]
        margins = {foe: rolled[who].result - rolled[foe].result for foe in beaten}
        if not self.is_asked(who):
            return beaten[0] if beaten[0].name == order_of(who).target else max(beaten, key=margins.__getitem__)
        options: list[Option[Words]] = [
            Option(Message("combat_slayer.beaten", target=foe.name, margin=margins[foe]), None, foe.name)
            for foe in beaten
        ]
        question = Message("combat_slayer.which_target", name=who.name)
        return self.fight.named(
            self.table.choose(f"target {who.name}", PromptKind.OPENING, who.name, question, options)
        )

    def manner_of(self, who: Sheet) -> Manner:
        return Manner.BEAST if who.beast else super().manner_of(who)

    def weigh(self, hit: Hit[Sheet]) -> None:
        """The effect is settled later, as it depends on the opening and on the blows that land first."""
        hit.wound = harm.row(hit.margin, hit.by.combat.weapon, hit.on)

    def before_landing(self) -> None:
        won = [hit for hit in self.hits if hit.margin > 0]
        for hit in won:
            if (test := rolls.shock(hit.by, hit.on)) and not self.table.roll(f"shock {hit.by.name}", test, True).passed:
                hit.wound = harm.STUNNED if hit.on.shielded else harm.OUT
        for hit in won:
            if self.fight.ask_openings or order_of(hit.by).opening != HURT:
                self._take_opening(hit)
        if not self.free:
            self.after_effects = after_effects.roll(self)
            for who in self.fighters:
                who.combat.stunned = False

    def _take_opening(self, hit: Hit[Sheet]) -> None:
        by, on, blow = hit.by, hit.on, hit.blow
        how = finisher(by.combat.weapon, on)
        if blow.how in _HARMLESS_SHOTS and not how:
            return
        finish = rolls.finish(by, on, how, blow.against or 0) if how and self.worst(by) < harm.STUNNED else None
        disarm = harm.disarms(hit.wound, hit.margin, on)
        if self.is_asked(by):
            opening = self._ask(hit, how, finish, disarm)
        else:
            opening = HURT if harm.takes_out(hit.wound, on) else order_of(by).opening
        if finish and opening == FINISH:
            passed = self.table.roll(f"finish {by.name}", finish, True).passed
            blow.effect, blow.how = DESTROYED if passed else Effect.FUMBLE, how
        elif disarm and opening == DISARM:
            blow.effect = Effect.DISARMED

    def _ask(self, hit: Hit[Sheet], how: Manner | None, finish: Test | None, disarm: bool) -> Opening:
        by, on = hit.by, hit.on
        question = Message("combat.opening", name=by.name, target=on.name, margin=hit.margin)
        hurt = Message(f"combat_slayer.land.{harm.effect(hit.wound, on)}")
        label: Words = Message(f"combat_slayer.finish.{how}", target=on.name)
        stroke = Option(label, FUDGE.odds(finish), FINISH.value) if finish else None
        return self.ask_opening(by.name, by, question, hurt, on if disarm else None, stroke)

    def priority(self, hit: Hit[Sheet]) -> tuple[bool, bool]:
        """A Slayer Point has been paid for already, so it lands even before a killing stroke."""
        return hit.blow.roll is not None, hit.blow.effect != DESTROYED

    def land(self, hit: Hit[Sheet]) -> None:
        on, blow = hit.on, hit.blow
        already_disarmed = not on.combat.weapon and blow.effect == Effect.DISARMED
        if hit.wound and (blow.effect == MISS or already_disarmed):  # no opening has settled its effect
            if on.intangible:
                blow.effect = Effect.THROUGH
            elif blow.how != Manner.DART:
                return self._wound(hit)
            elif hit.margin > harm.STICKS:
                blow.effect = Effect.EMBEDDED if hit.margin > harm.EMBEDS else Effect.TAGGED
        self.record(blow, on)

    def _wound(self, hit: Hit[Sheet]) -> None:
        on, blow, row = hit.on, hit.blow, hit.wound
        blow.effect = harm.inflict(row, on)
        if on.shielded and row == harm.STUNNED:
            blow.effect = Effect.BLOCKED
        self.record(blow, on)
        catches = row >= harm.STUNNED and on.nature == "vampire" and blow.how == Manner.FIRE
        if catches and not (on.shielded or on.combat.burning):
            on.combat.burning = True
            self.tell(on, Effect.ALIGHT, by=hit.by, how=blow.how)
        if hit.margin >= harm.CRIPPLING and on.combat.out and blow.how != Manner.STUN and not on.foe:
            blow.crippling, on.crippled = True, harm.CRIPPLED_FOR
        on.bitten |= hit.by.kind == "werewolf" and blow.how == Manner.HANDS and row >= harm.INJURED

    def is_hindered(self, who: Sheet) -> bool:
        return self.worst(who) >= (harm.SCRATCH if order_of(who).action == Action.FETCH else harm.STUNNED)

    def summon(self, who: Sheet) -> bool:
        return self.table.roll(f"summon {who.name}", rolls.trial(self.fight, who, "magic", GOOD), True).passed

    def end(self) -> None:
        for apply in self.after_effects:
            apply()
