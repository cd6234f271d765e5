"""Bots play the real engine many times. A run depends only on the seed and its number, so any split of the runs
among processes gives the same totals.
"""

import gc
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import Any

from msgspec import Struct, field

from rules.characters import Character
from rules.dice import Stream
from runner.authoring.playtest.bots import BOTS
from runner.engine.events import Blow, Note, Rule, Text
from runner.engine.game import Game, Setup
from runner.script.compile.compiler import no_collections
from runner.script.episode import Episode, Scene
from runner.script.nodes import Choice, Node
from runner.script.seasons import Season
from runner.script.world import StoryFault

MAX_PROMPTS = 20_000  # in one game, after which it has stalled
MAX_FAILURES = 10  # kept with their answers
BATCH = 1000  # runs, at most
SHARES = 8  # batches for each process, so that they finish together and progress shows
WINDOWS_JOBS = 61  # the most processes that a pool can wait for there
SAMPLE = 32  # the words are counted in one run of this many

WORDY = (Text, Blow, Note, Rule)

Story = Episode | Season


class PlaytestPlan(Struct, kw_only=True):
    open: Callable[[], Story]  # for a process that cannot inherit the story
    casts: list[list[Character]]  # taken in turn
    rules: str
    bots: list[str]  # likewise
    seed: int


class Failure(Struct):
    run: int
    bot: str
    kind: str  # crash, fault (of the episode) or stall
    message: str
    setup: Setup
    answers: list[int]  # counted from 1


class Tally(Struct):
    """`facts` counts tuples whose first word says what they are: see `Master.trail`, and `_play`."""

    runs: int = 0
    choices: int = 0
    seconds: float = 0.0
    facts: Counter[tuple[object, ...]] = field(default_factory=Counter)
    scenes: Counter[tuple[str, str]] = field(default_factory=Counter)  # runs that entered each, by file and id
    places: set[tuple[str, str]] = set()  # the nodes and choices played, by file and name
    failures: list[Failure] = []

    def add(self, other: "Tally") -> None:
        self.runs += other.runs
        self.choices += other.choices
        self.facts.update(other.facts)
        self.scenes.update(other.scenes)
        self.places |= other.places
        self.failures = (self.failures + other.failures)[:MAX_FAILURES]

    def of(self, kind: str) -> dict[Any, int]:
        """The counts of one kind of fact, by the rest of its words."""
        return {fact[1:] if len(fact) > 2 else fact[1]: count for fact, count in self.facts.items() if fact[0] == kind}


def playtest(
    story: Story, plan: PlaytestPlan, runs: int, jobs: int, progress: Callable[[int], None] = lambda done: None
) -> Tally:
    _opened[:] = [(plan, story)]
    _reported.clear()
    gc.freeze()  # the story outlives every run, and a forked process that walked it would have to copy it
    jobs = min(jobs, WINDOWS_JOBS) if sys.platform == "win32" else jobs
    total, start = Tally(), time.perf_counter()
    size = min(BATCH, -(-runs // (SHARES * jobs)))
    batches = [range(first, min(first + size, runs)) for first in range(0, runs, size)]
    for tally in _played(plan, batches, min(jobs, len(batches))):
        total.add(tally)
        progress(tally.runs)
    total.seconds = time.perf_counter() - start
    return total


def _played(plan: PlaytestPlan, batches: list[range], jobs: int) -> Iterator[Tally]:
    if jobs == 1:
        yield from map(_batch, batches)
    else:
        with ProcessPoolExecutor(jobs, initializer=_open, initargs=(plan,)) as pool:
            yield from pool.map(_batch, batches)


_opened: list[tuple[PlaytestPlan, Story]] = []
_reported: set[Node | Choice] = set()  # by this process: it matters only whether they were played


def _open(plan: PlaytestPlan) -> None:
    """A forked process has the story already."""
    if not _opened or _opened[0][0] is not plan:
        _opened[:] = [(plan, plan.open())]


def _batch(runs: range) -> Tally:
    [(plan, story)] = _opened
    tally, marks = Tally(len(runs)), Counter[Any]()
    with no_collections():
        for run in runs:
            trail: list[object] = []
            _play(plan, story, run, tally, trail)
            marks.update(trail)
    # Scenes and nodes cannot cross between processes, so each is known by its place.
    for mark in marks.keys() - _reported:
        if isinstance(mark, tuple):
            tally.facts[mark] = marks[mark]
        elif isinstance(mark, Scene):
            tally.scenes[mark.file, mark.id] = marks[mark]
        else:
            tally.places.add((mark.file, mark.name))
            _reported.add(mark)
    return tally


def _play(plan: PlaytestPlan, story: Story, run: int, tally: Tally, trail: list[object]) -> None:
    name = plan.bots[run % len(plan.bots)]
    cast = plan.casts[run // len(plan.bots) % len(plan.casts)]
    seed = Stream(plan.seed % 2**63, run).below(2**40)
    # In a season someone nearly always has the spotlight, so half of the runs give it to one of the gang.
    others = [member.name for member in cast if member.role != "slayer"]
    setup = Setup(
        cast=cast,
        rules=plan.rules,
        seed=seed,
        board_odds=False,
        spotlight=others[seed // 2 % len(others)] * (seed % 2),
    )
    answer = BOTS[name](Random(seed)).answer
    answers: list[int] = []
    words = 0 if run // len(plan.bots) % SAMPLE == 0 else None
    try:
        game = Game.start(story, setup, trail)
        for _ in range(MAX_PROMPTS):
            if words is not None:
                words += sum([event.text.count(" ") + 1 for event in game.events if isinstance(event, WORDY)])
            if (prompt := game.unworded_prompt) is None:
                break
            answers.append(index := answer(prompt))
            game.choose(index)
        else:
            raise _Stall(f"The game has not ended after {MAX_PROMPTS:,} answers. It is at: {game.where()}.")
    except Exception as error:
        kind = {_Stall: "stall", StoryFault: "fault"}.get(type(error), "crash")
        trail.append(("failure", kind))
        if len(tally.failures) < MAX_FAILURES:
            message = str(error) if kind != "crash" else f"{type(error).__name__}: {error}"
            tally.failures.append(Failure(run, name, kind, message, setup, [index + 1 for index in answers]))
    else:
        state = game.state
        gloom, doom = game.morale()
        trail += [("outcome", name, state.outcome), ("gloom", gloom, doom), ("victims", state.story.vars["victims"])]
        trail += [("ending", each.title, each.ending, each.outcome) for each in state.series.played]
        if words is not None:
            tally.facts.update({("sampled", name): 1, ("words", name): words, ("answers", name): len(answers)})
    tally.choices += len(answers)


class _Stall(Exception):
    pass
