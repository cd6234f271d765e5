"""Small mysteries, and ways to play them."""

from runner.engine.game import Game, Setup
from tests.harness import cast, episode

FRONT = """---
title: The Bell
vars: {rung: 0}
items: {rope: a frayed rope}
mystery:
  ringer:
    ask: Who is ringing the bell?
    answers: {verger: Mr. Amory, organist: Miss Pell, curate: the curate}
  remedy:
    ask: What will stop it?
    answers: {salt: a ring of salt, hush: a minute of silence}
    truth: hush
%s
---
# Meet
## The tower
"""
NOTES = """`if fact(verger)` `note dust for verger with stick because Only he has a stick.` A footprint and a dent.

`else` `note dust against verger with stick` Two steps at a time.

`note stick` Mr. Amory walks with a stick.

"""
ENDING = """
# Kill
## The belfry
You said {ringer.named}.

- Ring `set rung += 1` `repeat`
- Fall back `retreat`
- Look

`reveal ringer` It was {ringer}.

- Go home

`if solved(ringer)` `end victory`

`else` `end pyrrhic`
"""


def mystery(body=NOTES + "- Wait `repeat`\n- Climb\n", ending=ENDING, front=""):
    return FRONT % front + body + ending


def start(text=None, seed=1, **setup):
    return Game.start(episode(text or mystery()), Setup(cast=cast(), seed=seed, **setup))


def pick(game, *labels):
    """By id or label. Returns all that was said."""
    said = []
    for label in labels:
        index = next(n for n, option in enumerate(game.prompt.options) if label in (option.id, option.label))
        said += game.choose(index) or getattr(game, "events", [])
    return said


def truths(game):
    return list(getattr(game, "game", game).state.mystery.truths)
