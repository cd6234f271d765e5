import re
from itertools import product
from pathlib import Path

import icepool
import pytest

from rules import dispatch
from rules.dispatch import Site, Standing, Terms, Trip
from runner.engine.events import BadAnswer, End
from runner.engine.game import Game, Setup
from runner.saves.folder import Refused
from tests.harness import cast, episode, random_game, stock_cast

TERMS = Terms()
FIVE = """
cast:
  - {name: Val, role: slayer}
  - {name: Okafor, role: watcher}
  - {name: Al, role: scooby}
  - {name: Bo, role: scooby}
"""
TOWN = """
---
title: Fog
dispatch: true
---
# Meet
## Start
Fog.
# Research
## Lock `site safety challenge 2`
Caught {caught}, {actor} first.
## Crypt `site magic challenge 3 dark`
Dark.
## Park `site intel light room 1`
Light.
# Kill
## Dawn
{band(safety)} {resolve(lowest)} `end victory`
"""


class Turn:
    def __init__(self, text=TOWN):
        self.game = Game.start(episode(text), Setup(cast=cast(FIVE), seed=1, dice="all"))

    def pick(self, id):
        self.game.choose([option.id for option in self.game.prompt.options].index(id))

    def play(self, *throws, **jobs):
        for name, job in ({"Val": "site:lock", "Al": "site:lock", "Bo": "site:lock", "Okafor": "rest"} | jobs).items():
            self.pick(f"member:{name}")
            self.pick(job)
        self.pick("go")
        for throw in throws:
            self.game.write(throw)
        assert self.game.prompt.kind == "plan"
        return self

    def __getitem__(self, name):
        return self.game.state.dispatch.standings.get(name) or self.game.state.story.vars[name]


def test_the_chain_in_the_rules_catches_all_three():
    turn = Turn().play("70 50 21", "12 60", "14")
    assert [turn[name].resolve for name in ("Val", "Al", "Bo")] == [96, 96, 96]
    assert (turn["safety"], turn["caught"]) == (0, 3)


def test_those_who_get_back_earn_and_tire():
    turn = Turn().play("26 90 25", "50 50")
    assert (turn["safety"], turn["Val"].fatigue, turn["Bo"].fatigue) == (7, 5, 0)
    assert turn.play("30 31 26", "99 99")["Val"] == Standing(96, 1, 0)


def test_the_backup_adds_half_or_halves_the_losses():
    assert Turn().play("99 99 99", Okafor="site:lock")["safety"] == 18
    turn = Turn().play("1 99 99", "99 99", Okafor="site:lock")
    assert (turn["safety"], turn["Val"].resolve) == (7, 98)


def test_a_decoy_drops_the_two_lowest_dice_and_is_always_caught():
    turn = Turn().play("1 80 2 90", Bo="decoy:lock")
    assert (turn["safety"], turn["Bo"].resolve, turn["caught"]) == (7, 94, 0)


def test_dark_drops_the_lowest_die_and_light_the_highest():
    turn = Turn().play("99", "1 40", "15 99", Al="site:crypt", Bo="site:park")
    assert (turn["Al"].resolve, turn["Bo"].resolve) == (95, 97)


def test_staying_in_waits_for_turn_two_and_steps_back_down_the_ladder():
    turn = Turn()
    turn.pick("member:Val")
    assert "rest" not in [option.id for option in turn.game.prompt.options]
    turn.pick("site:lock")
    for _ in range(4):
        turn.play("1 99 99", "99 99")
    assert (turn["Val"].resolve, turn["Al"].fatigue) == (100 - 4 - 7 - 10 - 12, 20)
    turn.play("99", Val="rest", Al="rest")
    assert turn["Al"].fatigue == 0
    assert turn.play("1 99 99", "99 99")["Val"].resolve == 67 - 10


@pytest.mark.parametrize(
    ("catches", "tint", "decoy", "lost"),
    [(1, "dark", False, 9), (2, "light", False, 8), (1, "normal", True, 11), (9, "normal", False, 15)],
)
def test_losses_are_multiplied_and_then_rounded_halves_up(catches, tint, decoy, lost):
    assert dispatch.loss(TERMS, Trip(Site("intel", 1, tint), ()), Standing(100, catches), decoy) == lost


