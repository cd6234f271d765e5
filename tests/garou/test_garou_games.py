import random

import pytest

from rules.characters import Character
from rules.dice import Stream
from rules.garou import RULESET
from runner.engine.events import End
from runner.engine.game import Game, Setup
from runner.saves import shelf
from tests.harness import episode, overdue


def played(story, seed, reload=False, cast=None, typed=None, **setup):
    rng = random.Random(seed)
    game = Game.start(story, Setup(cast=cast or shelf.open_cast(None, "garou"), rules="garou", seed=seed, **setup))
    told = list(game.events)
    while game.prompt:
        if reload:
            game.view()
            game = Game.load(game.episode, "garou", game.snapshot())
        if game.prompt.options:
            game.choose(rng.randrange(len(game.prompt.options)))
        else:
            game.write(typed or str(rng.randint(2, 12) if game.prompt.expects == "2d6" else rng.randint(-4, 4)))
        told += game.events
    assert isinstance(told[-1], End)
    return told, game


@pytest.mark.parametrize(("seed", "dice"), [(seed, "auto" if seed < 20 else "table") for seed in range(23)])
def test_saving_at_every_prompt_changes_nothing(seed, dice):
    assert played(overdue(), seed, True, dice=dice)[0] == played(overdue(), seed, dice=dice)[0]


@pytest.mark.parametrize("seed", range(10))
def test_random_packs_are_legal_and_play(seed):
    dice = Stream(seed)
    people = [Character(name=role.title(), role=role, pronouns="she") for role in RULESET.roles]
    played(overdue(), seed, cast=[RULESET.recruit(each, RULESET.builder.roll(each, [], dice)) for each in people])


def cued(*cues, outcomes="", **setup):
    lines = "\n".join(f"`garou {cue}`" for cue in cues)
    return played(
        episode(f"---\ntitle: Cues\n---\n# Meet\n## Start\nNight.\n{lines}{outcomes}\n`end victory`\n"), 1, **setup
    )[1].state.cast


def test_a_critical_wound_ends_in_a_scar_or_a_coma():
    lived, lay = (cued("wound critical", dice="table", typed=typed)[0] for typed in ("6", "7"))
    assert (lived.rage, lived.coma, len(lived.edges) - len(lay.edges)) == (5, 0, 1)
    assert (lay.coma, lay.away) == (1, "away")


@pytest.mark.parametrize(("verb", "cue"), RULESET.nature.cues.items())
def test_every_cue_plays(verb, cue):
    outcomes = "\n\n- `pass` Yes.\n- `fail` No.\n" * cue.test
    for word in cue.words or [""]:
        assert cued("shift crinos", f"{verb} {word}".strip(), outcomes=outcomes)
