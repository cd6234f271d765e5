"""The engine's side of `rules.table.Table`: what a ruleset is handed to roll, ask and tell with."""

from collections.abc import Sequence
from typing import Any

from rules.characters import Character
from rules.message import Words
from rules.protocol import Ruleset
from rules.rolls import Roll, Test
from rules.table import Option, PromptKind
from runner.engine.events import Prompt
from runner.engine.gang import Gang
from runner.engine.log import Log
from runner.engine.roller import Roller
from runner.engine.state import State


class RulesTable:
    def __init__(self, state: State[Character], rules: Ruleset[Any], gang: Gang, log: Log, dice: Roller) -> None:
        self._step, self._seating, self._rules, self._gang = state.step, state.seating, rules, gang
        self.roll, self.lot, self.once = dice.roll, dice.lot, state.step.once
        self.note, self.tip, self.narrate, self.record = log.note, log.tip, log.narrate, log.record
        self.may_spend = True  # whether the players are asked about points

    def attempt(self, name: str, test: Test) -> Roll:
        """A roll that matters: if it fails, the ruleset may offer something to spend on it."""
        roll = self.roll(name, test)
        if roll.outcome != "pass" and test.foregone is None:
            roll = self._step.rolls[name] = self._rules.rescue(self, self._gang.cast, test, roll)
        return roll

    def choose(self, name: str, kind: PromptKind, who: str, question: Words, options: Sequence[Option[Words]]) -> str:
        self._gang.version += 1
        member, spending = self._gang.members.get(who), kind is PromptKind.POINT
        if member is None or len(options) == 1 or (spending and not self.may_spend):  # an ally has no player
            return options[0].id
        # Points are the whole gang's concern, so the table decides on them even for the computer's members.
        if member.computer and not spending:  # kept, so that it stands if the member changes hands in mid-step
            return self._step.answers.setdefault(name, options[0].id)
        return self._step.ask(name, lambda: Prompt(kind, self._seating.seat_for(member), who, [*options], question))
