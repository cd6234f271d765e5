import pytest

from runner.engine.effects import RulesAccess
from runner.engine.game import Game, Setup
from tests.harness import Play, overdue, stock_cast

EPISODE = """
---
title: T
monster: beast
days: {days}
npcs: {{beast: {{kind: demon, rarity: {rarity}}}, rat: {{minion: true}}}}
spells: {{ban: {{name: the Ban, against_monster: true}}}}
{front}
---
# Meet
## Start
{meet}
# Research
## First `clue`
{{actor}} found the first.
## Guarded `clue` `if has(sword)`
{{actor}} found the guarded one.
## Second `clue`
{{actor}} found the second.
## The Ban `spell ban`
{{actor}} has the Ban.
## Ask around `lead`
{{actor}} asks. {{skill(computers): Online.}} `give sword`
## Drains `patrol` `if day == 1`
`fight rat`
## Quiet `patrol` `if day == 2`
Quiet.
## Quieter `patrol`
Quieter.
## Morning `dawn 2`
Day {{day}}, {{days_left}} left.
## Roof `talk`
{{actor}} climbs up.
## Late `deadline`
Too late.
# Kill
## Lair
- `once` Shout `repeat`
- Leave `retreat`
- Win `end victory`
"""


def research(meet="Hello.", days=5, rarity="ordinary", front="", **dice):
    return Play(EPISODE.format(meet=meet, days=days, rarity=rarity, front=front), **dice)


def unwatched_night(play, **dice):
    return play.pick("member:Val", "rest", "go", **dice)


@pytest.mark.parametrize(
    ("meet", "difficulty"), [("Hi.", 3), ("`learn sighting`", 2), ("`learn warmer`", 1), ("`learn common`", 0)]
)
def test_difficulty_follows_what_the_gang_knows(meet, difficulty):
    assert research(meet).pick("go").rolls("Zoë")[0].difficulty == difficulty


def test_fighting_the_monster_is_a_sighting():
    assert research("`fight beast for 1 rounds`").pick("go", "go").rolls("Zoë")[-1].difficulty == 2


@pytest.mark.parametrize(("rarity", "penalty"), [("ordinary", 0), ("rare", -1), ("mastermind", -2)])
def test_the_roll_takes_rarity_and_the_library(rarity, penalty):
    play = research(rarity=rarity).pick("go")
    assert (sum(play.modifiers("Okafor").values()), sum(play.modifiers("Bo").values())) == (penalty, penalty - 1)


def test_without_the_watcher_everyone_is_at_minus_two():
    assert research().pick("member:Okafor", "rest", "go").modifiers("Bo") == {"no guide": -2}


def test_no_library_no_research():
    assert not any("Read" in label for label in research(front="library: has(sword)").labels)


def test_the_planner_gives_the_teams_exact_chance():
    # Against Superb: the Watcher needs a level roll, and three Fair readers at -1 each need +4.
    assert research().option("go").odds == pytest.approx(1 - 31 / 81 * (80 / 81) ** 3)


def test_the_highest_pass_finds_one_clue_and_the_next_open_one_comes_next():
    play = research("`learn common`").pick("go", Okafor=-2, Bo=4)
    assert play.prose == ["Bo found the first."]
    assert unwatched_night(play).pick("go").prose[-1] == "Okafor found the second."


def test_only_a_pass_shows_that_the_clues_have_run_out():
    play = research()
    for total in (0, 0, -1):
        unwatched_night(play.pick("go", Okafor=total))
    assert "Okafor: Read up on the monster" in play.labels
    unwatched_night(play.pick("go"))
    assert not any("Read" in label for label in play.labels)


def test_a_spell_against_the_monster_waits_for_warmer_and_is_recalled_once():
    assert not any("Ban" in label for label in research("`learn sighting`").labels)
    play = research("`learn warmer`", Okafor=[0, 1]).pick("job:spell:ban", "everyone", "go", Okafor=-3)
    assert play.rolls("Okafor")[-1].difficulty == 1  # Magic came up Great
    assert unwatched_night(play).pick("go").prose[-1] == "Okafor has the Ban."
    assert [roll.trait for roll in play.rolls("Okafor")].count("magic") == 1


def test_a_lead_plays_once_with_whoever_went():
    play = research().pick("Ask around", "member:Bo", "go", Okafor=-1)
    assert play.prose == ["Hello.", "Bo asks."]
    assert not any("Ask around" in label for label in unwatched_night(play).labels)


def test_the_planner_remembers_yesterday():
    play = unwatched_night(research().pick("member:Bo", "rest", "go"))
    assert "Bo: Take the day off" in play.labels
    assert "Val: Sleep" in play.pick("go").labels


