import re
from collections import Counter
from functools import cache

import pytest
from click.testing import CliRunner

from runner.authoring.generate import parts
from runner.authoring.generate.generator import generate, season
from runner.authoring.generate.parts import PartError
from runner.cli import main
from runner.saves import catalogue
from runner.script.compile import compiler

LAIR = "== lair {}\n@name the ice house\n@sign It drips.\n@approach You walk in.\n@inside {}\n"


def every_lair(inside):
    return "".join(LAIR.format(part.name, inside) for part in parts.load() if part.kind == "lair")


@cache
def episodes(first, last):
    """Seeds `first` to `last`, a season at a time, which is quicker than one by one."""
    texts = [text for seed in range(first // 16, last // 16 + 1) for text in season(seed, 16)]
    return texts[first % 16 :][: last - first + 1]


def dealt(kind, texts):
    return [re.search(rf"{kind} (\w+)", text.splitlines()[1])[1] for text in texts]


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("STAKEOUT_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return lambda *args: CliRunner().invoke(main, ["generate", *args])


def test_two_hundred_seeds_pass_check_and_use_every_monster_and_shape(tmp_path):
    texts = episodes(1, 200)
    for seed, text in enumerate(texts, 1):
        path = tmp_path / f"{seed}.md"
        assert compiler.load(path, buffers={path: text})[1] == []
    assert len(set(texts)) == 200
    for part in parts.load():
        if part.kind in ("monster", "shape", "motive", "inquiry"):
            assert any(f"{part.kind} {part.name}" in text for text in texts)


@pytest.mark.parametrize("seed", [-51, 0, 149, 10**30])
def test_a_seed_gives_one_file_alone_or_in_a_season(seed):
    assert generate(seed).splitlines()[1].startswith(f"# Seed {seed}:")
    assert generate(seed) == episodes(seed, seed)[0]


@pytest.mark.parametrize(("kind", "span"), [("monster", 16), ("shape", 2), ("motive", 3), ("inquiry", 5)])
def test_neighbouring_seeds_repeat_nothing(kind, span):
    names = dealt(kind, episodes(1, 200))
    assert all(len(set(names[start : start + span])) == span for start in range(201 - span))


def test_ten_episodes_share_no_opening_and_no_title_runs_through_half_of_them():
    titles = [re.findall(r"^## ([^`\n]+)", text, re.MULTILINE) for text in episodes(1, 200)[100:110]]
    assert len({each[0] for each in titles}) == 10
    assert max(Counter(title for each in titles for title in each).values()) < 5


def test_the_pike_is_one_fish_and_the_understudy_is_no_legend():
    texts = episodes(1, 200)
    pairs = set(zip(dealt("monster", texts), dealt("motive", texts), strict=True))
    assert not pairs & {("pike", "widowed"), ("pike", "brood"), ("understudy", "review"), ("hold", "sleepless")}


@pytest.mark.parametrize(
    "inside", ["It is <<icy|balmy>>.", "It is icy.\n@inside It is balmy."], ids=["pick", "versions"]
)
def test_picks_and_versions_take_turns(tmp_path, inside):
    unused = every_lair("Unused.\n@needs nothing")
    (tmp_path / "mine.txt").write_text(unused + LAIR.format("mine", inside))
    seen = [re.search(r"It is (icy|balmy)\.", text)[1] for text in season(0, 4, tmp_path)]
    assert seen in (["icy", "balmy"] * 2, ["balmy", "icy"] * 2)


def test_a_monster_that_cannot_speak_is_never_bargained_with():
    headers = [text.splitlines()[1] for seed in range(10) for text in season(seed, 12)]
    assert {re.search(r"shape (\w+)", line)[1] for line in headers if "monster pike" in line} <= {
        "ritual",
        "hunt",
        "siege",
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_part_of_your_own_is_used_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "mine.txt").write_text(every_lair("The café is cold."), encoding=encoding, newline="\r\n")
    assert "The café is cold." in generate(1, tmp_path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hello", "mine.txt:1: This text is in no slot"),
        ("== liar x", "mine.txt:1: A part opens with"),
        ("== lair x\n@name y", "mine.txt:1: .*needs @sign"),
        ("== lair x\n@nmae y", "mine.txt:2: A lair has no @nmae"),
        (LAIR.format("x", "<<monster.hat>>"), "mine.txt:5: <<monster.hat>> is not a slot"),
        (every_lair("<<lair.inside>>"), r"mine.txt:\d*[05]: .*inside itself"),
        (every_lair("{nobody} is here."), r"mine.txt:\d*[05]: .*nobody"),
    ],
    ids=range(7),
)
def test_a_fault_in_a_part_names_its_file_and_line(tmp_path, text, message):
    (tmp_path / "mine.txt").write_text(text)
    with pytest.raises(PartError, match=message):
        generate(1, tmp_path)


def test_the_seed_that_is_shown_makes_the_episode_again(run):
    result = run()
    assert result.stdout == generate(int(result.stderr.split()[1]))


def test_nothing_is_overwritten_without_force(run, tmp_path):
    (path := tmp_path / "mine.md").write_text("my work")
    assert run("--seed", "3", "-o", "mine.md").exit_code != 0
    assert path.read_text() == "my work"
    run("--seed", "3", "-o", "mine.md", "--force")
    assert path.read_text(encoding="utf-8") == generate(3)


def test_a_season_passes_check_and_repeats_no_monster(run, tmp_path):
    assert run("--seed", "3", "--season", "12", "-o", "year").exit_code == 0
    assert catalogue.check("year/season.yaml") == []
    assert len({compiler.peek(path).title for path in (tmp_path / "year").glob("*.md")}) == 12
    assert "at most" in run("--season", "99", "-o", "long").output
    assert not (tmp_path / "long").exists()
