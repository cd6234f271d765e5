"""Runs a fight: rounds go by on standing orders until something happens that the players should answer."""

from rules.characters import Character
from rules.combat import tactics
from rules.combat.enums import TELLING, Drop, Effect, Out, Outcome
from rules.combat.fight import Blow, Fight, order_of
from rules.effects import Moment
from rules.message import Message
from rules.table import NoteKind
from runner.engine import absence, case
from runner.engine.combat import orders, report, spawn
from runner.engine.combat.start import assemble, meet_foes, wound_key
from runner.engine.combat.state import Battle, Pace
from runner.engine.context import Context
from runner.engine.effects import moment
from runner.engine.frame import MoraleTest
from runner.engine.gang import names
from runner.engine.mystery import truth
from runner.engine.research.state import Patrol
from runner.engine.step import Waiting
from runner.engine.story.state import Story
from runner.engine.trail import Fought
from runner.script.acts import Phase
from runner.script.episode import MAX_FOES

DEADLOCK = 100  # rounds with nobody hurt, after which the foes break off
STALL_ROUNDS = 5  # quiet rounds of dodging, after which the players are asked again
INJURED, BLOCKED, SUMMONED, DOWN = Effect.INJURED, Effect.BLOCKED, Effect.SUMMONED, Out.DOWN  # bound for speed
HURT = frozenset((INJURED, Effect.DOWN, Effect.DESTROYED))
TRACKING = frozenset((Effect.TAGGED, Effect.EMBEDDED))
# What stops a fight for new orders when it happens to one of the gang.
SETBACKS = HURT | {Effect.DISARMED, Effect.LATCHED, Effect.CHANGED, Effect.POSSESSED, Effect.EMPTY}


def play(ctx: Context, frame: Battle) -> None:
    try:
        _step(ctx, frame)
    except Waiting:
        prompt, foes = ctx.step.prompt, ctx.state.combat.foes
        if prompt and ctx.episode.mystery and any(each.foe and spawn.hides_truth(ctx, each.foe.id) for each in foes):
            prompt.options = list(map(truth.without_odds, prompt.options))
        raise


def _step(ctx: Context, frame: Battle) -> None:
    fight = assemble(ctx, frame)
    if outcome := _outcome(frame, fight):
        _finish(ctx, frame, fight, outcome)
    elif frame.halted and frame.drop != Drop.AMBUSH:
        orders.play(ctx, frame, fight)
    elif frame.disguised:
        spawn.drop_disguises(ctx)
        frame.disguised = False
    elif frame.drop:
        _drop(ctx, frame, fight, frame.drop)
    else:
        while _round(ctx, frame, fight):
            ctx.step.end()


def _drop(ctx: Context, frame: Battle, fight: Fight[Character], kind: Drop) -> None:
    """If nobody gets a free attack, every order stands for the first round."""
    blows = None
    if kind == Drop.AMBUSH or tactics.free_attackers(fight):
        blows = ctx.rules.combat.drop(ctx.table, fight, fight.foes if kind == Drop.AMBUSH else fight.gang)
        report.drop(ctx, fight, kind, blows)
        _note_shield(ctx, fight, blows or [])
    frame.drop = None
    if blows is not None:
        frame.halted |= frame.pace is Pace.ROUNDS
        _react_to_blows(ctx, frame, fight, blows)


def _round(ctx: Context, frame: Battle, fight: Fight[Character]) -> bool:
    """Plays a round. True if it changed so little that the next can follow at once."""
    blows = ctx.rules.combat.round(ctx.table, fight)
    frame.fought += 1
    _tell_round(ctx, frame, fight, blows)
    frame.halted = frame.pace is Pace.ROUNDS or (frame.pace is Pace.ORDERS and _is_stalling(frame, fight))
    if frame.halted:
        _end_lull(ctx, frame, fight, frame.fought)
    due = (
        frame.halted
        or frame.fought in (frame.rounds, frame.sunrise, frame.wave_after)
        or frame.deadlock >= DEADLOCK - 1
    )
    if not (due or [blow for blow in blows if blow.effect in TELLING] or fight.surging()):
        frame.deadlock += 1
        return True
    _react_to_blows(ctx, frame, fight, blows)
    if _outcome(frame, fight) is None:
        _bring_arrivals(ctx, frame, fight, blows)
    return False


