"""docs/diagnostics.md is the test data: each example must earn the code that it illustrates."""

import re
from pathlib import Path
from typing import get_args

import pytest

from runner.script.compile import compiler
from runner.script.diagnostics import ErrorCode, WarningCode

PAGE = (Path(__file__).parents[2] / "docs" / "diagnostics.md").read_text(encoding="utf-8")
ENTRY = re.compile(r"^### (\S+)\n.+\n```\w+\n((?s:.*?))```\nFix: .+", re.M)
ERRORS, WARNINGS = (dict(ENTRY.findall(part)) for part in PAGE.split("\n## Warnings\n"))


def diagnose(example, folder):
    if example.startswith("cast:"):
        (folder / "cast.yaml").write_text(example)
        return compiler.check_data(folder / "cast.yaml")
    if not example.startswith(("---", "# Meet")):
        example = f"---\ntitle: T\n---\n# Meet\n## Start\n{example}"
        if "`end " not in example:
            example += "\n`end victory`\n"
    (folder / "episode.md").write_text(example, encoding="cp1252" if "Windows-1252" in example else "utf-8")
    return compiler.load(folder / "episode.md")[1]


def test_every_code_has_an_entry():
    assert list(ERRORS) == list(get_args(ErrorCode))
    assert list(WARNINGS) == list(get_args(WarningCode))


@pytest.mark.parametrize("code", ERRORS)
def test_an_error_example_has_that_error_and_no_other(code, tmp_path):
    assert {found.code for found in diagnose(ERRORS[code], tmp_path) if found.severity == "error"} == {code}


@pytest.mark.parametrize("code", WARNINGS)
def test_a_warning_example_has_only_that_warning(code, tmp_path):
    assert [(found.severity, found.code) for found in diagnose(WARNINGS[code], tmp_path)] == [("warning", code)]


def test_one_run_reports_each_fault_with_its_place_line_and_fix(tmp_path):
    first, second = diagnose("Here. `give swrod`\n\n`check buff vs Grate`\n", tmp_path)
    assert str(first).splitlines() == [
        f'{tmp_path / "episode.md"}:6:13: error[unknown-name]: There is no item called "swrod".',
        "    Here. `give swrod`",
        "                ^",
        "    Did you mean sword?",
    ]
    assert (second.line, second.column, second.fix) == (8, 16, "Did you mean great?")