def test_sleepless_nights_add_up_and_the_third_needs_tude():
    play = research(days=9).pick("member:Okafor", "rest", "go", "member:Val", "rest", "member:Bo", "read", "go")
    assert "no sleep" not in play.modifiers("Bo")
    assert play.pick("go").modifiers("Bo")["no sleep"] == -1
    assert play.pick("go", "go").modifiers("Bo")["no sleep"] == -2
    assert play.pick("go", Bo=-1).rolls("Bo")[-1].trait == "tude"
    assert "no sleep" not in play.pick("go").modifiers("Bo")


def test_an_unguarded_night_costs_a_victim_and_only_the_first_tests_gloom():
    play = unwatched_night(research().pick("go"), Val=-4)
    assert (play.state.story.vars["victims"], play.member("Val").gloom) == (1, 1)
    play.pick("go", "go", Val=[0, -4])
    assert (play.state.story.vars["victims"], play.member("Val").gloom) == (2, 1)


@pytest.mark.parametrize(("order", "victims"), [("go", 0), ("run", 1)])
def test_a_patrol_that_flees_saves_nobody(order, victims):
    assert research().pick("go", "go", order).state.story.vars["victims"] == victims


def test_a_patrol_meets_stock_trouble_when_the_scenes_run_out():
    play = research().pick("go", "go", "go", *["go"] * 5)  # night 4 has nothing to decide
    assert (play.prompt.kind, play.state.day) == ("fight", 4)


def test_one_friend_a_day_can_talk_and_never_the_slayer():
    play = research("`gloom Superb+1`").pick("job:talk")
    assert play.labels == ["Zoë", "Bo", "Nobody, after all"]
    play.pick("Bo", "member:Zoë", "talk")
    assert [label for label in play.labels if "Talk" in label] == ["Zoë: Talk to Val"]
    play.pick("go", Zoë=1, Okafor=-1)
    assert (play.prose, play.member("Val").gloom) == (["Zoë climbs up."], 0)


def test_an_episode_may_ask_a_friend_to_notice_first():
    play = research("`gloom Superb+1`", front="notice: Superb").pick("job:talk", "Zoë")
    assert play.option("member:Zoë").odds == pytest.approx((31 / 81) ** 2)
    assert play.pick("go", Okafor=-1).prose == []


def test_dawn_and_deadline():
    play = research(days=2).pick("go", "go", "go", "go", "go", Okafor=[-1, -1])
    assert play.prose[1:] == ["Day 2, 0 left.", "Quiet.", "Too late."]
    assert play.state.phase == "kill"


def test_a_retreat_costs_a_day_restores_once_choices_and_on_the_last_day_is_defeat():
    play = research(days=2).pick("showdown", "Shout", "Leave")
    assert (play.state.phase, play.state.day) == ("day", 2)
    assert "Shout" in play.pick("showdown").labels
    assert play.pick("Leave").events[-1].outcome == "defeat"


def test_a_search_that_ends_after_all_is_known_teaches_nothing():
    game = Game.start(overdue(), Setup(cast=stock_cast(), seed=1))
    game.arrange("learn common")
    RulesAccess(game._ctx).learn()
    assert game.state.case.knowledge == 3


def test_with_no_research_to_go_back_to_a_retreat_still_costs_a_day():
    kill = "# Kill\n## Lair\nDay {day}.\n\n- Leave `retreat`\n- Win `end victory`"
    play = Play(f"---\ntitle: T\ndays: 2\n---\n# Meet\n## Start\nHello.\n{kill}").pick("Leave", "Leave", "Leave")
    assert (play.prose[1:], play.state.outcome) == (["Day 0.", "Day 1.", "Day 2."], "defeat")


@pytest.mark.parametrize(
    ("answers", "act"), [("yes", "kill"), ("no", "day"), ("no yes no", "day"), ("no yes yes", "kill")]
)
def test_the_showdown_needs_more_than_half_of_the_table(answers, act):
    players = ["Ann", "Cy", "Di", "Ed"][: len(answers.split()) + 1]
    assert research(players=players).pick("showdown", *answers.split()).state.phase == act


def test_the_planner_promises_a_pass_whether_or_not_a_clue_is_left():
    play = research()
    first = play.option("go")
    play.pick("go", "member:Val", "rest", "go", "go", "member:Val", "rest", "go")
    assert len(play.state.case.clues) == 2
    assert (play.option("go").odds, play.option("go").odds_of) == (first.odds, first.odds_of)
    assert "clue" not in first.odds_of