def test_meters_and_resolve_read_in_bands():
    assert [dispatch.meter_band(n) for n in (19, 20, 59, 60, 99, 100)] == [
        "disaster",
        "bad",
        "holding",
        "good",
        "great",
        "transformed",
    ]
    assert [dispatch.resolve_band(n) for n in (76, 75, 51, 50, 26, 25)] == [
        "fine",
        "shaken",
        "shaken",
        "hurt",
        "hurt",
        "broken",
    ]


@pytest.mark.parametrize(("tint", "decoy"), list(product(dispatch.TINTS, (False, True))))
def test_the_chance_of_a_catch_agrees_with_icepool(tint, decoy):
    low, high = (tint == "dark") + 2 * decoy, int(tint == "light")
    lowest_kept = icepool.d(100).pool(3 + low + high)[low]
    clear = dispatch.chances(Trip(Site("intel", 2, tint), (25, 25, 25), decoy))[frozenset()]
    assert clear == pytest.approx(float(lowest_kept.probability(">", 25)))


def test_chains_with_unequal_fatigue_agree_with_throwing_every_die():
    trip, faces = Trip(Site("intel", 1, "dark"), (20, 40)), range(5, 101, 5)
    alone = {20: 0.2**2, 40: 0.4**2}  # the higher of two dice
    both = 0.0
    for *thrown, lot in product(faces, faces, faces, range(6)):
        first, second = dispatch.keep(thrown, trip, lambda count, lot=lot: lot % count)
        both += (1 if second <= 40 else alone[40]) if first <= 20 else alone[20] * (second <= 40)
    assert dispatch.chances(trip)[frozenset({0, 1})] == pytest.approx(both / (6 * 20**3))


def test_bad_dice_are_refused():
    turn = Turn()
    turn.pick("go")
    for bad in ("1 2", "1 2 101", "a b c"):
        with pytest.raises(BadAnswer, match="3 numbers"):
            turn.game.write(bad)


@pytest.mark.parametrize("seed", range(10))
def test_saving_at_every_prompt_changes_nothing(seed):
    story, setup = episode(TOWN.replace("# Kill\n## Dawn", "## Dawn `deadline`")), {"players": ["Ann", "Bo"]}

    def reloaded(game):
        game.view()
        return Game.load(story, "slayer", game.snapshot())

    told, game = random_game(story, seed, stock_cast(), **setup)
    assert (isinstance(told[-1], End), game.state.day) == (True, 12)
    assert random_game(story, seed, stock_cast(), reloaded, **setup)[0] == told


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("site safety", "site saftey", "Did you mean safety"),
        ("challenge 3", "challenge 4", "out of range"),
        ("dispatch: true", "", "Only a dispatch game"),
        ("dispatch: true", "dispatch: {risks: [1, 2]}", "three values"),
        ("{band(safety)}", '`if band(safety) == "god"` Good.\n\n', "Did you mean good"),
    ],
)
def test_mistakes_are_reported(old, new, said):
    with pytest.raises(Refused, match=said):
        episode(TOWN.replace(old, new))


def test_the_example_in_the_docs_plays():
    page = (Path(__file__).parents[3] / "docs" / "dispatch.md").read_text(encoding="utf-8")
    assert random_game(episode(re.search("```markdown\n(.*?)```", page, re.S)[1]), 1)[1].state.outcome == "victory"


def test_an_episodes_own_terms_are_the_ones_played():
    turn = Turn(TOWN.replace("dispatch: true", "dispatch: {costs: [60]}")).play("70 50 21", "12 60", "14")
    assert turn["Val"].resolve == 40


def test_a_site_for_one_role_is_closed_to_the_rest_but_not_to_the_backup():
    def may_go(name):
        turn = Turn(TOWN.replace("challenge 2`", "challenge 2 for slayer`"))
        turn.pick(f"member:{name}")
        return "site:lock" in [option.id for option in turn.game.prompt.options]

    assert [may_go(name) for name in ("Val", "Okafor", "Al")] == [True, True, False]


def test_resolve_above_a_hundred_is_still_fine():
    town = TOWN.replace("dispatch: true", "dispatch: {resolve: 200}").replace("\nFog.", "\n{band(slayer)}")
    assert "fine" in [getattr(event, "text", "") for event in Turn(town).game.events]
