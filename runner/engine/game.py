"""The one door to the engine: a front end or a bot reads events and a prompt, and answers the prompt."""

import secrets
from collections.abc import Callable
from copy import copy
from functools import cache
from typing import Any

import msgspec

import rules
from rules.characters import Character
from rules.dice import Stream
from rules.rolls import Roll, Working
from runner.engine import acts, battle, bookends, hearts, outlook, planner, revise, shift, story
from runner.engine import state as frames
from runner.engine.events import Chosen, Event, Prompt
from runner.engine.master import Master, Waiting
from runner.engine.state import Case, State
from runner.engine.view import View
from runner.script import clean
from runner.script.episode import Episode
from runner.script.sources import straighten
from runner.script.world import StoryFault

SOLO = "Player"
MAX_STEPS = 200_000  # between one prompt and the next
MAX_EVENTS = 100_000
MAX_TYPED = 200  # characters
ECHOED = ("choice", "text")  # the other prompts are told by what comes of them

PLAYS: dict[type, Callable[[Master, Any], None]] = {
    frames.Training: bookends.train,
    frames.Story: story.play,
    frames.Cue: story.cue,
    frames.Shift: planner.play,
    frames.Vigil: shift.vigil,
    frames.Reading: shift.read,
    frames.Errand: shift.errand,
    frames.Patrol: shift.patrol,
    frames.Bedtime: shift.bedtime,
    frames.Talk: hearts.talk,
    frames.Nerve: hearts.shake,
    frames.Battle: battle.play,
    frames.WrapUp: bookends.wrap_up,
}


class BadAnswer(Exception):
    """The prompt still stands, and nothing has changed."""


class Setup(msgspec.Struct, kw_only=True):
    cast: list[Character]
    rules: str = "slayer"
    seed: int | None = None
    players: list[str] = []
    dice: str = "auto"


class Game:
    """`events` holds what has happened since the last answer. `prompt` is None once the episode is over."""

    def __init__(self, episode: Episode, state: State[Character]) -> None:
        self.episode = episode
        self.state = state
        self._gm = Master(episode, rules.ruleset(state.rules), state)

    @classmethod
    def start(cls, episode: Episode, setup: Setup) -> "Game":
        seed = secrets.randbelow(10**6) if setup.seed is None else setup.seed
        seats = list(setup.players) or [SOLO]
        cast = [copy(member) for member in setup.cast]
        for number, member in enumerate(member for member in cast if not member.computer):
            member.seat = seats[number % len(seats)]
        source = Stream(seed % 2**63)
        state = State(
            rules=setup.rules,
            digest=episode.digest,
            seed=source.seed,
            dice=source.split(),
            flavour=source.split(),
            dice_mode=setup.dice,
            seats=seats,
            cast=cast,
            actor=cast[0].name,
            vars=dict(episode.vars),
            case=Case(items=["stake"]),
        )
        game = cls(episode, state)
        acts.trigger(game._gm, "begin")
        game._run()
        return game

    @classmethod
    def load(cls, episode: Episode, ruleset: str, snapshot: bytes) -> "Game":
        """Takes up a snapshot, in an episode that may have been edited since."""
        game = cls(episode, _decoder(ruleset).decode(snapshot))
        if game.state.digest != episode.digest:
            revise.revise(game._gm)
            game._run()
        return game

    def snapshot(self) -> bytes:
        return msgspec.json.encode(self.state)

    @property
    def events(self) -> list[Event]:
        return self._gm.events

    @property
    def prompt(self) -> Prompt | None:
        return self.state.prompt

    def view(self) -> View:
        return outlook.look(self._gm)

    def explain(self, roll: Roll) -> Working:
        return self._gm.rules.dice.explain(roll)

    def where(self) -> str:
        """How far the game has got, in a few words."""
        return outlook.where(self._gm)

    def number(self, line: str) -> int | None:
        """The option that a typed line names, counting from 1."""
        numbers = range(1, len(self._prompt().options) + 1)
        return int(line) if line.strip() in map(str, numbers) else None

    def choose(self, index: int) -> None:
        prompt = self._prompt()
        option = prompt.options[index]
        self._take(prompt, option.id, option.label)

    def write(self, text: str) -> None:
        prompt, text, state = self._prompt(), " ".join(clean(text).split()), self.state
        if state.pending:
            dice = self._gm.rules.dice
            try:
                roll = dice.score(state.pending, dice.read(state.pending, text))
            except ValueError as error:
                raise BadAnswer(str(error)) from None
            self._gm.events = []
            self._gm.land(state.asking, roll)
            state.pending = state.prompt = None
            self._run()
        elif not prompt.free_text:
            count = len(prompt.options)
            raise BadAnswer(
                f"Choose {'1' if count == 1 else '1 or 2' if count == 2 else f'a number from 1 to {count}'}."
            )
        elif not 0 < len(text) <= MAX_TYPED:
            raise BadAnswer(f"Type between 1 and {MAX_TYPED} characters, or choose 1.")
        else:
            self._take(prompt, straighten(text), f"“{text}”")

    def _prompt(self) -> Prompt:
        if self.state.prompt is None:
            raise BadAnswer("The episode is over.")
        return self.state.prompt

    def _take(self, prompt: Prompt, pick: str, label: str) -> None:
        state = self.state
        self._gm.events = [Chosen(label, prompt.seat)] if prompt.kind in ECHOED else []
        state.picks[state.asking] = pick
        state.prompt = None
        self._run()

    def _run(self) -> None:
        gm, state = self._gm, self.state
        gm.fuel, gm.paragraph = MAX_STEPS, None
        stack = state.stack
        try:
            while state.prompt is None:
                if stack:
                    frame = stack[-1]
                    PLAYS[type(frame)](gm, frame)
                    if state.rolls or state.picks:
                        gm.settle()
                elif state.act == "wrap_up":
                    return
                else:
                    acts.trigger(gm, "hand_over")
                if len(gm.events) > MAX_EVENTS:
                    raise StoryFault(f"{self.episode.path.name}: the story goes on and on without asking anything.")
        except Waiting:
            pass


@cache
def _decoder(ruleset: str) -> msgspec.json.Decoder[State[Character]]:
    return msgspec.json.Decoder(State[rules.ruleset(ruleset).character])  # type: ignore[misc]
