import json
from pathlib import Path
from statistics import median

import pytest

from runner.engine.events import End, Prompt, Time
from runner.engine.game import Game, Setup
from tests.harness import overdue, random_game, stock_cast

ENDINGS = {("victory", "Paid in full"), ("pyrrhic", "Partial refund"), ("defeat", "Foreclosure")}
RECORDINGS = json.loads((Path(__file__).parents[1] / "recordings" / "overdue.json").read_text(encoding="utf-8"))


def reloaded(game):
    game.view()  # looking must change nothing either
    return Game.load(game.episode, game.state.rules, game.snapshot())


@pytest.fixture(scope="module")
def games():
    return [random_game(overdue(), seed)[0] for seed in range(1000)]


def test_a_thousand_random_games_all_reach_an_ending(games):
    assert all(isinstance(told[-1], End) for told in games)
    assert {(told[-1].outcome, told[-1].ending) for told in games} == ENDINGS


def test_saving_and_loading_at_every_prompt_changes_nothing(games):
    for seed, told in enumerate(games[:200]):
        assert random_game(overdue(), seed, between=reloaded)[0] == told


@pytest.mark.parametrize("seed", range(10))
def test_nor_does_it_with_real_dice_and_three_players(seed):
    setup = {"dice": "table", "players": ["Ann", "Bo", "Cy"]}
    assert random_game(overdue(), seed, between=reloaded, **setup)[0] == random_game(overdue(), seed, **setup)[0]


@pytest.mark.parametrize("recording", RECORDINGS, ids=lambda recording: recording["ending"])
def test_each_ending_has_a_recorded_game(recording):
    game = Game.start(overdue(), Setup(cast=stock_cast(), seed=recording["seed"]))
    for label in recording["answers"]:
        game.choose([option.label for option in game.prompt.options].index(label))
    assert game.events[-1] == End(recording["outcome"], recording["ending"])


def test_the_recordings_cover_every_ending():
    assert {(recording["outcome"], recording["ending"]) for recording in RECORDINGS} == ENDINGS


def test_a_fight_asks_for_a_median_of_six_decisions_or_fewer(games):
    fights = []
    for told in games:
        for event in told:
            if isinstance(event, Time) and event.text.startswith("Fight"):
                fights.append(0)
            elif isinstance(event, Prompt) and event.kind in ("fight", "order", "opening"):
                fights[-1] += 1
    assert median(fights) <= 6
