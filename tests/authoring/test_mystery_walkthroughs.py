"""`--truth`, and mysteries written down as walkthroughs."""

import json

import pytest

from runner.engine.game import Game
from tests.authoring.desk import put, run
from tests.authoring.night_bell import BOTH, mystery, under

STORY = mystery(
    meet=f"""`only watcher` `note rope` The rope is new.

- Climb `check buff vs Terrible`
  - `else` {{actor}} climbs.
- Divide `set asked = 1 / asked`

`present`

- `shown rope` Ah.
{under(BOTH)}- `else` No.
"""
)
SUSPECTS = {"verger": "Mr. Amory", "organist": "Miss Pell", "curate": "the curate"}


@pytest.fixture
def bell(tmp_path):
    return put(tmp_path / "bell.md", STORY)


def walk(bell, text):
    return put(bell.parent / "bell.tests/a.yaml", f"episode: ../bell.md\n{text}")


@pytest.mark.parametrize("truth", SUSPECTS)
def test_a_walkthrough_fixes_the_truth_and_answers_the_mysterys_prompts(bell, truth):
    walk(bell, f"truth: {truth}\nsteps: [Climb, Rope, {{expect: Ah.}}, {SUSPECTS[truth]}]\noutcome: victory")
    assert "1 passed" in run("test", bell)


def test_a_walkthrough_can_share_and_put_somebody_forward(bell):
    steps = "{command: share rope}, {command: try Dev}, Climb, {expect: Dev climbs}, Rope, {expect: Ah.}"
    walk(bell, f"players: [Ann, Bo]\nsteps: [{steps}]")
    assert "1 passed" in run("test", bell)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("truth: vicar", 'no answer called "vicar"'),
        ("truth: [verger, curate]", "Only one answer can be true"),
        ("steps: [{command: try Nobody}]", "Nobody called"),
        ("steps: [{command: dance}]", "That is not a command"),
    ],
)
def test_a_walkthroughs_mistakes_are_named(bell, text, said):
    walk(bell, text)
    assert said in run("test", bell, status=1)


@pytest.mark.parametrize("truth", SUSPECTS)
@pytest.mark.parametrize("table", [(), ("--players", "Ann,Bo")])
def test_a_game_with_marks_and_a_volunteer_records_and_replays(bell, truth, table):
    named = f"{list(SUSPECTS).index(truth) + 1}\n"
    opening = "share rope\n" if table else ""
    typed = (
        f"{opening}strike verger\ntry Josie\ntry Dev\npencil curate\n1\nerase verger\n1\n{named * (1 + bool(table))}"
    )
    run("play", bell, "--json", "--seed", 1, "--truth", truth, *table, typed=typed)
    run("record", "-o", path := bell.parent / "bell.tests/a.yaml")
    text = path.read_text(encoding="utf-8")
    assert f"truth:\n- {truth}\n" in text
    assert "- command: try Dev\n- Climb\n" in text
    assert "outcome: victory" in text
    assert "Dev climbs." in run("replay", path)


@pytest.mark.parametrize("command", ["play", "playtest"])
@pytest.mark.parametrize(
    ("answers", "said"),
    [
        (["vicar"], "ringer: verger, organist, curate"),
        ([""], "There is no answer"),
        (["verger", "Miss Pell"], "verger and organist both answer ringer"),
    ],
)
def test_a_bad_truth_is_refused(bell, command, answers, said):
    assert said in run(command, bell, *(f"--truth={answer}" for answer in answers), status=1)


def test_a_truth_needs_a_mystery_that_deals_one(bell):
    assert "has no mystery" in run("play", "overdue", "--truth", "verger", status=1)
    put(bell, mystery().replace("    answers:", "    truth: curate\n    answers:"))
    assert "fixes the truth of ringer" in run("play", bell, "--truth", "verger", status=1)


def test_a_playtests_failure_keeps_its_truth(bell):
    put(bell, mystery(meet="- Go\n\n`if fact(curate)` `set asked = 1 / asked`"))
    found = json.loads(run("playtest", bell, "--json", "--runs", 6, "--jobs", 1, "--truth", "curate", status=1))
    assert found["failed"] == 6
    assert all("divided by zero" in run("replay", each["replay"], status=1) for each in found["failures"])


@pytest.mark.parametrize("truth", SUSPECTS)
def test_a_crashs_replay_keeps_its_truth_and_its_volunteer(bell, truth, monkeypatch):
    put(bell, STORY.replace("climbs.", "climbs to {ringer}."))
    with monkeypatch.context() as patch:
        patch.setattr(Game, "choose", lambda game, index: 1 / 0)
        said = run("play", bell, "--plain", "--seed", 1, "--truth", truth, typed="try Dev\n1\n", status=70)
    [replay] = [line.rpartition(" from ")[2] for line in said.splitlines() if "plays it again" in line]
    assert f"Dev climbs to {SUSPECTS[truth]}." in run("replay", replay)