def _tell_round(ctx: Context, frame: Battle, fight: Fight[Character], blows: list[Blow]) -> None:
    if told := report.worth_telling(ctx, frame, blows):
        _end_lull(ctx, frame, fight, frame.fought - 1)
        report.round(ctx, frame, fight, told)
        _note_shield(ctx, fight, told)
    else:
        frame.lull += 1
        if report.tells_every_round(ctx, frame):
            _end_lull(ctx, frame, fight, frame.fought)


def _end_lull(ctx: Context, frame: Battle, fight: Fight[Character], last_round: int) -> None:
    if frame.lull:
        report.lull(ctx, fight, frame.lull, last_round)
        frame.lull = 0


def _note_shield(ctx: Context, fight: Fight[Character], told: list[Blow]) -> None:
    """The case file says that the monster is shielded once the players have seen a blow blocked."""
    ctx.state.case.shield_seen |= any(fight.named(blow.on).monster for blow in told if blow.effect == BLOCKED)


def _is_stalling(frame: Battle, fight: Fight[Character]) -> bool:
    """Nobody is fighting back, so the fight might never end."""
    return frame.lull >= STALL_ROUNDS and not any(order_of(each).target for each in fight.standing_gang())


def _bring_arrivals(ctx: Context, frame: Battle, fight: Fight[Character], blows: list[Blow]) -> None:
    """More foes arrive, or the sun does."""
    callers = [fight.named(blow.by).foe for blow in blows if blow.effect == SUMMONED]
    coming = [caller.summons for caller in callers if caller]
    coming += frame.wave if frame.fought == frame.wave_after else []
    coming = [npc for npc in coming if npc in ctx.episode.npcs and not spawn.is_banished(ctx, npc)]
    newcomers = [spawn.foe(ctx, npc) for npc in coming[: MAX_FOES - len(fight.foes)]]
    if not (newcomers or frame.fought == frame.sunrise):
        return
    _end_lull(ctx, frame, fight, frame.fought)
    if newcomers:
        ctx.log.narrate("fight.wave", foes=Message("combat.crowd", names=names(newcomers)))
        spawn.make_names_unique(ctx, newcomers)
        ctx.state.combat.foes += newcomers
        meet_foes(ctx)
    if frame.fought == frame.sunrise:
        ctx.log.narrate("fight.sunrise")
    tactics.declare(ctx.rules, assemble(ctx, frame))
    frame.halted = frame.pace is not Pace.OUT


def _outcome(frame: Battle, fight: Fight[Character]) -> Outcome | None:
    if frame.barred:
        return Outcome.ESCAPED
    if outcome := fight.outcome():
        return outcome
    if frame.fought == frame.rounds:
        return Outcome.HELD
    return Outcome.ESCAPED if frame.deadlock >= DEADLOCK else None


def _react_to_blows(ctx: Context, frame: Battle, fight: Fight[Character], blows: list[Blow]) -> None:
    """Renews orders, and decides whether to stop for the players."""
    _remember(ctx, fight, blows)
    effects, surged = TELLING.intersection([blow.effect for blow in blows]), fight.surging()
    frame.deadlock = 0 if effects & HURT else frame.deadlock + 1
    for member in surged:
        member.combat.order = None
    if (surged or effects) and fight.outcome() is None:
        # An injury alone may make a foe run, but is no reason for the gang to change targets.
        tactics.declare(ctx.rules, fight, rethink=bool(surged) or effects != {INJURED})
    if frame.pace is not Pace.OUT:
        frame.halted |= bool(surged) or any(_needs_new_orders(fight, blow) for blow in blows if blow.effect in effects)
    elif not frame.warned and _is_going_badly(ctx, fight, blows):
        frame.halted = frame.warned = True
        ctx.log.note(NoteKind.FIGHT, Message("combat.going_badly"))
    friend_fell = [each for each in fight.gang if each.has_fallen and each.role not in ("slayer", "npc")]
    if friend_fell and not frame.mourned and ctx.gang.slayer in fight.gang and not ctx.gang.slayer.combat.out:
        frame.mourned = True
        ctx.log.narrate("fight.mourn", slayer=ctx.gang.slayer.name)
        ctx.push(MoraleTest(cause=_monster_id(fight)))


