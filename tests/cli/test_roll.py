import json

import pytest

from tests.authoring.desk import run


@pytest.mark.parametrize(
    ("dice", "lowest", "ways"),
    [("4dF+1", -3, [1, 4, 10, 16, 19, 16, 10, 4, 1]), ("2d6", 2, [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]), ("d1-1", 0, [1])],
)
def test_the_odds_are_exact(dice, lowest, ways):
    rows = json.loads(run("roll", dice, "--odds", "--json"))
    assert [(row["total"], row["chance"]) for row in rows] == [(n, w / sum(ways)) for n, w in enumerate(ways, lowest)]
    assert (rows[0]["at_least"], rows[-1]["at_least"]) == (1, 1 / sum(ways))


def test_a_roll_adds_up_and_follows_its_seed():
    rolled = json.loads(run("roll", "20d6", "+", "1", "--seed", 4, "--json"))
    assert (len(rolled["dice"]), rolled["total"]) == (20, sum(rolled["dice"]) + 1)
    assert run("roll", "20d6+1", "--seed", 4) == f"[{' '.join(map(str, rolled['dice']))}] +1 = {rolled['total']}\n"


def test_fudge_dice_are_read_on_the_ladder():
    assert "2 (Great)" in run("roll", "4dF", "--odds")


@pytest.mark.parametrize("dice", ["banana", "0d6", "101d6"])
def test_bad_dice_are_a_usage_error(dice):
    run("roll", dice, status=2)
