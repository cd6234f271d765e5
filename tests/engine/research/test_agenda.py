"""Leads that come and go, the limit on them, and nights with troubles."""

import pytest

from runner.engine.events import Note
from runner.script.compile import compiler
from tests.harness import Play, opened

EPISODE = """
---
title: T
days: 3
{front}
---
# Meet
## Start
Hello.
# Research
## Van `lead` `until 1`
{{actor}} at the van.
## Shop `lead`
{{actor}} at the shop.
## Pond `lead` `until 2`
{{actor}} at the pond.
## Fair `lead` `from 2` `until 2`
{{actor}} at the fair.
## Weir `trouble 2`
{{actor}} at the weir.
## Mill `trouble 2`
{{actor}} at the mill.
## Never `trouble 1` `if day == 3`
Never.
## Quiet `patrol`
Quiet.
## Later `patrol`
Later.
# Kill
## Lair
`end victory`
"""


def town(front="", **setup):
    return Play(EPISODE.format(front=front), **setup)


def open_jobs(play):
    return [option.label for option in play.prompt.options if option.id.startswith("job:")]


def jobs(play):
    return {option.who: option.task for option in play.prompt.options if option.control == "member"}


def gone_cold(play):
    return [event.text for event in play.events if isinstance(event, Note) and "cold" in event.text]


def until(play, day, phase):
    while (play.state.day, play.state.phase) != (day, phase):
        play.pick("go")
    return play


def test_a_lead_is_offered_only_on_its_days():
    play = town()
    assert open_jobs(play) == ["Van", "Shop", "Pond"]
    assert open_jobs(until(play, 2, "day")) == ["Shop", "Pond", "Fair"]
    assert open_jobs(until(play, 3, "day")) == ["Shop"]


def test_each_lead_left_to_go_cold_is_named_once():
    play = until(town().pick("Pond", "Bo"), 2, "day")
    assert ["Van" in line for line in gone_cold(play)] == [True]
    assert ["Fair" in line for line in gone_cold(until(play, 3, "day"))] == [False, True]


def test_with_no_limit_every_lead_can_be_followed():
    play = town().pick("Van", "Bo", "Shop", "Zoë", "Pond", "Val", "go")
    assert {"Bo at the van.", "Zoë at the shop.", "Val at the pond."} <= set(play.prose)


def test_one_lead_too_many_takes_the_place_of_another():
    play = town("leads_a_day: 2")
    assert "time for 2 leads" in play.prompt.question
    play.pick("Van", "Bo", "Shop", "Zoë", "Pond")
    assert play.labels == ["Van", "Shop", "Leave things as they are"]
    assert open_jobs(play.pick("Leave")) == ["Pond"]
    assert jobs(play.pick("Pond", "Van"))["Bo"] == "Pond"
    assert open_jobs(play) == ["Van"]


def test_the_limit_holds_in_a_members_own_list():
    play = town("leads_a_day: 1").pick("Van", "Bo", "member:Bo", "Shop")
    assert jobs(play)["Bo"] == "Shop"  # he was alone on the other, so nothing needs asking
    assert jobs(play.pick("member:Zoë", "Shop"))["Zoë"] == "Shop"
    play.pick("member:Val", "Pond", "Shop")
    assert [name for name, job in jobs(play).items() if job != "Take the day off"] == ["Val"]


def test_a_player_whose_lead_is_dropped_plans_again():
    play = town("leads_a_day: 1", players=["Ann", "Cy"]).pick("Van", "Bo", "go")
    assert play.prompt.seat == "Cy"
    play.pick("Shop", "Van", "Zoë", "go")
    assert (play.prompt.seat, play.state.phase) == ("Ann", "day")


def test_troubles_replace_the_patrol_and_the_slayer_takes_the_first():
    play = until(town(), 2, "night")
    assert "Quiet." in play.prose  # night 1's trouble was guarded, so that was an ordinary night
    assert (jobs(play)["Val"], open_jobs(play)) == ("Weir", ["Mill"])
    assert play.option("go").detail == "nobody is going to “Mill”"
    play.pick("go")
    assert play.prose[-1] == "Val at the weir."
    assert play.state.story.vars["victims"] == 0


def test_ignoring_every_trouble_costs_no_stock_victim():
    play = until(town(), 2, "night").pick("member:Val", "rest", "go")
    assert (play.prose[-1], play.state.story.vars["victims"]) == ("Quiet.", 0)


def test_troubles_play_in_file_order_with_the_slayer_as_actor():
    play = until(town(), 2, "night").pick("Mill", "Everyone", "Weir", "Bo", "go")
    assert play.prose[-2:] == ["Bo at the weir.", "Val at the mill."]


@pytest.mark.parametrize(
    ("heading", "front", "code", "said"),
    [
        ("`lead` `until`", "", "bad-tag", "needs its day"),
        ("`lead` `until day 2`", "", "bad-tag", "plain number"),
        ("`lead` `until 0`", "", "past-limit", "out of range"),
        ("`lead` `from two`", "", "bad-value", "not a whole number"),
        ("`lead until 2`", "", "bad-tag", "does not belong"),
        ("`lead` `from 1 until 2`", "", "bad-tag", "does not belong"),
        ("`lead` `until 1` `from 2`", "", "bad-tag", "before it is offered"),
        ("`lead` `until 1` `until 2`", "", "bad-tag", "already has"),
        ("`until 2`", "", "bad-tag", "only with `lead`"),
        ("`trouble 1` `until 2`", "", "bad-tag", "only with `lead`"),
        ("`trouble`", "", "bad-tag", "needs its night"),
        ("`trouble 2 if day > 1`", "", "bad-tag", "does not belong"),
        ("`trouble 4`", "", "unreachable", "No game reaches"),
        ("`lead` `from 4`", "", "unreachable", "No game reaches"),
        ("`lead`", "leads_a_day: 0", "past-limit", "out of range"),
        ("`site intel`", "leads_a_day: 2\ndispatch: true", "bad-value", "has no leads"),
    ],
)
def test_a_first_uses_mistakes_are_reported(heading, front, code, said):
    text = (
        f"---\ntitle: T\n{front}\n---\n# Meet\n## A\nHi.\n# Research\n## B {heading}\nB.\n# Kill\n## C\n`end victory`"
    )
    (fault,) = opened(text, ".md", compiler.load)[1]
    assert fault.code == code
    assert said in fault.message


def test_in_a_mystery_a_lead_keeps_its_row_so_that_no_key_moves():
    play = town("mystery: {who: {ask: Who, answers: {ann: Ann, ben: Ben}}}")
    before = [option.id for option in play.prompt.options]
    play.pick("job:lead:van", "Bo", "job:lead:van", "Zoë")
    assert [option.id for option in play.prompt.options] == before
    assert next(each.detail for each in play.prompt.options if each.id == "job:lead:van") == "Zoë and Bo are going"