def _remember(ctx: Context, fight: Fight[Character], blows: list[Blow]) -> None:
    """Keeps what outlasts the fight: who was hurt, and which foes carry a homing dart."""
    for blow in blows:
        if blow.effect == INJURED and not (on := fight.named(blow.on)).foe:
            on.suffered = on.suffered or "injured"
        elif blow.effect in TRACKING and (foe := fight.named(blow.on).foe):
            case.remember(ctx.state.case.tracked, foe.id)
    for member in fight.gang:
        if member.combat.out == DOWN:
            member.suffered = "down"


def _is_going_badly(ctx: Context, fight: Fight[Character], blows: list[Blow]) -> bool:
    """Playing it out never spends points, so the showdown stops once if a member is hurt while there are some."""
    hurt = any(blow.effect in HURT and not fight.named(blow.on).foe for blow in blows)
    if not hurt or ctx.state.phase is not Phase.KILL or fight.outcome():
        return False
    return bool(orders.best_surge(ctx, fight, [member for member in fight.standing_gang() if member.seat]))


def _needs_new_orders(fight: Fight[Character], blow: Blow) -> bool:
    foe = fight.named(blow.on).foe
    if foe is None:
        return blow.effect in SETBACKS
    if blow.effect in TRACKING:
        return True
    if foe.minion:  # they fall too fast to stop for each
        return blow.effect in HURT and not any(other.minion for other in fight.standing())
    return blow.effect in HURT


def _monster_id(fight: Fight[Character]) -> str:
    return next((foe.foe.id for foe in fight.foes if foe.foe and foe.monster), "")


def _finish(ctx: Context, frame: Battle, fight: Fight[Character], outcome: Outcome) -> None:
    ctx.stack.pop()
    if fight.foes:
        _end_lull(ctx, frame, fight, frame.fought)
        report.close(ctx, frame, fight, outcome)
        ctx.trail.append(Fought(frame.against, frame.fought, outcome))
        ctx.log.record(report.summary(ctx, fight, outcome))
    ctx.state.combat.wounds = {wound_key(each): _wounds(ctx, each) for each in (*fight.gang, *reversed(fight.foes))}
    members = [ctx.gang.members[name] for name in frame.gang]
    for member in members:
        if member.combat.out == Out.DESTROYED:
            absence.leave(ctx, member, "dead")
        ctx.rules.combat.recover(member)
    ctx.state.combat.foes, ctx.state.combat.allies = [], []

    if isinstance(ctx.stack[-1], Story):
        ctx.stack[-1].outcome = outcome
    for waiting in ctx.stack:
        if isinstance(waiting, Patrol) and outcome in (Outcome.LOST, Outcome.FLED):
            waiting.beaten = True
    if outcome == Outcome.LOST and ctx.gang.slayer in fight.gang and (monster := _monster_id(fight)):
        ctx.push(MoraleTest(cause=monster))
    ctx.push(moment(Moment.FOUGHT, members))


def _wounds(ctx: Context, fighter: Character) -> int:
    taken, limit = ctx.rules.combat.wounds(fighter)
    return limit if fighter.has_fallen else taken


def call_off(ctx: Context) -> None:
    """Ends any fight with no outcome, for an author who has jumped out of it or cut it."""
    for member in ctx.gang.cast:
        ctx.rules.combat.recover(member)
    ctx.state.combat.foes, ctx.state.combat.allies = [], []
