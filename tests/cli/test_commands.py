"""The commands, as a player or a script uses them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from runner.cli import main
from tests.harness import CAST

COMMAND = [sys.executable, "-c", "from runner.cli import main; main()"]
OVERDUE = ("play", "overdue", "--seed", "3")
FIRSTS = ["1"] * 400
SMALL = """---
title: Small
vars: {word: ""}
---
# Meet
## A *dark* room
Hello, *you* and **you** [sighs]. `ask word`

- Say **{word}**
- Leave

`end victory`
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("small.md").write_text(SMALL)
    Path("broken.md").write_text("---\ntitle: B\n---\n# Meet\n## A\n`go nowhere`\n")
    Path("cast.yaml").write_text(CAST, encoding="utf-8")
    Path("huge.yaml").write_text("cast: [{name: A, role: slayer, buff: Huge}]")


def run(*arguments, answers=()):
    return CliRunner().invoke(main, arguments, "".join(f"{line}\n" for line in answers), catch_exceptions=False)


def told(*arguments, answers=()):
    result = run(*arguments, "--json", answers=answers)
    assert (result.exit_code, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def only(kind, records):
    return [record for record in records if record["type"] == kind]


def test_a_whole_game_keeps_to_the_protocol():
    records = told(*OVERDUE, answers=FIRSTS)
    assert only("end", records) == records[-1:]
    assert set(records[-1]) == {"type", "outcome", "ending"}
    assert only("roll", records) and not only("error", records)
    for roll in only("roll", records):
        assert roll["result"] == roll["level"] + sum(roll["dice"]) + sum(each["value"] for each in roll["modifiers"])
    for prompt in only("prompt", records):
        assert {"kind", "seat", "who"} <= set(prompt)
        assert all(option["label"] and 0 <= (option["odds"] or 0) <= 1 for option in prompt["options"])


def test_plain_plays_the_same_game_in_wrapped_lines():
    end = told(*OVERDUE, answers=FIRSTS)[-1]
    text = run(*OVERDUE, answers=FIRSTS).stdout  # not a terminal, so plain
    assert text == run(*OVERDUE, "--plain", answers=FIRSTS).stdout
    assert text.endswith(f"{end['ending']}\n")
    assert all(len(line) < 80 and line.isprintable() for line in text.split("\n"))


@pytest.mark.parametrize(("word", "shown"), [("gang", "Zoë, Scooby"), ("case", "Victims: 0"), ("board", "Nobody is")])
def test_looking_around_costs_no_turn(word, shown):
    assert shown in run(*OVERDUE, "--cast", "cast.yaml", answers=[word]).stdout
    before, view, after = told(*OVERDUE, answers=[word])[-3:]
    assert (view["type"], after) == ("view", before)


def test_text_has_no_markup_and_typed_text_stays_as_typed():
    records = told("play", "small.md", answers=["{gang} `x`", "2"])
    ask, menu = only("prompt", records)
    assert only("text", records) == [{"type": "text", "text": "Hello, you and you [sighs]."}]
    assert ask["free_text"] and menu["options"][0] == {"label": "Say {gang} `x`", "odds": None}
    assert "*" not in json.dumps(records) and "\\u000" not in json.dumps(records)


@pytest.mark.parametrize("answer", ["", "0", "4", "-1", "1.5", "²", "yes", "9" * 5000, "undo"], ids=lambda a: a[:5])
def test_a_bad_answer_gets_an_error_and_the_prompt_again(answer):
    before, error, after = told(*OVERDUE, answers=[answer])[-3:]
    assert (error["type"], after) == ("error", before)
    assert ("nothing to undo" if answer == "undo" else "1 to 3") in error["message"]


def test_answers_as_other_systems_send_them():
    assert told(*OVERDUE, answers=["\ufeff1\r", " 1 ", "QUIT\r", "1"]) == told(*OVERDUE, answers=["1", "1"])


def test_undo_asks_again_and_the_dice_fall_the_same():
    start, once = told(*OVERDUE), told(*OVERDUE, answers=["2"])
    assert told(*OVERDUE, answers=["2", "undo", "2"]) == [*once, start[-1], *once[len(start) :]]
    assert "taken back" in run(*OVERDUE, answers=["2", "undo"]).stdout


def test_real_dice_by_faces_or_total():
    records = told(*OVERDUE, "--cast", "cast.yaml", "--dice", "table", answers=["5", "+0-+"])
    asked = {"type": "prompt", "kind": "dice", "who": "Okafor", "trait": "brains", "expects": "4dF"}
    assert asked.items() <= only("prompt", records)[0].items() and "options" not in only("prompt", records)[0]
    assert len(only("error", records)) == 1
    assert only("roll", records)[0]["dice"] == [1, 0, -1, 1]
    assert only("roll", told(*OVERDUE, "--dice", "table", answers=["-2"]))[0]["result"] == 1


@pytest.mark.parametrize(("mode", "rollers"), [("auto", set()), ("table", {"Val"}), ("all", {"Val", "Rex"})])
def test_whose_dice_are_asked_for(mode, rollers):
    Path("duel.md").write_text(
        "---\ntitle: D\nnpcs: {rex: {name: Rex}}\n---\n# Meet\n## A\n"
        "`fight rex with slayer for 2 rounds`\n\n`end victory`"
    )
    records = told("play", "duel.md", "--seed", "1", "--cast", "cast.yaml", "--dice", mode, answers=FIRSTS)
    assert {prompt["who"] for prompt in only("prompt", records) if prompt["kind"] == "dice"} == rollers


def test_every_player_gets_a_say():
    records = told(*OVERDUE, "--players", "Ann, Bo", answers=FIRSTS)
    assert {prompt["seat"] for prompt in only("prompt", records)} == {"Ann", "Bo"}


@pytest.mark.parametrize("kind", ["point", "fight", "plan"])
def test_resume_takes_up_the_pending_prompt(kind):
    whole = told(*OVERDUE, answers=FIRSTS)
    at = next(index for index, record in enumerate(whole) if record["type"] == "prompt" and record["kind"] == kind)
    told(*OVERDUE, "--slot", "half", answers=FIRSTS[: len(only("prompt", whole[:at]))])
    recap = told("resume")
    assert recap[0]["text"].startswith("Previously") and len(recap) < 15
    assert told("resume", "half", answers=FIRSTS) == recap[:-1] + whole[at:]
    assert told("resume", "half")[-1] == whole[-1]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("play overdu", 1, "Did you mean overdue?"),
        ("play .", 1, "folder"),
        ("play broken.md", 1, "broken.md:6"),
        ("play overdue --cast nowhere.yaml", 1, "nowhere.yaml"),
        ("play overdue --cast huge.yaml", 1, "Huge"),
        ("play overdue --slot ../up", 2, "cannot name a slot"),
        ("play overdue --seed x", 2, "--seed"),
        ("play overdue --dice loaded", 2, "--dice"),
        ("play overdue --rules chess", 2, "--rules"),
        ("play overdue --players Ann,ann", 2, "different name"),
        ("play overdue --plain --json", 2, "one of"),
        ("resume", 1, "no saved game"),
        ("resume nothing", 1, '"nothing"'),
        ("saves --delete nothing", 1, '"nothing"'),
        ("check", 2, "PATHS"),
    ],
)
def test_mistakes_are_named_and_start_nothing(arguments, status, cause):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert cause in result.stderr
    assert told("saves") == [[]]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_path_that_a_save_cannot_record():
    name = os.fsdecode(b"\xff.md")
    Path(name).write_text(SMALL)
    assert "not UTF-8" in run("play", name).stderr


