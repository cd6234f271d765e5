"""Turns PyYAML's errors into diagnostics that an author can act on."""

import re
from typing import Any

import yaml

from runner.script.diagnostics import SourceError
from runner.script.source.spans import Source, Span, clean


def explain(error: yaml.MarkedYAMLError, source: Source, row: int) -> SourceError:
    """`row` is where the YAML starts in the file."""
    # An unclosed quote or bracket, or a key with no colon, is noticed late: the fault is where it began.
    began = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    mark: Any = error.context_mark if began else error.problem_mark
    at = source.at(row + mark.line, mark.column)
    if source.lines[at.line - 1].startswith("```"):
        fix = "Remove the lines of ``` from around it."
    elif "escape" in (error.problem or ""):
        fix = "Between double quotes, write each backslash twice."
    elif "flow" in (error.context or ""):
        fix = 'Close each bracket, put commas between entries, and put text with # or : in "double quotes".'
    elif "simple key" in (error.context or ""):
        fix = "Write key: value, with a space after the colon, or indent a line that continues the one above."
    elif cause := _misaligned(source, row, at):
        return cause
    else:
        fix = 'Line up the keys, and put text with a colon or a leading symbol in "quotes".'
    problem = clean(error.problem or "it cannot be read")
    if "<" in problem:  # it names the parser's own tokens, such as <block end>
        problem = "a comma or a closing bracket is missing" if began else "something here is out of place"
    return SourceError("bad-yaml", at, f"This is not YAML: {problem}.", fix)


def _misaligned(source: Source, first: int, at: Span) -> SourceError | None:
    """The likely cause, when YAML trips over a line only because of a tab or of a line further up."""
    rows = [row for row in range(first, at.line) if source.lines[row].strip()[:1] not in ("", "#")]
    if len(rows) < 2:
        return None
    lines = [source.lines[row].rstrip() for row in rows]
    depths = [len(line) - len(line.lstrip("- ")) for line in lines]

    def blame(index: int, message: str, fix: str) -> SourceError:
        return SourceError("bad-yaml", source.at(rows[index], depths[index]), message, fix)

    if source.tabbed & {*rows[-2:]} and depths[-1] != depths[-2] and not lines[-2].endswith(":"):
        fix = "Indent with spaces, so that each key starts exactly under the one above it."
        return blame(-1, "A tab counts as four spaces, which puts this key out of line.", fix)
    opens = len(lines) == 2 or lines[-3].endswith(":")
    if opens and depths[-2] <= depths[-1] and not re.search(r":( |$)|^ *- ", lines[-2]):
        return blame(-2, "This key has no colon after it.", "Write key: value, with a space after the colon.")
    outer = max((index for index, depth in enumerate(depths) if depth < depths[-1]), default=0)
    if outer and (depths[outer + 1] > depths[-1] or (outer == len(rows) - 2 and not lines[outer].endswith(":"))):
        above = depths[outer - 1]
        if above == depths[-1] or (above == depths[outer] and lines[outer - 1].endswith(":")):
            return blame(outer, "This key is out of line.", f"Indent it as far as the key on line {at.line}.")
    return None
