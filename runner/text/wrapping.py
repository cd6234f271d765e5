"""Measures text in terminal cells and breaks it into lines, for every front end."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise

# Text in which every character takes one cell. It needs no tables, so wcwidth, which is slow to import, is not loaded.
_LATIN = re.compile("[\x20-\x7e\xa0-\u02ff\u2010-\u2027\u202f]*")
_NO_BREAK = "\u00a0\u2007\u202f\u2060"
_OPENERS = re.escape("([«‹（［｛〈《「『【〔")
_CLOSERS = re.escape(".,;:!?)]»›、。，．：；！？）］｝〉》」』】〕")
# A line may start after a space, but not with closing punctuation. `.5` and `.md` are words.
_AFTER_SPACE = re.compile(
    f"(?<=[ \u200b])(?<![{_OPENERS}{_NO_BREAK}] )(?![ {_NO_BREAK}]|[{_CLOSERS}])|(?<= )(?=\\.\\w)"
)
_GLUED = re.compile(f"(?<=[{_OPENERS}{_NO_BREAK}])|(?=[ {_CLOSERS}{_NO_BREAK}])")

Measure = Callable[[str], int]


def cells(text: str) -> int:
    """How wide the text is on a terminal."""
    if _LATIN.fullmatch(text):
        return len(text)
    import wcwidth

    return wcwidth.width(text, control_codes="ignore")


def pad(text: str, width: int) -> str:
    return text + " " * (width - cells(text))


def shorten(text: str, width: int) -> str:
    """The text, or as much of it as fits with an ellipsis."""
    if cells(text) <= width:
        return text
    end = 0
    for following in _between_graphemes(text):
        if cells(text[:following]) >= width:
            break
        end = following
    return f"{text[:end]}…"


def wrap(text: str, width: int, first: str = "", rest: str = "") -> list[str]:
    """Lines that hang from a prefix."""
    spans = line_spans(text, width - cells(rest), cells, cells(first) - cells(rest))
    return [(rest if number else first) + text[start:end] for number, (start, end) in enumerate(spans)]


def line_spans(text: str, width: int, measure: Measure = cells, indent: int = 0) -> list[tuple[int, int]]:
    """Where each line starts and ends, without the spaces at a break. `indent` is taken from the first line's width."""
    measure = len if _LATIN.fullmatch(text) else measure
    spans, position, used = [], 0, indent
    for paragraph in text.split("\n"):
        start = end = position
        for piece in _pieces(paragraph, width - max(indent, 0), measure):
            word = piece.rstrip(" ")
            size = measure(word)
            if used + size > width and end > start:
                spans.append((start, end))
                start, used = position, 0
            end = position + len(word)
            used += size + len(piece) - len(word)
            position += len(piece)
        spans.append((start, end))
        position, used = position + 1, 0
    return spans


def _pieces(paragraph: str, width: int, measure: Measure) -> Iterator[str]:
    """The runs that stay on one line. Wide scripts have no spaces, so they break between characters."""
    for word in _AFTER_SPACE.split(paragraph):
        size = measure(word.rstrip(" "))
        if size > width or size > len(word.rstrip(" ")):
            yield from _split(word, width, measure, (_unicode_breaks, _between_letters, _between_graphemes))
        elif word:
            yield word


def _split(text: str, width: int, measure: Measure, ways: tuple[Callable[[str], list[int]], ...]) -> Iterator[str]:
    """Splits in the first way, and whatever is still wider than a line in the next."""
    for start, end in pairwise([0, *ways[0](text)]):
        if ways[1:] and measure(text[start:end].rstrip(" ")) > width:
            yield from _split(text[start:end], width, measure, ways[1:])
        else:
            yield text[start:end]


def _unicode_breaks(text: str) -> list[int]:
    """As Unicode's line breaking algorithm has them."""
    import wcwidth

    return [each.index for each in wcwidth.iter_line_breaks(text)]


def _between_letters(text: str) -> list[int]:
    return [end for end in _between_graphemes(text) if end == len(text) or not _GLUED.match(text, end)]


def _between_graphemes(text: str) -> list[int]:
    import wcwidth

    return list(accumulate(map(len, wcwidth.iter_graphemes(text))))
