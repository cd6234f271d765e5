"""The small print of "Between episodes" in docs/seasons.md."""

import pytest

from rules.slayer import RULESET
from runner.text.render import words
from tests.engine.season.fixtures import Table, season
from tests.engine.season.test_series import spender
from tests.rules.arena import LoadedTable, person

GROWTH, MORALE = RULESET.growth, RULESET.morale
LONG = "title: Long\nredemption: wake.md\nepisodes: [pilot.md, parade.md, finale.md]"


def onward(table):
    return table.pick("Win", "Zoë", "Bo")


def doomed(tmp_path):
    """At the start of a whole episode in Doom."""
    table = Table(season(tmp_path, LONG))
    table.member("Val").gloom = 3
    return onward(table)


@pytest.mark.parametrize("lifted", [False, True])
def test_a_rogue_is_back_even_after_a_defeat_and_in_doom_unless_it_lifted(tmp_path, lifted):
    table = onward(doomed(tmp_path))
    assert table.game.episode.title == "Wake"
    if lifted:
        MORALE.cheer(LoadedTable(), table.member("Val"))
    val = table.pick("Lose", "Okafor", "Bo").member("Val")
    assert (table.game.episode.title, val.rogue, val.doom) == ("Finale", False, not lifted)


def test_a_doom_that_lifts_and_comes_back_is_not_a_whole_episode_of_it(tmp_path):
    table = doomed(tmp_path)
    MORALE.cheer(LoadedTable(), table.member("Val"))
    table.member("Val").gloom = 3
    assert onward(table).rolls("Val") == []


def test_the_point_can_go_by_lot(tmp_path):
    table = Table(season(tmp_path)).pick("Win", "Draw lots")
    assert sorted(member.points for member in table.state.cast) == [0, 0, 0, 1]
    assert table.member("Val").points == 0


def test_a_tied_ballot_goes_to_the_first_vote_cast(tmp_path):
    for first, second in (("Bo", "Zoë"), ("Zoë", "Bo")):
        table = Table(season(tmp_path), players=["Ann", "Ben"]).pick("Win", "Hold a secret", first, second)
        assert (table.member(first).points, table.member(second).points) == (1, 0)


def test_a_step_can_be_down(tmp_path):
    bo = spender(tmp_path, "Bo", 3).pick("Lower", "Luck to Mediocre").member("Bo")
    assert (bo.attributes["luck"], bo.points) == (-1, 0)


def offered(member):
    return {words(offer.label): offer for offer in GROWTH.offers(member, [member], ["chess"])}


def test_steps_stop_at_terrible_and_for_all_but_the_slayers_buff_at_superb():
    al = person("Al", points=3, buff="Superb", luck="Terrible")
    assert [label for label in offered(al) if label.startswith(("Buff", "Luck"))] == ["Luck to Poor", "Buff to Great"]
    assert "Brains to Superb+1" not in offered(person("Val", "slayer", points=9, brains="Superb"))


def test_superb_plus_two_costs_five():
    val = person("Val", "slayer", points=6, buff="Superb+1")
    GROWTH.buy(val, offered(val)["Buff to Superb+2"])
    assert (val.attributes["buff"], val.points) == (5, 1)


@pytest.mark.parametrize(("points", "gloom", "spends"), [(3, 0, True), (2, 0, False), (3, 1, False)])
def test_spending_takes_three_points_and_no_gloom(points, gloom, spends):
    assert bool(offered(person("Val", "slayer", points=points, gloom=gloom))) == spends


def test_the_slayers_new_skill_replaces_her_one():
    val = person("Val", "slayer", points=3, skills=("darts",))
    [chess] = [offer for label, offer in offered(val).items() if "chess" in label]
    GROWTH.buy(val, chess)
    assert (val.skills, val.points) == (("chess",), 0)


@pytest.mark.parametrize(("superb", "raised"), [(0, ["buff"]), (1, ["brains"]), (6, [])])
def test_the_computer_raises_the_first_attribute_that_it_can(tmp_path, superb, raised):
    table = Table(season(tmp_path))
    bo = table.member("Bo")
    before = bo.attributes = bo.attributes | dict.fromkeys(list(bo.attributes)[:superb], 3)
    bo.points, bo.computer, bo.seat = 3, True, ""
    after = onward(table).member("Bo").attributes
    assert {name: after[name] - level for name, level in before.items() if after[name] != level} == dict.fromkeys(
        raised, 1
    )


def test_gloom_carries_over_and_items_spells_and_lost_sleep_do_not(tmp_path):
    table = Table(season(tmp_path))
    table.member("Val").gloom = table.member("Bo").sleepless = 2
    table.state.case.items.append("sword")
    table.state.case.found.append("ward")
    case = onward(table).state.case
    assert (table.member("Val").gloom, table.member("Bo").sleepless, case.items, case.found) == (2, 0, ["stake"], [])


@pytest.mark.parametrize("name", ["Val", "Okafor"])
def test_a_dead_slayer_or_watcher_is_back_crippled_for_an_episode(tmp_path, name):
    table = Table(season(tmp_path))
    table.member(name).away = "dead"
    back = onward(table).member(name)
    assert (back.away, back.deal, bool(back.crippled)) == ("", "", True)
    assert not onward(table).member(name).crippled


def test_training_resumes_once_the_watcher_is_back(tmp_path):
    table = Table(season(tmp_path))
    table.member("Okafor").away = "away"
    assert len(onward(onward(table)).rolls("Okafor")) == 2  # the first episode's and the third's


@pytest.mark.parametrize(("day", "later"), [(6, 7), (7, 8), (30, 3)])
def test_a_long_episode_puts_the_next_off_to_the_day_after(tmp_path, day, later):
    table = Table(season(tmp_path))
    moon, table.state.day = table.state.series.moon, day
    assert (onward(table).state.series.moon - moon) % 28 == later


@pytest.mark.parametrize(("magic", "away"), [(0, ""), (-1, "away")])
def test_the_soul_is_tried_for_as_an_episode_starts(tmp_path, magic, away):
    table = Table(season(tmp_path))
    table.member("Bo").deal = "cursed_vampire"
    assert table.pick("Win", Bo=-2).member("Bo").away
    assert table.pick("Zoë").pick("Bo", Okafor=magic).member("Bo").away == away


def test_a_search_is_renewed_and_four_days_unfed_are_added_with_each_episode(tmp_path):
    table = Table(season(tmp_path))
    table.member("Zoë").deal, table.member("Zoë").has_looked = "werewolf", True
    table.member("Bo").deal, table.member("Bo").unfed = "muzzled_vampire", 3
    assert onward(table).member("Bo").injuries == 1
    assert "Follow the monster's scent" in table.pick("Play on").labels
