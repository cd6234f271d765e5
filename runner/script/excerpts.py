"""Picks out the parts of a story that look as if they might be past a limit, much faster than it could be outlined.

A part picked in vain costs only time, and so does one that is missed. But each must start where a block does, outside
any comment or fence, or it might be refused for what it does not say.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache

from runner.script.diagnostics import Report
from runner.script.limits import MAX_EXPRESSION, MAX_MENU_BRACES, MAX_NAME, MAX_NESTING, MAX_PARAGRAPH
from runner.script.manuscript import HIDING_MARKS, Chapter
from runner.script.outline import Block, Outliner

_PAGE = 10_000  # characters that are searched at once
_MOST_ROWS = 25_000  # of an excerpt

# Each matches up to the start of a line: of any block, of one that is in no item, and of one that is in no list.
_BLOCK = re.compile(r"\n(?: *+\n|(?= *+(?:[-*+•] |[0-9]{1,9}[.)] |#{1,6} |` *(?i:if|else)\b)))")
_OUTERMOST = re.compile(r"\n(?: *+\n(?=[^\s\0])|(?=[-*+•#] |## ))")
_UNLISTED = re.compile(r"\n(?: *+\n(?=[^-*+•0-9\s\0])|(?=##? ))")

# These open with a plain character, which `re` finds several times faster than a repeat or an anchor.
_DEEP_ITEM = re.compile(rf"\n(?=[-*+•0-9.) \0]{{{2 * MAX_NESTING}}})[ \0]*+[-*+•0-9]")
_LONG_TITLE = re.compile(rf"\n *+##.{{{MAX_NAME}}}")
_CODE = re.compile(r"""\\.|``*+[^`]*+`*+|\{(?!~|\w{1,8}\})[^{}:|"“]*+(?:(?:"[^"]*+"|“[^“”]*+”)[^{}:|"“]*+)*+""", re.S)
_NOT_BRACES = bytes(set(range(256)) - set(b"{}"))
_BIG = re.compile(
    r"""\b(?:fight|dawn|site|roll|bonus|penalty)\b.*[0-9]  # these take only small numbers
    | \A(?>.*?[0-9*]){9}                                # enough to come to a number that is too big
    | \A(?>.*?(?:[-+(,–−]|\b(?:not|and)\b)){20}         # enough to nest too deep, or to list too many foes
    """,
    re.I | re.S | re.X,
)


def excerpts(chapter: Chapter, report: Report) -> Iterator[list[Block]]:
    source, lines = chapter.source, _Masker(chapter).masked()
    for start, end in _doubtful(source.text if lines == source.lines else "\n".join(lines), source.starts[chapter.row]):
        first = bisect_left(source.starts, start)
        last = min(bisect_left(source.starts, end), first + _MOST_ROWS, len(lines))
        kept = lines[first:last]
        yield _Excerpter(source, lines, first, report).read(last)
        lines[first:last] = kept


def _doubtful(text: str, story: int) -> Iterator[tuple[int, int]]:
    for start, end in _stretches(text, story, len(text), _UNLISTED, _PAGE):
        if text.count("{", start, end) > MAX_MENU_BRACES:
            yield start, end
    for start, end in _stretches(text, story, len(text), _OUTERMOST, _PAGE):
        if _DEEP_ITEM.search(text, start - 1, end):
            yield start, end
    tried: set[str] = set()
    for page in _stretches(text, story, len(text), _BLOCK, _PAGE):
        if _is_doubtful(text[slice(*page)], tried):
            for start, end in _stretches(text, *page, _BLOCK, 0):
                if _is_doubtful(text[start:end], tried):
                    yield start, end
                    tried.update(_CODE.findall(text, start, end))


def _stretches(text: str, start: int, end: int, cut: re.Pattern[str], least: int) -> Iterator[tuple[int, int]]:
    while found := cut.search(text, start + least, end):
        yield start, (start := found.end())
    yield start, end


def _is_doubtful(text: str, tried: set[str]) -> bool:
    return bool(
        len(text) > MAX_PARAGRAPH
        or text.count("`") % 2  # a stray one hides the instructions after it
        or _LONG_TITLE.search("\n" + text)
        or (text.count("{") > MAX_NESTING and _nests_too_deep(text))
        or any(map(_is_big, set(_CODE.findall(text)) - tried))
    )


def _nests_too_deep(text: str) -> bool:
    braces = text.encode().translate(None, _NOT_BRACES)
    for _ in range(MAX_NESTING):
        if not (braces := braces.replace(b"{}", b"")):
            break
    return b"{}" in braces


@lru_cache(maxsize=1000)
def _is_big(code: str) -> bool:
    return len(code) > MAX_EXPRESSION or bool(_BIG.search(code))


class _Excerpter(Outliner):
    def counts_on(self, number: int, column: int, indent: int) -> bool:
        return True  # the start of the list may be out of sight


class _Masker(_Excerpter):
    """Blanks out comments and fences, reading only the lines that could open one. Every line keeps its length."""

    def __init__(self, chapter: Chapter) -> None:
        super().__init__(chapter.source, chapter.source.lines.copy(), chapter.row, Report())

    def masked(self) -> list[str]:
        text, starts = self.source.text, self.source.starts
        marks = (found.start() for mark in HIDING_MARKS for found in re.finditer(f"{mark}.*", text))
        for row in sorted({bisect_right(starts, mark) - 1 for mark in marks}):
            if row >= self.row:
                self.row, self.items = row, []
                self.read(row + 1)
        return self.lines

    def quote(self, text: str, column: int, indent: int) -> None:
        pass

    def fence(self, opening: re.Match[str], column: int, indent: int) -> None:
        first = self.row
        super().fence(opening, column, indent)
        self.lines[first] = self.lines[first][:column] + "_" * len(opening[0])  # a rule, which ends the same lists
        for row in range(first + 1, self.row + 1):
            self.lines[row] = " " * len(self.lines[row])
