"""Gives the ruleset its say at the turns of an episode, one member at a time."""

from rules.characters import KNOWLEDGE, Character
from runner.engine import absence, case, events
from runner.engine.context import Master
from runner.engine.state import Moment


class Stage:
    """See `rules.effects.Stage`."""

    def __init__(self, gm: Master) -> None:
        self.table, state = gm, gm.state
        self.cast, self.outcome, self.night = state.cast, state.outcome, state.act == "night"
        self.hunting = bool(gm.episode.monster)

    @property
    def moon(self) -> int:
        return self.table.world.moon_age()

    @property
    def full_moon(self) -> bool:
        return self.table.world.moon("full")

    @property
    def puzzled(self) -> bool:
        return self.hunting and self.table.state.case.knowledge < len(KNOWLEDGE) - 1

    def learn(self) -> None:
        # Somebody else may have found the last of it since this member set out.
        case.learn(self.table, min(self.table.state.case.knowledge + 1, len(KNOWLEDGE) - 1))

    def give(self, item: str) -> None:
        case.give(self.table, item)

    def take(self, item: str) -> None:
        case.take(self.table, item)

    def lose_someone(self) -> None:
        case.lose_someone(self.table)

    def send_away(self, member: Character) -> bool:
        return absence.leave(self.table, member)


def moment(name: str, members: list[Character]) -> Moment:
    return Moment(name, [member.name for member in members])


def play(gm: Master, frame: Moment) -> None:
    stage, state = Stage(gm), gm.state
    while frame.members:
        member = gm.members[frame.members[0]]
        gm.rules.nature.moment(stage, member, frame.name)
        del frame.members[0]
        if frame.name == "start":
            gm.events += [events.Note("secret", text, secret=member.name) for text in gm.rules.secrets(member)]
        if state.rolls or state.picks or state.stack[-1] is not frame:
            return
    gm.pop()
