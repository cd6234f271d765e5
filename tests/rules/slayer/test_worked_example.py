"""Valerie against Mongo, Biff and Bort: the seven rounds in Gentry's rules, with his results."""

from rules.slayer import RULESET
from tests.rules.arena import PLANK, STAKE, LoadedTable, arena, fight_round, foe, order, person


def test_the_seven_rounds():
    val = person("Val", "slayer", buff="Superb")
    mongo, biff, bort = foe("Mongo", buff="Great"), foe("Biff", buff="Good"), foe("Bort", buff="Superb", weapon=PLANK)
    fight = arena([val], [mongo])

    order(fight, mongo, "fight", val)
    table = LoadedTable({"sneak": 1, "Mongo": -2})
    [tackle] = RULESET.combat.drop(table, fight, [mongo])
    assert (table.results()["Mongo"], tackle.effect) == ("Fair", "scratch")

    order(fight, val, "fight", mongo)
    table, blows = fight_round(fight, {"Val": 2})
    assert table.results() == {"Val": "Superb+2", "Mongo": "Great"}
    assert blows == {("Val", "Mongo"): "stunned"}

    fight.foes += [biff, bort]
    order(fight, biff, "fight", val)
    order(fight, bort, "fight", val)
    order(fight, val, "fight", biff, STAKE, "finish")
    table, blows = fight_round(fight, {"Val": 3, "Biff": -1, "Bort": 2, "finish Val": -1})
    assert table.results() == {
        "Val": "Superb+3",
        "Mongo": "Good",
        "Biff": "Fair",
        "Bort": "Superb+3",
        "finish Val": "Great",
    }
    assert blows == {("Val", "Biff"): "destroyed"}

    order(fight, val, "fight", mongo, STAKE, "finish")
    table, blows = fight_round(fight, {"Mongo": -2, "Bort": -2})
    assert table.results() == {"Val": "Superb", "Mongo": "Fair", "Bort": "Great", "finish Val": "Superb"}
    assert blows == {("Val", "Mongo"): "destroyed"}

    order(fight, val, "fight", bort, STAKE, "disarm")
    table, blows = fight_round(fight, {"Val": 2, "Bort": -2})
    assert table.results() == {"Val": "Superb+2", "Bort": "Great"}
    assert blows == {("Val", "Bort"): "disarmed"}
    assert not bort.combat.stunned

    order(fight, bort, "fetch")
    table, blows = fight_round(fight, {"Val": -1, "Bort": 1})
    assert table.results() == {"Val": "Great", "Bort": "Good"}
    assert table.rolls["Bort"].trait == "luck"
    assert (bort.combat.weapon, bort.combat.dropped) == (None, PLANK)

    order(fight, bort, "run")
    table, blows = fight_round(fight, {"Val": -2, "Bort": 2})
    assert table.results() == {"Val": "Good", "Bort": "Great"}
    assert fight.outcome() == "escaped"
    assert val.injuries == 0
