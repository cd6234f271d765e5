"""Plays small episodes with chosen dice, as a player at the table would."""

import random
from functools import cache
from pathlib import Path
from textwrap import dedent

from rules import ruleset
from rules.rolls import Roll
from runner.engine.events import Text
from runner.engine.game import Game, Setup
from runner.saves import catalogue
from runner.saves.folder import Refused
from runner.script.casts import load_cast
from runner.script.compile import compiler
from runner.script.world import unstyled

# Val's 'Tude is out of the Watcher's reach on a level roll, so she starts with no Slayer Points.
CAST = """
cast:
  - {name: Val, role: slayer, buff: Superb, tude: Superb}
  - {name: Okafor, role: watcher, pronouns: he, brains: Superb, magic: Good}
  - {name: Zoë, role: scooby, sosh: Great, skills: [computers]}
  - {name: Bo, role: scooby, pronouns: he}
"""


@cache
def overdue():
    return catalogue.open_episode(catalogue.BUNDLED / "overdue.md")


@cache
def stock_cast():
    return catalogue.open_cast(None, "slayer")


def opened(text, suffix, reader, **options):
    """What a loader makes of the text, as a file that is not on disk."""
    path = Path(__file__).parent / "unsaved" / f"test{suffix}"
    return reader(path, buffers={path: dedent(text).lstrip()}, **options)


def _unless_refused(loaded, diagnostics):
    if loaded is None:
        raise Refused("\n".join(str(fault) for fault in diagnostics if fault.severity == "error"))
    return loaded


def episode(text):
    return _unless_refused(*opened(text, ".md", compiler.load, advise=False))


def cast(text=CAST, rules="slayer"):
    return _unless_refused(*opened(text, ".yaml", load_cast, ruleset=ruleset(rules)))


def random_game(story, seed, members=None, between=lambda game: game, **setup):
    """Every event and prompt of a game of random answers, and the game at its end."""
    rng = random.Random(seed)
    game = Game.start(story, Setup(cast=members or stock_cast(), seed=seed, **setup))
    told = list(game.events)
    for _ in range(5000):
        if game.prompt is None:
            return told, game
        game = between(game)
        told.append(game.prompt)
        if game.prompt.options:
            game.choose(rng.randrange(len(game.prompt.options)))
        else:
            game.write(str(rng.randint(-4, 4)))
        told += game.events
    raise AssertionError(f"game {seed} has stalled")


class Play:
    """Every roll is a level one, unless `dice` has totals queued for whoever makes it."""

    def __init__(self, text, members=CAST, players=(), **dice):
        self.game = Game.start(episode(text), Setup(cast=cast(members), seed=1, dice="all", players=list(players)))
        self.dice = {}
        self.events = []
        self.load(**dice)
        self._settle()

    def load(self, **dice):
        for who, totals in dice.items():
            self.dice.setdefault(who, []).extend(totals if isinstance(totals, list) else [totals])

    def pick(self, *labels, **dice):
        self.load(**dice)
        for label in labels:
            self.game.choose(self.prompt.options.index(self.option(label)))
            self._settle()
        return self

    def write(self, text):
        self.game.write(text)
        self._settle()

    def _settle(self):
        self.events += self.game.events
        while self.prompt and self.prompt.kind == "dice":
            # Each prompt must outlive a save.
            self.game = Game.load(self.game.season, "slayer", self.game.snapshot())
            queue = self.dice.get(self.prompt.who.split()[-1])
            self.game.write(str(queue.pop(0) if queue else 0))
            self.events += self.game.events

    @property
    def prompt(self):
        return self.game.prompt

    @property
    def state(self):
        return self.game.state

    @property
    def labels(self):
        return [option.label for option in self.prompt.options]

    def option(self, label):
        found = [option for option in self.prompt.options if option.id == label or option.label.startswith(label)]
        assert found, f"no {label!r} in {self.labels}"
        return found[0]

    def member(self, name):
        return next(member for member in self.state.cast if member.name == name)

    @property
    def prose(self):
        return [unstyled(event.text) for event in self.events if isinstance(event, Text) and event.style != "narration"]

    def rolls(self, who=None):
        return [event for event in self.events if isinstance(event, Roll) and who in (None, event.who)]

    def modifiers(self, who):
        return {modifier.why: modifier.value for modifier in self.rolls(who)[-1].modifiers}
