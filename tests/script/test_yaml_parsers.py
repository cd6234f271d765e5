"""PyYAML has two parsers, and may be built with only its own."""

import subprocess
import sys

import pytest
import yaml

from runner.script.source import yaml_tree
from tests.harness import episode
from tests.script.drafts import diagnostics, draft


@pytest.fixture(autouse=True, params=["BaseLoader", "CBaseLoader"])
def _parser(request, monkeypatch):
    if not hasattr(yaml, request.param):
        pytest.skip("PyYAML was built without libyaml")
    monkeypatch.setattr(yaml_tree, "YAML_LOADER", getattr(yaml, request.param))


@pytest.mark.parametrize(
    ("front", "line", "advice"),
    [
        ("blurb: Rule one: run", 3, "quotes"),
        ("vars: {a: 1\nblurb: Hi", 3, "bracket"),
        ("vars: {a: [1, 2}", 3, "bracket"),
        ('blurb: "Hi\nauthor: Me', 3, "quotes"),
        ("blurb:Hi\nauthor: Me", 3, "space after the colon"),
        ("npcs:\n  imp:\n      buff: Good\n    sosh: Good", 6, "Line up"),
        ('blurb: "C:\\dir"', 3, "backslash"),
        ('blurb: "\\U99999999"', 3, ""),
        ("blurb: *Gulp", 3, "quotes"),
    ],
)
def test_a_fault_has_its_line_and_its_fix(front, line, advice):
    (found,) = diagnostics("Hi.", front)
    assert (found.severity, found.line) == ("error", line)
    assert advice in found.fix
    assert "<" not in found.message


def test_a_question_mark_inside_brackets_is_text():
    story = episode(draft("Hi.", "npcs: {imp: {name: Who?? Me ?, about: '?'}}"))
    assert (story.npcs["imp"].block.name, story.npcs["imp"].block.about) == ("Who?? Me ?", "?")


def test_an_episode_is_checked_where_libyaml_cannot_be_imported():
    program = """if True:
        import sys
        sys.modules["yaml._yaml"] = None
        from runner.script import seasons
        from runner.script.compile import compiler
        from runner.script.source import yaml_tree
        print(yaml_tree.YAML_LOADER.__name__, compiler.load(seasons.BUNDLED / "overdue.md")[0].title)
    """
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["BaseLoader", "Overdue"]
