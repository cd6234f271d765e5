"""A slip of one token is reported where the author can find it, or does no harm."""

from pathlib import Path

import pytest

from tests.authoring.guide import finished
from tests.script.drafts import diagnostics
from tests.script.mistakes import slip, verdict

SOUND = [(Path(__file__).parents[2] / "episodes" / "overdue.md").read_text(encoding="utf-8"), finished()]


@pytest.mark.parametrize("seed", range(200))
def test_a_slip_is_reported_at_its_line_or_is_harmless(seed):
    made = slip(SOUND[seed % 2], seed)
    assert verdict(made, seed) != "misplaced", f"line {made.line}: {made.before!r} became {made.after!r}"


@pytest.mark.parametrize(
    ("story", "code"),
    [
        ("`set favours =- 1`", "bad-instruction"),
        ("`set favours ++= 1`", "bad-instruction"),
        ("Research", "missing-mark"),
        ("- Hit it\n- `when favours` Ow.", "missing-mark"),
        ("- Knock\n Wait", "unindented-line"),
    ],
)
def test_a_slip_that_would_change_the_meaning_is_not_silent(story, code):
    assert [found.code for found in diagnostics(story)] == [code]


@pytest.mark.parametrize("story", ["`set favours = -1`", "`set favours=-1`", "Research.", "Pick:\n  - One\n  - Two"])
def test_what_only_looks_like_a_slip_is_let_be(story):
    assert diagnostics(story) == []
