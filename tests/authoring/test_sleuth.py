import json
from itertools import combinations, pairwise
from random import Random

import pytest

from rules import RULESETS, ruleset
from runner.authoring.playtest.bots import Careful
from runner.authoring.playtest.sleuth import Sleuth
from runner.authoring.playtest.worth import deals_of
from runner.engine.game import Game, Setup
from runner.saves import catalogue
from runner.script.mystery import Question, deal_number
from tests.authoring.desk import put, run
from tests.authoring.night_bell import BOTH, DUST, GLOVE, NIGHT_BELL, mystery, under
from tests.harness import episode, overdue, stock_cast

SUSPECTS = ("verger", "organist", "curate")


@pytest.fixture
def playtest(tmp_path):
    def playtest(text, *options, runs=30):
        path = put(tmp_path / "bell.md", text)
        return json.loads(run("playtest", path, "--json", "--jobs", 1, "--runs", runs, *options))

    return playtest


def score(found, bot="sleuth"):
    return found["mystery"]["questions"][0]["bots"][bot]


def played(story, seed, bot=Sleuth, **setup):
    """Each answer's id, with the evidence that the gang had when it was given."""
    game = Game.start(story, Setup(cast=stock_cast(), seed=seed, board_odds=False, **setup))
    player, answers = Sleuth(Random(seed), game) if bot is Sleuth else bot(Random(seed)), []
    while prompt := game.unworded_prompt:
        index = player.answer(prompt)
        answers.append(([filed.text for filed in game.state.mystery.evidence], prompt.options[index].id))
        game.choose(index)
    return answers


SOLVABLE = {
    "leads": NIGHT_BELL,
    "the lead that goes cold comes first": mystery(
        f"## The tower `lead`{DUST}\n{DUST.replace('dust', 'mud')}\n## The loft `lead` `until 1`{GLOVE}"
    ),
    "a lead that comes late": mystery(f"## The tower `lead` `from 7`{BOTH}", days=7),
    "two leads in a day": mystery(f"## The tower `lead`{DUST}\n## The loft `lead`{GLOVE}", days=1, leads=2),
    "a lead behind a flag": mystery(f"## The tower `lead` `if tip`{BOTH}\n## The gossip `lead`\n`set tip = true`"),
    "a lead behind two others": mystery(
        f"## The tower `lead` `if has(key)`{BOTH}\n## The mat `lead` `if seen(the-gossip)`\n`give key`\n"
        "## The gossip `lead`\nTry the mat.",
        days=3,
    ),
    "a note that needs another": mystery(
        f"## The tower `lead`{BOTH.replace('r` O', 'r with stick` O').replace('r` T', 'r with stick` T')}\n"
        "## The surgery `lead`\n`note stick` He has a stick."
    ),
    "a room that needs a key first": mystery(
        f"## The tower `lead`\n- `if has(key)` Unlock it{under(BOTH)}- Go home\n## The mat `lead`\n`give key`"
    ),
    "a lead that stays on offer": mystery(f"## The tower `lead` `again`{DUST}\n## The loft `lead`{GLOVE}"),
    "a trouble": mystery(
        f"## The weir `trouble 1`\nWet.\n## The tower `trouble 1`\n"
        f"`if not here(slayer)` `go dark`\n{BOTH}\n## Dark\nDark."
    ),
    "a choice": mystery(meet=f"- Go home\n- Have tea\n- Climb{under(BOTH)}- Wait"),
    "two questions of five": mystery(
        meet="`if asked == 2` `showdown`\n\n`set asked += 1`\n\n- `once` Weather\n- `once` Cricket\n- Nothing\n"
        f"- `once` Stairs{under(DUST)}- `once` Glove{under(GLOVE)}\n`go the square`"
    ),
    "not rushing in": mystery(f"## The tower `lead`{BOTH}", meet="- Rush in `showdown`\n- Guess `theory`\n- Wait"),
    "what to present": mystery(
        meet="`note hat` A hat.\n\n`note rope` A rope.\n\n`give key` `present`\n\n"
        f"- `shown hat` So?\n- `shown rope` Ah.\n{under(BOTH)}- `else` No."
    ),
}


