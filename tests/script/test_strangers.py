"""Files from strangers: escape codes, links, pipes and a shelf with rubbish on it."""

import os
import sys

import pytest
from click.testing import CliRunner

from runner.cli import main
from runner.saves import catalogue
from runner.script.casts import load_cast
from runner.script.compile import compiler
from runner.script.seasons import load_season
from tests.harness import CAST
from tests.script.drafts import draft

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files or names")
RAW, ESCAPED = "\x1b[2J\x9b\x07", r"\e[2J\x9b\a"


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), input="1\n" * 30, color=True)
    assert isinstance(result.exception, SystemExit | None)
    assert result.exit_code != 70
    return result.output


@posix
@pytest.mark.parametrize("ending", ["`end victory`", "{1 / n}", "`go nowhere`", '`if roll("100d6")` `go start`'])
@pytest.mark.parametrize("command", ["check", "list", "play", "map", "prose", "playtest"])
def test_no_escape_code_reaches_the_terminal(command, ending, home):
    (folder := home / "episodes").mkdir(parents=True)
    episode, season, cast = folder / f"e{RAW}.md", folder / f"s{RAW}.yaml", folder / f"c{RAW}.yaml"
    front = f'blurb: "{ESCAPED}"\nvars: {{n: 0, w: "{ESCAPED}"}}\n'
    front += f'npcs: {{imp: {{name: "I{ESCAPED}", about: "{ESCAPED}"}}}}'
    story = f"{{imp}} {{w}} {RAW} &#27; &#x9b;\n\n```\n{RAW}\n```\n`call b{RAW}`\n\n"
    story += f"{ending}\n\n`end defeat`\n## B{RAW}\nHm."
    episode.write_text(draft(story, front).replace("title: T", f'title: "T{ESCAPED}"'), encoding="utf-8")
    season.write_text(f'title: "S{ESCAPED}"\nblurb: {RAW}\nepisodes: ["e{ESCAPED}"]', encoding="utf-8")
    cast.write_text(CAST.replace("name: Val", f'name: "V{ESCAPED}", about: "{ESCAPED}"'), encoding="utf-8")
    options = {"play": ["--cast", cast], "playtest": ["--runs", 1, "--jobs", 1]}.get(command, [])
    said = run("list") if command == "list" else run(command, episode, *options) + run(command, season, *options)
    assert said
    assert "Usage" not in said
    assert not {"\x1b", "\x9b", "\x07"} & set(said)


def spoil(path, how):
    if how == "pipe":
        os.mkfifo(path)
    elif how == "folder":
        path.mkdir()
    elif how == "huge":
        with path.open("wb") as file:
            file.truncate(40_000_000)
    elif how in ("loop", "device", "dangling"):
        path.symlink_to({"loop": path, "device": os.devnull, "dangling": "nowhere"}[how])
    else:
        path.write_bytes(how)


BROKEN = [
    *(pytest.param(how, marks=posix) for how in ("pipe", "loop", "device", "dangling")),
    "folder",
    "huge",
    b"",
    bytes(range(256)),
    b"title: [\n",
    b"---\n- title\n---\n",
    b"title: T\nepisodes: [" + b"x" * 300 + b".md]",
    b"title: T\nepisodes: [bad.md, ../../x.md, .]",
    b"title: T\nvars: 3\nepisodes: {a: b}\nredemption: []",
]


@pytest.mark.parametrize("how", BROKEN, ids=lambda how: repr(how)[:30])
def test_a_broken_file_is_refused_and_leaves_the_shelf_standing(how, home):
    before = catalogue.listings(), [season.title for season in catalogue.seasons()]
    (folder := home / "episodes").mkdir(parents=True)
    for name in ("bad.md", "bad.yaml"):
        spoil(folder / name, how)
    for found, faults in (
        compiler.load(folder / "bad.md"),
        load_season(folder / "bad.yaml"),
        load_cast(folder / "bad.yaml"),
    ):
        assert (found, faults[0].severity) == (None, "error")
    assert (catalogue.listings(), [season.title for season in catalogue.seasons()]) == before
    assert "Overdue" in run("list")


def test_includes_cannot_go_round_in_a_circle(tmp_path):
    (tmp_path / "a.md").write_text(draft("Hi.", "include: b.yaml"))
    (tmp_path / "b.yaml").write_text("include: [a.md, b.yaml]")
    assert [found.code for found in compiler.load(tmp_path / "a.md")[1]] == ["bad-include"] * 2
