"""Closed streams, other systems, shells, and stories that would fill the memory."""

import subprocess
import sys
from pathlib import Path

import pytest
from click.shell_completion import ShellComplete
from click.testing import CliRunner

from runner.authoring.playtest import runs
from runner.cli import main
from runner.script.world import StoryFault
from tests.harness import episode
from tests.tui.driver import session

STAKEOUT = Path(sys.executable).with_name("stakeout")


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell")
@pytest.mark.parametrize("closed", [">&-", "<&-", ">&- 2>&-"])
def test_a_closed_stream_is_no_crash(home, closed):
    assert subprocess.run(f"'{STAKEOUT}' play overdue --plain {closed}", shell=True, input=b"1\n").returncode == 0
    assert not (home / "crashes").exists()


def test_windows_is_asked_for_no_more_processes_than_it_has(monkeypatch):
    asked = []
    monkeypatch.setattr(runs, "sys", type("Windows", (), {"platform": "win32"}))
    monkeypatch.setattr(runs, "_played", lambda trial, batches, jobs: asked.append(jobs) or map(runs._batch, batches))
    CliRunner().invoke(main, ["playtest", "overdue", "--runs", "100", "--jobs", "100"])
    assert asked == [61]


def test_a_whole_game_needs_no_libyaml():
    code = "import sys; sys.modules['yaml._yaml'] = None; from runner.cli import main; main()"
    command = [sys.executable, "-c", code, "playtest", "overdue", "--runs", "3", "--jobs", "1", "--cast", "random"]
    assert subprocess.run(command, capture_output=True).returncode == 0


def completions(line):
    *words, typed = line.split(" ")
    found = ShellComplete(main, {}, "stakeout", "").get_completions(words, typed)
    return [item.value if item.type == "plain" else "FILES" for item in found]


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("play over", ["overdue", "overcast.md", "overflow/"]),
        ("play ./x", ["FILES"]),
        ("test x", ["FILES"]),
        ("play overdue --cast ", ["FILES"]),
        ("playtest overdue --cast ", ["FILES"]),
        ("saves --delete o", ["overdue-1"]),
        ("record ", ["overdue-1"]),
    ],
)
def test_the_shell_completes(tmp_path, monkeypatch, line, offered):
    monkeypatch.chdir(tmp_path)
    Path("overcast.md").touch()
    Path("overflow").mkdir()
    session().close()
    assert completions(line) == offered


LOOP = "---\ntitle: T\nvars: {n: 0, t: %s}\n---\n# Meet\n## A\n- Go `go b`\n## B\n%s\n\n`set n += 1`\n\n"
LOOP += "`if n < 40000` `go b`\n\n`end victory`"


@pytest.mark.parametrize(
    "text", ["word " * 3900, "{t}" * 19, "`only slayer` " + "word " * 3900, f"```\n{'x' * 50_000}\n```"]
)
def test_a_flood_of_text_is_stopped_and_the_game_kept(home, text):
    game = session(episode(LOOP % ("x" * 2000, text)))
    with pytest.raises(StoryFault, match="5,000,000 characters"):
        game.choose(0)
    assert game.turn == 0
    assert sum(path.stat().st_size for path in (home / "saves").rglob("*")) < 100_000


def test_so_is_a_state_that_is_too_big_to_save():
    names = [f"v{number}" for number in range(2600)]
    declared = ", ".join(f"{name}: a" for name in names)
    text = f"---\ntitle: T\nvars: {{t: {'x' * 2000}, {declared}}}\n---\n# Meet\n## A\n- Go\n\n"
    game = session(episode(text + "\n\n".join(f"`set {name} = t`" for name in names) + "\n\n- Stop `end victory`"))
    with pytest.raises(StoryFault, match="5,000,000 bytes"):
        game.choose(0)
    assert (game.turn, game.game.state.story.vars["v0"]) == (0, "a")
