from copy import deepcopy
from itertools import product

import pytest

from rules.characters import Order
from rules.combat import orders, tactics
from rules.slayer import RULESET
from tests.rules.arena import (
    CHAIR_LEG,
    CROSS,
    CROSSBOW,
    PISTOL,
    PLANK,
    STAKE,
    SWORD,
    TORCH,
    LoadedTable,
    arena,
    duel,
    fight_round,
    foe,
    order,
    person,
)

WAYS = dict(zip(range(-4, 5), (1, 4, 10, 16, 19, 16, 10, 4, 1), strict=True))


def by(degree, winner="Al", loser="Rex"):
    """Totals that part two equal fighters by this much."""
    return {winner: (degree + 1) // 2, loser: -(degree // 2)}


@pytest.mark.parametrize(
    ("degree", "effect"),
    list(enumerate([None, "scratch", "scratch", "stunned", "stunned", "injured", "injured", "down", "down"])),
)
def test_the_damage_table(degree, effect):
    _, blows = fight_round(duel(person("Al"), foe("Rex", "demon")), by(degree))
    assert blows.get(("Al", "Rex")) == effect


def test_a_stun_lasts_one_round():
    fight = duel(person("Al"), foe("Rex"))
    fight_round(fight, by(3))
    assert [fight_round(fight)[0].results()["Rex"] for _ in range(2)] == ["Mediocre", "Fair"]


def test_injuries_add_up_and_the_third_takes_out():
    rex = foe("Rex")
    fight = duel(person("Al"), rex)
    fight_round(fight, by(5))
    fight_round(fight, by(4))
    table, blows = fight_round(fight, by(3))
    assert table.results()["Rex"] == "Terrible"  # Fair, -1 on the dice, -2
    assert (blows["Al", "Rex"], fight.outcome()) == ("down", "won")


def test_one_blow_of_seven_cripples_and_outlasts_the_fight():
    al = person("Al")
    fight_round(duel(al, foe("Rex")), by(7, "Rex", "Al"))
    RULESET.combat.recover(al)
    al.combat.out = ""
    assert fight_round(duel(al, foe("Rex")))[0].results()["Al"] == "Poor"


def test_injuries_clear_with_the_fight():
    al = person("Al")
    fight_round(duel(al, foe("Rex")), by(5, "Rex", "Al"))
    RULESET.combat.recover(al)
    assert fight_round(duel(al, foe("Rex")))[0].results()["Al"] == "Fair"


@pytest.mark.parametrize(("weapon", "result"), [(PLANK, "Good"), (STAKE, "Fair")])
def test_only_a_big_weapon_helps(weapon, result):
    assert fight_round(duel(person("Al"), foe("Rex"), weapon))[0].results()["Al"] == result


def test_a_dodged_free_shot_gets_the_weapon_back():
    al = person("Al", dropped=PLANK)
    fight_round(duel(al, foe("Rex"), action="fetch"))
    assert (al.combat.weapon, al.combat.dropped) == (PLANK, None)


@pytest.mark.parametrize(("role", "result"), [("scooby", "Poor"), ("slayer", "Fair")])
def test_ganging_up(role, result):
    al, foes = person("Al", role), [foe(name) for name in ("A", "B", "C")]
    fight = arena([al], foes)
    order(fight, al, "fight", foes[0])
    for each in foes:
        order(fight, each, "fight", al)
    table, blows = fight_round(fight, {"A": 1, "B": 1, "C": -4})
    assert table.results()["Al"] == result
    assert set(blows) == {("A", "Al"), ("B", "Al"), ("Al", "C")}


def test_the_outnumbered_hit_one_chosen_after_the_rolls():
    al, foes = person("Al", "slayer"), [foe("A", "demon"), foe("B", "demon")]
    fight = arena([al], foes)
    fight.ask_openings = True
    order(fight, al, "fight", foes[0])
    for each in foes:
        order(fight, each, "fight", al)
    assert fight_round(fight, {"Al": 1}, {"target Al": "B"})[1] == {("Al", "B"): "scratch"}


def test_three_at_most_reach_one_foe():
    gang, rex = [person(name, buff="Great") for name in "ABCDE"], foe("Rex")
    fight = arena(gang, [rex])
    tactics.declare(RULESET, fight)
    assert len(fight.attackers(rex)) == 3
    assert orders.attacks(fight, gang[-1], rex, [STAKE]) == []


def test_dodging_rolls_luck_without_penalty_and_does_no_harm():
    al, foes = person("Al", luck="Good"), [foe("A"), foe("B")]
    fight = arena([al], foes)
    order(fight, al, "dodge")
    for each in foes:
        order(fight, each, "fight", al)
    table, blows = fight_round(fight, {"A": 1, "B": -4})
    assert (table.results()["Al"], blows) == ("Good", {})


@pytest.mark.parametrize(("degree", "outcome"), [(2, "fled"), (3, None)])
def test_a_runner_gets_away_unless_stunned(degree, outcome):
    fight = duel(person("Al"), foe("Rex"), action="run")
    fight_round(fight, by(degree, "Rex", "Al"))
    assert fight.outcome() == outcome


def test_a_tie_for_the_drop_changes_nothing():
    al, rex = person("Al"), foe("Rex")
    assert RULESET.combat.drop(LoadedTable(), duel(al, rex), [al]) is None


def test_each_side_rolls_its_best_luck_for_the_drop():
    gang, rex = [person("Al"), person("Bo", luck="Great")], foe("Rex", "demon")
    fight = arena(gang, [rex])
    order(fight, gang[0], "fight", rex)
    table = LoadedTable({"Al": 1})
    assert [blow.effect for blow in RULESET.combat.drop(table, fight, gang)] == ["stunned"]  # Good against Poor
    assert [roll.who for roll in table.rolls.values()][:2] == ["Bo", "Rex"]


@pytest.mark.parametrize(
    ("skills", "action", "shot", "luck", "effect"),
    [
        (("Firearms",), "shoot", 0, -3, "stunned"),  # Good against Fair: a scratch, one row worse
        (("Firearms",), "shoot", 2, 0, "injured"),
        (("Firearms",), "shoot", 0, 1, None),  # a tie with the dodge
        (("Firearms",), "snipe", 1, 0, None),  # a tie with Great
        (("Firearms",), "snipe", 2, 0, "stunned"),
        ((), "shoot", 2, 0, None),  # Poor, +2
    ],
)
def test_guns(skills, action, shot, luck, effect):
    fight = duel(person("Al", buff="Superb", skills=skills), foe("Rex", "human"), PISTOL, action=action)
    assert fight_round(fight, {"shot Al": shot, "Rex": luck})[1].get(("Al", "Rex")) == effect


def test_bullets_at_most_stun_a_vampire():
    fight = duel(person("Al", skills=("firearms",)), foe("Rex"), PISTOL, action="shoot")
    assert fight_round(fight, {"shot Al": 4})[1] == {("Al", "Rex"): "stunned"}


def test_a_crossbow_rolls_buff_and_can_stake():
    fight = duel(person("Al", "slayer", buff="Good"), foe("Rex"), CROSSBOW, "finish", "shoot")
    table, blows = fight_round(fight)
    assert (table.rolls["shot Al"].trait, blows) == ("buff", {("Al", "Rex"): "destroyed"})


@pytest.mark.parametrize(
    ("role", "weapon", "needed"),
    [("slayer", STAKE, 1), ("slayer", CHAIR_LEG, 2), ("scooby", STAKE, 3), ("scooby", CHAIR_LEG, 4)],
)
def test_staking_must_beat_the_vampires_roll_or_miss_altogether(role, weapon, needed):
    for second, effect in ((needed, "destroyed"), (needed - 1, "fumble")):
        rex = foe("Rex")
        _, blows = fight_round(duel(person("Al", role), rex, weapon, "finish"), {"Al": 4, "finish Al": second})
        assert (blows["Al", "Rex"], rex.combat.stunned) == (effect, False)


@pytest.mark.parametrize(("other", "effect"), [(3, "destroyed"), (4, "scratch")])
def test_no_staking_in_a_round_when_stunned(other, effect):
    al, foes = person("Al", "slayer"), [foe("A"), foe("B")]
    fight = arena([al], foes)
    order(fight, al, "fight", foes[0], STAKE, "finish")
    for each in foes:
        order(fight, each, "fight", al)
    assert fight_round(fight, {"Al": 1, "B": other, "finish Al": 4})[1]["Al", "A"] == effect


@pytest.mark.parametrize(
    ("enemy", "weapon", "effect"),
    [
        (foe("Rex"), SWORD, "destroyed"),
        (foe("Rex"), PLANK, "scratch"),
        (foe("Rex", "demon"), STAKE, "scratch"),
        (foe("Rex", "demon", weak_spot="its eye"), None, "destroyed"),
        (foe("Rex", "demon", weak_spot="its eye", instruments=("sword",)), STAKE, "scratch"),
        (foe("Rex", "demon", weak_spot="its eye", instruments=("sword",)), SWORD, "destroyed"),
        (foe("Rex", "demon", weak_spot="its eye", shielded=True), None, "scratch"),
    ],
)
def test_a_weak_spot_needs_the_right_instrument(enemy, weapon, effect):
    fight = duel(person("Al", "slayer"), enemy, weapon, "finish")
    assert fight_round(fight, {"Al": 1, "finish Al": 1})[1]["Al", "Rex"] == effect


def test_a_shield_holds_any_blow_to_a_stun():
    rex = foe("Rex", "demon", shielded=True, minion=True)
    fight_round(duel(person("Al"), rex), by(8))
    assert (rex.combat.stunned, rex.injuries, rex.combat.out) == (True, 0, "")


def test_a_minion_goes_down_when_stunned():
    assert fight_round(duel(person("Al"), foe("Rex", minion=True)), by(3))[1] == {("Al", "Rex"): "down"}


def test_holy_things_injure_on_touch_and_scare_a_fledgling():
    rex = foe("Rex", fledgling=True)
    fight_round(duel(person("Al"), rex, CROSS), {"Al": 1, "holy Rex": -1})
    assert (rex.injuries, rex.combat.order.action) == (1, "run")


def test_fire_is_an_injury_a_round_and_then_ash():
    rex = foe("Rex")
    fight = duel(person("Al"), rex, TORCH)
    fight_round(fight, by(3))
    order(fight, fight.gang[0], "dodge")
    assert [(fight_round(fight), rex.injuries, rex.combat.out)[1:] for _ in range(3)] == [
        (1, ""),
        (2, ""),
        (3, "destroyed"),
    ]


@pytest.mark.parametrize(
    ("enemy", "effect"),
    [
        (foe("Rex", "demon"), "down"),
        (foe("Rex", "demon", monster=True), "injured"),
        (foe("Rex", "vampire", monster=True), "destroyed"),
        (foe("Rex", "demon", monster=True, weak_spot="its eye"), "destroyed"),
    ],
)
def test_a_slayer_point_in_a_fight(enemy, effect):
    val = person("Val", "slayer", points=2)
    fight = duel(val, enemy)
    [(_, surge)] = RULESET.combat.extra_orders(fight, val)
    orders.give(fight, val, surge)
    assert (fight_round(fight, {"Rex": 4})[1], val.points) == ({("Val", "Rex"): effect}, 1)


@pytest.mark.parametrize(("gloom", "shielded"), [(1, False), (0, True)])
def test_no_slayer_point_in_gloom_or_through_a_shield(gloom, shielded):
    val = person("Val", "slayer", points=2, gloom=gloom)
    assert RULESET.combat.extra_orders(duel(val, foe("Rex", shielded=shielded)), val) == []


@pytest.mark.parametrize(
    ("tactic", "injuries", "expected"),
    [
        ("bully", 0, Order("fight", "Al")),
        ("duellist", 0, Order("fight", "Val")),
        ("coward", 1, Order("run")),
        ("wary", 1, Order("fight", "Moose")),
        ("wary", 2, Order("run")),
    ],
)
def test_tactics(tactic, injuries, expected):
    gang = [person("Val", "slayer", buff="Good"), person("Al", buff="Poor"), person("Moose", buff="Great")]
    rex = foe("Rex", tactics=(tactic,), injuries=injuries)
    fight = arena(gang, [rex])
    for member in gang:
        order(fight, member, "dodge")
    tactics.declare_foes(RULESET, fight)
    assert rex.combat.order == expected


@pytest.mark.parametrize(
    ("action", "weapon", "opening", "wanted"),
    [
        ("fight", None, "hurt", {"scratch", "stunned", "injured", "down"}),
        ("fight", STAKE, "finish", {"destroyed", "down"}),
        ("fight", None, "disarm", {"disarmed"}),
        ("run", None, "hurt", {"fled"}),
    ],
)
def test_the_odds_of_an_order_agree_with_every_way_that_the_round_can_fall(action, weapon, opening, wanted):
    val, foes = person("Val", "slayer", buff="Great"), [foe("A", buff="Good", weapon=PLANK), foe("B", buff="Great")]
    fight = arena([val], foes)
    order(fight, val, action, foes[0] if action == "fight" else None, weapon, opening)
    for each in foes:
        order(fight, each, "fight", val)
    ways = 0
    for mine, a, b, second in product(WAYS, WAYS, WAYS, WAYS if opening == "finish" else [0]):
        _, blows = fight_round(deepcopy(fight), {"Val": mine, "A": a, "B": b, "finish Val": second})
        if blows.get(("Val", "A" if action == "fight" else "Val")) in wanted:
            ways += WAYS[mine] * WAYS[a] * WAYS[b] * (WAYS[second] if opening == "finish" else 81)
    assert RULESET.combat.odds(fight, val)[0] == pytest.approx(ways / 81**4)
