"""An episode of over 100,000 characters is refused at its first limit, before the rest of it is compiled."""

import pytest

from runner.script import compiler
from tests.script.drafts import draft, errors
from tests.script.test_limits import SIZES

PADDING = "The fog comes in, and goes out again for its keys.\n\n" * 2000
MISSPELT = "`giv stake`\n\n"  # reported only if the episode is compiled from the top
LONG = MISSPELT + PADDING
TOO_MANY = "`fight thug x25`"


@pytest.mark.parametrize("what", SIZES)
def test_each_limit_is_found_first_and_can_still_be_met(what):
    limit, make = SIZES[what]
    story, *front = make(limit)
    assert errors(PADDING + story, *front) == []
    story, *front = make(limit + 1)
    assert errors(LONG + story, *front) == ["past-limit"]


@pytest.mark.parametrize(
    "story",
    [
        "`fight " + "thug, " * 24 + "thug`",
        "`fight thug x9, thug x9, thug x9`",
        "`fight\nthug x25`",
        "{99999 * 99999}",
        "{" + "not " * 33 + "alarm}",
        '{"a:" == "' + "b" * 500 + '": yes}',
        "`if seen(start) > 1000000001` Again?",
        "{roll(10000000d6)}",
        f"`check buff vs Good`\n- `pass` Good.\n- `else` {TOO_MANY}",
        f"1. Wait\n2. Knock\n   - `when alarm` {TOO_MANY}",
        f"> A note. {TOO_MANY}",
        f"<!-- a ` of two\n\nlines --> {TOO_MANY}",
        f"```\n`\n```\n{TOO_MANY}",
        f"A plain \\` mark. {TOO_MANY}",
        f"A stray ` mark.\n\n{TOO_MANY}",
        "`end defeat`\n# Research\n## Late `dawn 101`\nHi.",
    ],
    ids=lambda story: story[:30],
)
def test_a_limit_is_found_however_it_is_written(story):
    assert errors(LONG + story) == ["past-limit"]


def test_a_limit_in_a_stat_block_is_found_first():
    assert errors(LONG, "npcs: {ghoul: {shielded: day > 1000000001}}") == ["past-limit"]


@pytest.mark.parametrize(
    "story",
    [
        f"<!--\n\n{TOO_MANY}\n\n-->",
        f"```\n\n{TOO_MANY}\n\n```",
        f"~~~\n```\n\n{TOO_MANY}\n\n~~~",
        f"1. Wait\n2. Knock\n   ```\n\n   {TOO_MANY}\n\n   ```",
        "\\`fight thug x25\\` and \\{99999999999\\}",
        "`cheer` " + "word " * 200 + "`cheer`",
        "{alarm: " + "word " * 200 + "}",
        "1. Wait\n\n" + "2. Knock, and wait for an answer\n" * 1000,
        ("- a" + "{day}" * 2000 + "\n") * 3 + "\nThen:\n\n" + ("- b" + "{day}" * 2000 + "\n") * 3,
    ],
    ids=lambda story: story[:30],
)
def test_what_only_looks_past_a_limit_is_let_be(story):
    assert errors(PADDING + story) == []


def test_the_refusal_gives_its_place_in_an_included_file(tmp_path):
    (tmp_path / "a.md").write_text(draft(LONG, "include: b.md"))
    (tmp_path / "b.md").write_text(f"## More\n\nFirst.\n\nThen {TOO_MANY}")
    (found,) = compiler.load(tmp_path / "a.md")[1]
    assert (found.file, found.line, found.column) == (str(tmp_path / "b.md"), 5, 13)
    assert "checked no further" in found.fix


def test_a_short_episode_is_told_every_fault():
    assert errors(MISSPELT + TOO_MANY) == ["unknown-instruction", "past-limit"]


def test_a_long_episode_within_the_limits_is_told_every_fault():
    assert errors(LONG + "`give nothing`") == ["unknown-instruction", "unknown-name"]
