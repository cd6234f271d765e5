"""An author's file as clean text (Source), pieces of that text (Span), and their lines and columns (Located)."""

import re
import unicodedata
from bisect import bisect_right
from itertools import accumulate
from typing import Self

from msgspec import Struct

from runner.script.limits import MAX_MARKS, MAX_NAME

# Control codes, lone surrogates, and the invisible marks that reorder text or hide inside a name.
_HIDDEN = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]",
)
NO_BREAK = "\xa0\u2007\u202f"  # spaces, which are kept in prose
_NO_BREAK = re.compile(f"[{NO_BREAK}]")
_ODD_SPACE = "[\u2000-\u2006\u2008-\u200a\u2028\u2029]"
_LINE = re.compile(r"[^ \0\n](?:.*[^ \0\n])?")
_SYMBOL = r"[^\x00-\x7f\w]"
_SYMBOLS = f"{_SYMBOL}(?<!{_SYMBOL}.){_SYMBOL}{{{MAX_MARKS - 1},}}"  # tried only where a run starts
_STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')

# Signs and digits as a word processor or an East Asian keyboard types them.
_SIGNS = str.maketrans(
    "‐‑‒–—―−﹣－＋×✕∗＊÷∕⁄／％＝＜＞！（）⩽≦⩾≧０１２３４５６７８９",
    "---------+****////%=<>!()≤≤≥≥0123456789",
)

# Stands in for each character of a comment, so that what follows keeps its column.
BLANK = "\x00"


def clean(text: str) -> str:
    """One line that is safe to show: no control characters, and a space for each tab or line break."""
    return _composed(_HIDDEN.sub("", re.sub(r"\r\n|[\t\n\r]", " ", text)))


def _composed(text: str) -> str:
    """In NFC. That takes quadratic time over a long run of accents, so such runs are removed first."""
    if b"?" * MAX_MARKS in text.encode("ascii", "replace"):  # much quicker than the search
        text = re.sub(_SYMBOLS, _without_accent_runs, text)
    return unicodedata.normalize("NFC", text)


def _without_accent_runs(run: re.Match[str]) -> str:
    parts = (run[0][start : start + MAX_MARKS] for start in range(0, len(run[0]), MAX_MARKS))
    return "".join(p for p in parts if len(p) < MAX_MARKS or any(unicodedata.category(c)[0] != "M" for c in p))


def plain_spaces(text: str) -> str:
    return text if text.isascii() else _NO_BREAK.sub(" ", text)


def plain_signs(text: str) -> str:
    return text if text.isascii() else text.translate(_SIGNS)


def straighten(text: str) -> str:
    return text if text.isascii() else text.translate(_STRAIGHT)


class Source:
    """A file's text, with its line ends, tabs and unusual spaces made uniform."""

    def __init__(self, file: str, text: str) -> None:
        self.file = clean(file)
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        if not text.replace("\n", " ").isprintable():  # much quicker than the searches
            text = re.sub(_ODD_SPACE, " ", _HIDDEN.sub("", text))
        text = text if text.isascii() else _composed(text)
        self.tabbed = {row for row, line in enumerate(text.split("\n")) if "\t" in line} if "\t" in text else set()
        self.typed = text.expandtabs(4)
        self.text = plain_spaces(self.typed)  # the same length, without no-break spaces
        self.has_no_breaks = self.text != self.typed
        self.lines = self.text.split("\n")
        self.starts = list(accumulate([len(line) + 1 for line in self.lines], initial=0))

    def at(self, row: int, column: int = 0, text: str = "") -> "Span":
        """The span at a row and column, both counted from 0."""
        row = min(row, len(self.lines) - 1)
        return Span(self, self.starts[row] + min(column, len(self.lines[row])), text)


class Span(Struct, gc=False):
    source: Source
    start: int
    text: str
    stop: int | None = None  # where it ends, if `text` is not a copy of the source, as for a list item or a YAML value

    @property
    def end(self) -> int:
        return self.start + len(self.text) if self.stop is None else self.stop

    @property
    def file(self) -> str:
        return self.source.file

    @property
    def line(self) -> int:
        return bisect_right(self.source.starts, self.start)

    @property
    def column(self) -> int:
        return self.start - self.source.starts[self.line - 1] + 1

    @property
    def quoted(self) -> str:
        """Its text as a message shows it."""
        words = " ".join(clean(self.text).split())
        return f'"{words}"' if len(words) <= MAX_NAME else f'"{words[:MAX_NAME]}…"'

    def as_typed(self) -> str:
        """Its text with the no-break spaces that were typed in it, except at the ends of its lines."""
        typed = self.source.typed[self.start : self.start + len(self.text)] if self.source.has_no_breaks else ""
        if not (typed and _NO_BREAK.search(typed)):
            return self.text
        letters = list(self.text)
        for line in _LINE.finditer(self.text):
            for found in _NO_BREAK.finditer(typed, *line.span()):
                if letters[found.start()] == " ":
                    letters[found.start()] = found[0]
        return "".join(letters)

    def cut(self, start: int, end: int | None = None) -> "Span":
        """A part of it, without spaces at either end."""
        text = self.text[start:end]
        rest = text.lstrip()
        return Span(self.source, self.start + start + len(text) - len(rest), rest.rstrip())

    def through(self, last: "Span") -> "Span":
        return Span(self.source, self.start, self.text, last.end)

    def group(self, match: re.Match[str], group: int | str) -> "Span":
        return self.cut(*match.span(group))

    def split(self, separator: str) -> list["Span"]:
        """The parts between the matches of a pattern, in any letter case."""
        edges = [0, *(edge for found in re.finditer(separator, self.text, re.I) for edge in found.span())]
        return [self.cut(start, end) for start, end in zip(edges[::2], [*edges[1::2], None], strict=True)]


class Located(Struct, kw_only=True, eq=False):
    """Something with a position in a file. Unlike a Span, it does not keep the file's text in memory.

    Lines and columns count from 1, and the end is just after the last character.
    """

    file: str = ""
    line: int = 0
    column: int = 0
    end_line: int = 0
    end_column: int = 0

    def locate(self, span: Span) -> Self:
        starts, end = span.source.starts, span.end
        self.file = span.source.file
        self.line = line = bisect_right(starts, span.start)
        self.end_line = end_line = line if end < starts[line] else bisect_right(starts, end)
        self.column, self.end_column = span.start - starts[line - 1] + 1, end - starts[end_line - 1] + 1
        return self
