"""Each limit in docs/episodes.md, from both sides."""

import pytest

from runner.engine.game import Game, Setup
from runner.script.compile import compiler
from runner.script.seasons import load_season
from runner.script.source.spans import clean
from runner.script.world import StoryFault
from tests.harness import episode, opened, stock_cast
from tests.script.drafts import diagnostics, draft, errors, play

LONG_WORD = f"vars: {{n: 1, word: {'x' * 2000}}}"

# The limit, and the story and front matter of that size.
SIZES = {
    "paragraph": (20_000, lambda n: ("x" * n, "")),
    "instruction": (500, lambda n: (f"`set favours ={'1':>{n - 13}}`",)),
    "lists": (32, lambda n: ("".join(f"{'  ' * depth}- a\n" for depth in range(n)), "")),
    "braces": (32, lambda n: ("{~" * n + "a" + "|b}" * n, "")),
    "menu braces": (10_000, lambda n: ("- a" + "{day}" * (n % 1000) + ("\n- a" + "{day}" * 1000) * (n // 1000), "")),
    "title": (200, lambda n: (f"`end defeat`\n## {'x' * n}", "")),
    "text": (2_000, lambda n: ("Hi.", f"vars: {{word: {'x' * n}}}")),
    "number": (10**9, lambda n: (f"`set favours = {n}`",)),
    "days": (100, lambda n: ("Hi.", f"days: {n}")),
    "rounds": (100, lambda n: (f"`fight thug for {n} rounds`", "")),
    "foes": (24, lambda n: (f"`fight thug x{n}`", "")),
    "bonus": (20, lambda n: (f"`check buff vs Good bonus {n}`", "")),
    "helpers": (7, lambda n: ("Hi.", f"spells: {{ward: {{helpers: {n}}}}}")),
    "dice": (100, lambda n: (f'{{roll("{n}d6")}}', "")),
    "sides": (1000, lambda n: (f'{{roll("1d{n}")}}', "")),
}


@pytest.mark.parametrize("what", SIZES)
def test_a_limit_can_be_met_but_not_passed(what):
    limit, make = SIZES[what]
    assert errors(*make(limit)) == []
    assert any(f"{limit:,}" in said or str(limit) in said for said in refusals(*make(limit + 1)))


def refusals(*parts):
    return [found.message + found.fix for found in diagnostics(*parts) if found.severity == "error"]


HUGE = {
    "lines": lambda: ("\n" * 500_000, ""),
    "paragraph": lambda: ("word\n" * 50_000, ""),
    "yaml": lambda: ("Hi.", "# comment\n" * 50_000),
    "nested yaml": lambda: ("Hi.", "vars: " + "[" * 40 + "]" * 40),
    "brackets": lambda: ("{" + "(" * 40 + "1" + ")" * 40 + "}", ""),
    "chained comparisons": lambda: ("{" + "alarm=(" * 30 + "alarm" + ")=alarm" * 30 + "}",),
    "backticks": lambda: ("`" * 90_000 + "x`", ""),
    "bullets": lambda: ("- " * 45_000 + "x", ""),
}


@pytest.mark.parametrize("what", HUGE)
def test_a_huge_thing_is_refused(what):
    assert "past-limit" in errors(*HUGE[what]())


@pytest.mark.parametrize(("over", "codes"), [(0, []), (1, ["past-limit"])])
def test_the_limit_on_size_is_in_bytes_with_the_includes(over, codes, tmp_path):
    size = (tmp_path / "a.md").write_bytes(draft("Hi.", "include: b.md").encode())
    (tmp_path / "b.md").write_bytes("<!-- é\t-->".encode().center(4_000_000 - size + over))
    found = compiler.load(tmp_path / "a.md")[1]
    assert [each.code for each in found] == codes
    assert all("4,000,000" in each.fix and "season" in each.fix for each in found)


def test_a_file_that_is_too_big_is_not_read(tmp_path, monkeypatch):
    (tmp_path / "a.md").write_bytes(b"x" * 4_000_001)
    monkeypatch.delattr("pathlib.Path.read_bytes")
    assert [each.code for each in compiler.load(tmp_path / "a.md")[1]] == ["past-limit"]


@pytest.mark.parametrize(("over", "codes"), [(0, []), (1, ["past-limit"])])
def test_the_limit_on_parts_can_be_met_but_not_passed(over, codes):
    # The draft has two headings, a paragraph and an instruction. Each paragraph here is 1,000 parts.
    story = ("{~" + "|" * 998 + "}\n\n") * 199 + "{~" + "|" * (994 + over) + "}"
    assert errors(story) == codes


@pytest.mark.parametrize(
    "story",
    [
        "a\n\n" * 1000,
        "- - - a\n" * 250,
        "`joy`" * 1000,
        "{day}" * 1000,
        "{day+day+day+day}" * 250,
        "`fight thug, thug, thug, thug`" * 250,
        "".join(f"{'  ' * n}- `when word != '{'x' * 400}'` " + "`joy`" * 20 + "\n" for n in range(12)),
    ],
    ids=lambda story: story[:20],
)
def test_whatever_takes_memory_counts_as_a_part(story, monkeypatch):
    assert "past-limit" not in errors(story)
    monkeypatch.setattr("runner.script.diagnostics.MAX_PARTS", 1000)
    assert errors(story) == ["past-limit"]


def test_a_paragraph_may_have_any_number_of_guards():
    assert play("`if day`" * 2400 + "No.\n\n" + "`if 1`" * 3000 + "Yes.").prose == ["Yes."]


def test_a_long_episode_is_told_every_fault():
    story = "`giv stake`\n\n" + "The fog comes in, and goes out again for its keys.\n\n" * 2000 + "`fight thug x25`"
    assert errors(story) == ["unknown-instruction", "past-limit"]


def test_a_report_stops_after_a_thousand():
    found = diagnostics("{99999999999}\n\n" * 1500)
    assert [each.code for each in found] == ["past-limit"] * 1001
    assert "The report stops here" in found[-1].fix


def test_a_chain_of_includes_is_cut_short(tmp_path):
    for number in range(101):
        (tmp_path / f"{number}.yaml").write_text(f"include: {number + 1}.yaml")
    (tmp_path / "a.md").write_text(draft("Hi.", "include: 0.yaml"))
    assert [found.code for found in compiler.load(tmp_path / "a.md")[1]] == ["past-limit"]


@pytest.mark.parametrize(("files", "codes"), [(4, []), (5, ["past-limit"])])
def test_the_limit_on_yaml_is_for_all_of_an_episodes_files(tmp_path, files, codes):
    for number in range(files):
        (tmp_path / f"{number}.yaml").write_text("# comment\n" * 11_000 + f"vars: {{v{number}: 0}}")
    (tmp_path / "a.md").write_text(draft("Hi.", "include:\n" + "".join(f"- {n}.yaml\n" for n in range(files))))
    assert [found.code for found in compiler.load(tmp_path / "a.md")[1]] == codes


def test_a_season_has_at_most_a_hundred_episodes():
    _, found = opened("title: T\nepisodes:\n" + "- overdue\n" * 101, ".yaml", load_season)
    assert [each.code for each in found] == ["past-limit"]


def test_an_episode_that_a_season_repeats_is_held_once(tmp_path):
    (tmp_path / "a.md").write_text(draft("Hi."))
    (tmp_path / "year.yaml").write_text("title: T\nepisodes: [a, a.md, ./a.md]")
    first, *others = (entry.open() for entry in load_season(tmp_path / "year.yaml")[0].entries.values())
    assert [other is first for other in others] == [True, True]


def test_a_tower_of_accents_is_cut_down():
    assert clean("o" + "\u0316\u0301" * 20_000 + "k") == "ok"


@pytest.mark.parametrize(
    ("story", "why"),
    [
        ("Again.", "round and round"),
        ("`check buff vs Good by slayer`", "round and round"),
        ("`only slayer` " + "{word}" * 19, "5,000,000 characters"),
        ("`showdown`\n# Kill\n## Last\n`if n` `showdown`", "round and round"),
        ('`set n = roll("100d1000")`', "rolls dice on and on"),
        ('`set word = word + "x"`', "2,000 characters"),
        ("`set n *= 2`", "1,000,000,000"),
        ("{n: {word}{word}}" * 11, "40,000 characters"),
        ("`if n` `call start`", "100 deep"),
    ],
    ids=lambda text: text[:30],
)
def test_a_story_that_runs_away_is_stopped(story, why):
    runaway = episode(draft(f"{story}\n\n`if n` `go start`", LONG_WORD))
    with pytest.raises(StoryFault, match=why):
        Game.start(runaway, Setup(cast=stock_cast(), seed=1))


def test_an_act_that_opens_with_a_repeated_title_is_reported():
    assert errors("`showdown`\n# Kill\n## Start\nHi.")[0] == "repeated-name"