@pytest.mark.parametrize("case", SOLVABLE)
def test_the_sleuth_finds_the_evidence(playtest, case):
    assert score(playtest(SOLVABLE[case], "--bot", "sleuth")) == {"asked": 30, "right": 30, "settled": 30}


@pytest.mark.parametrize("rules", RULESETS)
def test_the_sleuth_plans_for_any_gang(playtest, rules):
    found = playtest(NIGHT_BELL, "--bot", "sleuth", "--rules", rules, "--cast", "random", runs=20)
    assert score(found)["settled"] >= 18  # a night's patrol can put a whole gang out of action


@pytest.mark.parametrize("case", SOLVABLE)
def test_the_sleuth_cannot_see_the_truth(case):
    # The variable gives the truth away to anything that looks at it.
    story = episode(SOLVABLE[case].replace("## The square\n", "## The square\n`if fact(curate)` `set victims = 0`\n\n"))
    assert_blind(story, SUSPECTS)


def test_nor_can_it_in_best_in_show():
    story = catalogue.open_episode(catalogue.BUNDLED / "best-in-show.md")
    assert_blind(story, story.mystery["culprit"].answers)


def assert_blind(story, truths):
    """Games that differ only in the truth get the same answers, until their evidence differs."""
    for seed in range(4):
        for one, other in combinations([played(story, seed, truth=[truth]) for truth in truths], 2):
            for (evidence, answer), (other_evidence, other_answer) in zip(one, other, strict=False):
                if evidence != other_evidence:
                    break
                assert answer == other_answer


def test_a_lead_that_helps_only_under_some_truths_draws_the_sleuth_under_all():
    leads = [f"## The {id} `lead`\n`if fact({id})` `note {id}-sign for {id}` A sign.\n" for id in SUSPECTS]
    story = episode(mystery("".join(leads), days=1))
    visits = [[id for _, id in played(story, 1, truth=[truth]) if id.startswith("lead:")] for truth in SUSPECTS]
    assert visits[0]
    assert visits[0] == visits[1] == visits[2]


def test_the_sleuth_guesses_among_the_answers_still_standing():
    story = episode(mystery(meet=DUST))
    named = [played(story, seed, truth=["curate"])[-1][1] for seed in range(200)]
    assert set(named) == {"organist", "curate"}
    assert 75 < named.count("curate") < 125


def test_the_sleuth_does_not_follow_a_lead_that_can_tell_it_nothing_new():
    story = episode(mystery(f"## The tower `lead`{DUST}\n## The loft `lead`{GLOVE}", meet=DUST, days=1))
    assert "lead:the_tower" not in [id for _, id in played(story, 1, truth=["curate"])]
    assert "lead:the_loft" in [id for _, id in played(story, 1, truth=["curate"])]


def test_the_sleuth_keeps_somebody_at_the_books():
    leads = "".join(f"## Lead {n} `lead`\n`if fact(verger)` `note n{n} for verger` Yes.\n" for n in range(8))
    story = episode(mystery(f"## A book `clue`\nOld.\n{leads}", days=2, leads=8))
    game = Game.start(story, Setup(cast=stock_cast(), seed=1, board_odds=False))
    sleuth = Sleuth(Random(1), game)
    while (prompt := game.unworded_prompt).options[index := sleuth.answer(prompt)].id != "go":
        game.choose(index)
    assert sorted(job.kind for job in game.state.research.plans["day"].values()) == [
        *["lead"] * (len(stock_cast()) - 1),
        "read",
    ]


def test_the_sleuth_sends_whoever_is_best_at_what_a_lead_tests():
    story = episode(mystery(f"## The tower `lead`\n`check sosh vs Fair`\n{BOTH}"))
    ids = [id for _, id in played(story, 1)]
    best = max(stock_cast(), key=lambda member: ruleset("slayer").level(member, "sosh"))
    assert (f"member:{best.name}", "lead:the_tower") in pairwise(ids)


def test_the_sleuth_gives_up_on_a_note_that_never_comes(playtest):
    meet = f"- Listen{under('`if asked > 0` `note hum for verger` A hum.')}\n  `repeat`\n- Hum `repeat`\n- Leave"
    assert playtest(mystery(meet=meet), "--bot", "sleuth", runs=3)["choices"] <= 3 * 7


