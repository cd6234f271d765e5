"""Has the ruleset apply its effects at dawn, dusk and other fixed moments, one member at a time."""

from rules.characters import KNOWLEDGE, Character
from runner.engine import absence, case
from runner.engine.context import Context
from runner.engine.frame import Effects
from runner.engine.gang import names
from runner.script.acts import Phase

ALL_KNOWN = len(KNOWLEDGE) - 1


class EpisodeAccess:
    """The engine's side of `rules.effects.Stage`."""

    def __init__(self, ctx: Context) -> None:
        self._ctx, self.table, self.cast = ctx, ctx.table, ctx.gang.cast
        self.outcome, self.night = ctx.state.outcome, ctx.state.phase is Phase.NIGHT
        self.hunting = bool(ctx.episode.monster)

    @property
    def moon(self) -> int:
        return self._ctx.world.moon_age()

    @property
    def full_moon(self) -> bool:
        return self._ctx.world.moon("full")

    @property
    def puzzled(self) -> bool:
        return self.hunting and self._ctx.state.case.knowledge < ALL_KNOWN

    def learn(self) -> None:
        # Somebody else may have found the last of it since this member set out.
        case.learn(self._ctx, min(self._ctx.state.case.knowledge + 1, ALL_KNOWN))

    def give(self, item: str) -> None:
        case.give(self._ctx, item)

    def take(self, item: str) -> None:
        case.take(self._ctx, item)

    def lose_someone(self) -> None:
        case.add_victim(self._ctx)

    def send_away(self, member: Character) -> bool:
        return absence.leave(self._ctx, member)


def moment(name: str, members: list[Character]) -> Effects:
    return Effects(name, names(members))


def play(ctx: Context, frame: Effects) -> None:
    access = EpisodeAccess(ctx)
    while frame.members:
        member = ctx.gang.members[frame.members[0]]
        ctx.rules.nature.moment(access, member, frame.moment)
        del frame.members[0]
        if frame.moment == "start" and (secrets := ctx.rules.secrets(member)):
            ctx.log.confide(member, secrets)
        if (
            ctx.step.rolls or ctx.step.answers or ctx.stack[-1] is not frame
        ):  # the next member's rolls need a step of their own
            return
    ctx.stack.pop()