def test_list_has_the_players_own_episodes_too(home):
    (home / "episodes").mkdir(parents=True)
    Path("small.md").rename(home / "episodes" / "mine.md")
    found = {each["id"]: each for each in told("list")[0]}
    assert {"id", "title", "path", "rules", "words"} <= set(found["overdue"])
    assert found["mine"]["title"] == told("play", "mine")[0]["title"] == "Small"


def test_saves_lists_and_deletes_only_when_told():
    run(*OVERDUE, "--slot", "Friday night", answers=["1"])
    assert "Friday night  Overdue" in run("saves").stdout
    run("saves", "--delete", "Friday night", answers=["n"])
    assert [(save["slot"], save["turn"]) for save in told("saves")[0]] == [("Friday night", 1)]
    run("saves", "--delete", "Friday night", answers=["y"])
    assert told("saves") == [[]]


def test_check_exits_1_on_any_error():
    assert run("check", "overdue", "small.md", "cast.yaml").exit_code == 0
    result = run("check", "small.md", "broken.md", "huge.yaml", "gone.md", "--json")
    errors = {fault["file"] for fault in json.loads(result.stdout) if fault["severity"] == "error"}
    assert (result.exit_code, errors) == (1, {"broken.md", "huge.yaml", "gone.md"})


def test_the_same_bytes_in_any_process():
    arguments = [*OVERDUE, "--json", "--cast", "cast.yaml", "--players", "Ann,Bo"]
    answers = list("1213121411" * 60)
    expected = run(*arguments, answers=answers).stdout_bytes
    for env in ({"PYTHONHASHSEED": "1"}, {"PYTHONHASHSEED": "2", "PYTHONIOENCODING": "ascii", "LC_ALL": "C"}):
        typed = "\n".join(answers).encode()
        assert subprocess.check_output(COMMAND + arguments, input=typed, env=os.environ | env) == expected


def test_a_closed_pipe_is_quiet_and_the_game_is_kept():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*COMMAND, *OVERDUE], input=b"", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert result.stderr == b""
    assert told("resume")[-1] == told(*OVERDUE)[-1]