def test_with_no_mystery_the_sleuth_is_the_careful_bot():
    assert all(played(overdue(), seed) == played(overdue(), seed, Careful) for seed in range(5))


@pytest.mark.parametrize("bot", ["careful", "reckless"])
def test_the_other_bots_guess(playtest, bot):
    found = playtest(mystery(meet=BOTH), "--bot", bot, "--truth", "verger", runs=300)
    assert 70 < score(found, bot)["right"] < 130
    found = playtest(SOLVABLE["what to present"], "--bot", bot, runs=400)  # a hat, a rope, a stake and a key
    assert 70 < score(found, bot)["settled"] < 130


def test_deals_are_numbered_as_notes_have_them():
    def question(id, answers, truth=None):
        return Question(id=id, ask="?", answers=dict.fromkeys(answers, ""), truth=truth)

    questions = {"p": question("p", "abc"), "q": question("q", "de", "e"), "r": question("r", "fg")}
    assert deals_of(questions, "acg") == sum(1 << deal_number(questions, truths) for truths in ("aeg", "ceg"))


def test_results_do_not_depend_on_the_number_of_jobs(playtest):
    one, two = (playtest(NIGHT_BELL, "--jobs", jobs, runs=40) | {"seconds": 0} for jobs in (1, 2))
    assert one == two


def test_the_report_shows_the_gap_between_reading_and_guessing(playtest, tmp_path):
    found = playtest(NIGHT_BELL, runs=120)
    [question] = found["mystery"]["questions"]
    assert list(found["bots"]) == ["careful", "random", "reckless", "sleuth"]
    assert question["chance"] == pytest.approx(1 / 3, abs=0.001)
    assert (question["bots"]["careful"]["settled"], question["remarks"], found["mystery"]["unfound"]) == (0, [], [])
    assert list(question["truths"]) == list(SUSPECTS)
    assert sum(each["right"] for each in question["truths"].values()) == 30
    said = " ".join(run("playtest", tmp_path / "bell.md", "--runs", 120, "--jobs", 1).split())
    assert "Who is ringing the bell? asked right settled by chance 33%" in said
    assert "The sleuth wins outright in 100% of its runs" in said
    assert "Research hardly pays" not in said
    assert "sleuth 30 100% 100% if it is verger" in said


def test_a_weak_deal_and_a_lost_note_show(playtest):
    found = playtest(mystery(meet=f"{DUST}\n`if asked > 0` `note hum` A hum."), runs=400)["mystery"]
    [question] = found["questions"]
    verger, curate = question["truths"]["verger"], question["truths"]["curate"]
    assert verger["settled"] == verger["asked"]
    assert curate["settled"] == 0
    [remark] = question["remarks"]
    assert "aim for 85% or more" in remark
    assert [note["id"] for note in found["unfound"]] == ["hum"]


def test_a_mystery_that_solves_itself_is_remarked_on(playtest):
    [remark] = playtest(mystery(meet=BOTH))["mystery"]["questions"][0]["remarks"]
    assert "100% of games" in remark
    assert "under half" in remark


def test_a_season_has_each_episodes_questions(tmp_path):
    put(tmp_path / "one.md", "---\ntitle: One\n---\n# Meet\n## Start\n`end victory`\n")
    put(tmp_path / "bell.md", NIGHT_BELL)
    season = put(tmp_path / "season.yaml", "title: Bells\nepisodes: [one.md, bell.md]\n")
    found = json.loads(run("playtest", season, "--json", "--runs", 20, "--jobs", 1))
    assert found["mystery"]["questions"][0]["episode"] == "The Night Bell"
    assert score(found) == {"asked": 5, "right": 5, "settled": 5}
    assert "is for the first episode" in run("playtest", season, "--truth", "verger", status=1)


def test_a_story_with_no_mystery_has_no_sleuth():
    found = json.loads(run("playtest", "overdue", "--json", "--runs", 4, "--jobs", 1))
    assert "mystery" not in found
    assert "sleuth" not in found["bots"]
