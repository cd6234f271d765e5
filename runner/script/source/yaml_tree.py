"""Reads YAML into text, lists and mappings that remember their position. Every scalar stays text."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from rules.names import key
from runner.script.diagnostics import Report, SourceError
from runner.script.limits import MAX_NAME, MAX_NESTING, MAX_YAML
from runner.script.source import files
from runner.script.source.spans import Source, Span, clean

Plain = str | list["Plain"] | dict[str, "Plain"]

# Reads every value as text. PyYAML's own parser is slower, and stands in where it was built without libyaml.
YAML_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader

_QUOTE_IT = 'Put the whole value in "double quotes".'
# A # that was probably meant as text. A real comment has two spaces before it, or a space and a word after it.
_SWALLOWED = re.compile(r" #(?:\S| [0-9])| +#[0-9]")
# As a key, 'Tude would open a quote.
_TUDE = re.compile(r"((?:^|[{,]) *(?:- +)?)'(?=tude *:)", re.I | re.M)
# YAML knows no curly quotes, so its marks inside them are swapped for noncharacters until it has read the value.
_CURLY = re.compile(r"""(?<![^\s\[{,])(?:“[^“”"\n]*+”|‘[^‘’'\n]*+’)(?= *(?:[,\]}#]|$))""", re.M)
# Inside brackets, a question mark ends the text for PyYAML's own parser, though not for libyaml.
_QUESTION = re.compile(r"(?<=[^\s\[{,]) *+\?+")
_MARKS, _STAND_INS = ":,#?[]{}", "".join(map(chr, range(0xFDD0, 0xFDD8)))
_HIDE, _SHOW = str.maketrans(_MARKS, _STAND_INS), str.maketrans(_STAND_INS, _MARKS)


class YamlNode(Struct):
    at: Span
    value: "str | list[YamlNode] | dict[str, YamlNode]"  # a mapping's keys have been through `rules.names.key`
    label: Span  # the key as written; for a list's entry, the list's
    quoted: bool = False
    cut: Span | None = None  # a # after it that may have been meant as text

    @property
    def blank(self) -> bool:
        return self.value == "" and not self.quoted

    def check_not_cut(self, report: Report) -> None:
        """Reports free text that a # has cut short. After a keyword or a level, a # can only be a comment."""
        if self.cut:
            fix = f"{_QUOTE_IT} If it is a comment, put two spaces before the # and one after."
            report.add("cut-short", self.cut, "YAML drops everything from this # on.", fix)

    def plain(self) -> Plain:
        if isinstance(self.value, dict):
            return {name: node.plain() for name, node in self.value.items()}
        return self.value if isinstance(self.value, str) else [node.plain() for node in self.value]


def read_yaml_file(path: Path, report: Report) -> YamlNode | None:
    with report.catching():
        return read_yaml(files.read(path, report), report)
    return None


def read_yaml(source: Source, report: Report, start: int = 0, end: int | None = None) -> YamlNode | None:
    """The YAML on some rows of a file, or None if it is too broken to read."""
    text = "\n".join(source.lines[start:end])
    report.yaml_read += len(text)
    if report.yaml_read > MAX_YAML:
        fix = f"The limit is {MAX_YAML:,} characters, includes too."
        report.add("past-limit", source.at(start), "There is too much YAML.", fix)
        return None
    text = _CURLY.sub(lambda quoted: quoted[0].translate(_HIDE), _TUDE.sub(r"\1’", text))
    text = _QUESTION.sub(lambda asked: asked[0].replace("?", _STAND_INS[_MARKS.index("?")]), text)
    try:
        return _Reader(source, report, start, text).document()
    except SourceError as error:
        report.note(error)
    except yaml.MarkedYAMLError as error:
        report.note(_explain(error, source, start))
    return None


class _Reader:
    """Works from the parser's events, so that no alias is ever expanded and nesting is refused as it is met."""

    def __init__(self, source: Source, report: Report, row: int, text: str) -> None:
        self.source, self.report, self.row = source, report, row
        self.events = self.parse(text)

    def parse(self, text: str) -> Iterator[Any]:
        loader: Any = YAML_LOADER(text)
        try:
            yield from iter(loader.get_event, None)
        except (ValueError, OverflowError):  # from PyYAML's own parser, as at "\U99999999"
            raise yaml.MarkedYAMLError(problem="a number is out of range", problem_mark=loader.get_mark()) from None

    def document(self) -> YamlNode:
        top = self.source.at(self.row, text="this file").through(self.source.at(self.row))
        found = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                if found:
                    at = self.at(event.start_mark)
                    raise SourceError("bad-yaml", at, "A second document.", "Remove the --- above.")
                found = self.node(event, top, 0)
        return found or YamlNode(top, "", top)

    def at(self, mark: Any, text: str = "") -> Span:
        return self.source.at(self.row + mark.line, mark.column, text)

    def node(self, event: Any, label: Span, depth: int) -> YamlNode:
        at = self.at(event.start_mark)
        if depth > MAX_NESTING:
            raise SourceError("past-limit", at, f"This is nested over {MAX_NESTING} deep.", "Flatten it.")
        if event.anchor or event.tag:
            fix = f"{_QUOTE_IT} To copy a stat block, use like."
            self.report.add("yaml-alias", at, "A value cannot start with *, & or !, which YAML takes as code.", fix)
        if isinstance(event, yaml.AliasEvent):
            return YamlNode(at, "", label)
        if isinstance(event, yaml.ScalarEvent):
            return self.scalar(event, label)
        inside = iter(self.next_inside, None)
        if isinstance(event, yaml.SequenceStartEvent):
            return YamlNode(at, [self.node(each, label, depth + 1) for each in inside], label)
        entries: dict[str, YamlNode] = {}
        for each in inside:
            name = self.node(each, label, depth + 1).at
            value = self.node(next(self.events), name, depth + 1)
            if len(name.text) > MAX_NAME:
                self.report.add("past-limit", name, f"A name has at most {MAX_NAME} characters.", "Shorten it.")
            elif not key(name.text):
                self.report.add("bad-yaml", name, "A key needs a letter or a digit.", f"If this is text: {_QUOTE_IT}")
            elif (first := entries.setdefault(key(name.text), value)) is not value:
                message = f"{name.quoted} is already given on line {first.label.line}."
                self.report.add("repeated-key", name, message, "Keep one of them.")
        return YamlNode(at, entries, label)

    def next_inside(self) -> Any:
        event = next(self.events)
        return None if isinstance(event, yaml.CollectionEndEvent) else event

    def scalar(self, event: Any, label: Span) -> YamlNode:
        text, quoted = clean(event.value.strip("\n").translate(_SHOW)), bool(event.style)
        after = self.at(event.end_mark)
        cut = not quoted and _SWALLOWED.match(self.source.text, after.start)
        if not quoted and re.fullmatch("“[^“”]*”|‘[^‘’]*’", text):
            text, quoted = text[1:-1], True
        at = self.at(event.start_mark, text).through(after)
        if event.style in ("|", ">") and text:
            at.start = max(at.start, self.source.text.find(text.partition(" ")[0], at.start, after.start))
        elif quoted:
            at.start, at.stop = at.start + 1, after.start - 1
        return YamlNode(at, text, label, quoted, after if cut else None)


def _explain(error: yaml.MarkedYAMLError, source: Source, row: int) -> SourceError:
    """One of PyYAML's errors as a diagnostic that an author can act on. `row` is where the YAML starts."""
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
