from copy import copy

import pytest

from rules.rolls import Challenge
from rules.slayer import RULESET
from tests.rules.arena import LoadedTable, duel, fight_round, foe, person

MORALE = RULESET.morale


@pytest.fixture
def cast():
    return [person("Val", "slayer"), person("W", "watcher"), person("Al"), person("Bo", sosh="Superb", sweetheart=True)]


def penalty(cast, attribute, **kind):
    return sum(each.value for each in RULESET.test(cast[0], Challenge(attribute, 0, **kind), cast).modifiers)


def test_failing_tude_gives_a_point_and_three_are_doom(cast):
    MORALE.shake(LoadedTable(), cast, 0, "")
    assert MORALE.state(cast[0]) == (0, False)
    states = [(MORALE.shake(LoadedTable({"gloom": -4}), cast, 0, ""), MORALE.state(cast[0]))[1] for _ in range(4)]
    assert states == [(1, False), (2, False), (3, True), (3, True)]


def test_gloom_weighs_on_buff_tude_and_sosh(cast):
    cast[0].gloom = 2
    assert [penalty(cast, name) for name in ("buff", "tude", "sosh", "brains", "magic", "luck")] == [
        -2,
        -2,
        -2,
        0,
        0,
        0,
    ]


def test_doom(cast):
    val = cast[0]
    val.gloom = 2
    MORALE.shake(LoadedTable(), cast, 0, "rex")
    assert [penalty(cast, name) for name in ("buff", "tude", "sosh")] == [0, 0, -3]
    assert penalty(cast, "tude", against="rex") == -3
    assert RULESET.test(val, Challenge("sosh", -3, with_friend=True), cast).foregone is False
    for name, result in [("Rex", "Terrible"), ("Other", "Fair")]:
        assert fight_round(duel(copy(val), foe(name)))[0].results()["Val"] == result


def test_a_heart_to_heart_meets_her_unmodified_tude_and_clears_it_all(cast):
    cast[0].gloom = 2
    assert MORALE.comfort(LoadedTable({"reach": -1}), cast, cast[2]) == "fail"
    assert MORALE.comfort(LoadedTable(), cast, cast[2]) == "pass"
    assert cast[0].gloom == 0


def test_her_sweetheart_always_fails_and_the_watcher_goes_last(cast):
    _, watcher, al, bo = cast
    cast[0].gloom = 1
    assert MORALE.comfort_odds(cast, bo) == 0
    assert MORALE.comfort(LoadedTable({"reach": 4}), cast, bo) == "fail"
    assert MORALE.comforters(cast) == [al, bo]
    MORALE.comfort(LoadedTable({"reach": -1}), cast, al)
    assert watcher in MORALE.comforters(cast)


def test_talking_down_doom(cast):
    val, _, al, _ = cast
    val.gloom = 3
    assert MORALE.comfort_odds(cast, al) == pytest.approx(5 / 81 * 50 / 81)
    assert MORALE.comfort(LoadedTable({"reach": 2}), cast, al) == "fail"
    assert MORALE.comfort(LoadedTable({"reach": 3, "hold out": 1}), cast, al) == "backlash"
    assert al not in MORALE.comforters(cast)
    val.barred = ()
    assert MORALE.comfort(LoadedTable({"reach": 3}), cast, al) == "pass"
    assert MORALE.state(val) == (0, False)
