"""Small pieces of styled text that every screen draws with."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from rich.cells import cell_len
from textual.content import Content

from rules.display import Mark, Section, Tone, rung_gauge
from runner.script.world import BOLD, ITALIC
from runner.text.wrapping import line_spans

FAINT, RULE, KEY, HEAD = "$faint", "$rule", "bold $primary", "bold $secondary"
GOOD, BAD, ODD = "$success", "$error", "$accent"
ASIDE, SUBTITLE = f"italic {FAINT}", "italic $secondary"
TONES = {Tone.GOOD: GOOD, Tone.BAD: BAD, Tone.PLAIN: "$secondary"}
BLANK = Content("")

styled = Content.styled


def faint(text: str) -> Content:
    return styled(text, FAINT)


def prose(text: str, style: str = "") -> Content:
    """Turns the emphasis toggles into styles."""
    parts, on = [], set[str]()
    for piece in re.split(f"([{ITALIC}{BOLD}])", text):
        if piece in (ITALIC, BOLD):
            on ^= {"italic" if piece == ITALIC else "bold"}
        elif piece:
            parts.append((piece, " ".join([*sorted(on), style]).strip()))
    return Content.assemble(*parts)


def wrap(text: Content, width: int, first: Content = BLANK, rest: Content | None = None) -> list[Content]:
    """`first` goes before the first line, and `rest`, or as many spaces, before the others."""
    if first.cell_length > max(width * 2 // 3, 8):  # too wide to hang from
        text, first = first + text, BLANK
    room = max(width - first.cell_length, 4)
    lines = [text]
    if text.cell_length > room or "\n" in text.plain:
        spans = line_spans(text.plain, room, cell_len)  # measured as Textual will paint it
        lines = text.divide([edge for span in spans for edge in span])[1::2]
    if not first:
        return lines
    rest = Content(" " * first.cell_length) if rest is None else rest
    return [(rest if number else first) + line for number, line in enumerate(lines)]


def fit(text: Content, width: int) -> Content:
    """Cut or padded to exactly this width."""
    return text.truncate(max(width, 1), ellipsis=True, pad=True)


def flank(lines: list[Content], right: Content, width: int) -> list[Content]:
    """Puts something short at the right of the last line, or of a new one if there is no room."""
    if not right:
        return lines
    *above, last = lines if lines[-1].cell_length + right.cell_length < width else [*lines, BLANK]
    return [*above, last.pad_right(max(width - last.cell_length - right.cell_length, 0)) + right]


def spread(left: Content, right: Content, width: int) -> list[Content]:
    return flank(wrap(left, width), right, width)


def centre(text: Content, width: int) -> Content:
    return text.pad_left(max(width - text.cell_length, 0) // 2)


def centred(text: Content, width: int) -> list[Content]:
    return [centre(line, width) for line in wrap(text, width)]


def rule(title: Content, width: int) -> Content:
    head = Content.assemble(("── ", RULE), title, " ") if title else BLANK
    return head + styled("─" * (width - head.cell_length), RULE)


def ruled(title: Content, width: int) -> list[Content]:
    """A title that may wrap, with a ruled line through its last line."""
    *above, last = wrap(title, width - 5)
    return [*(line.pad_left(3) for line in above), rule(last, width)]


def letters_in(lines: Iterable[Content]) -> int:
    """A measure of text that is the same however it is wrapped."""
    return sum(character.isalnum() for line in lines for character in line.plain)


def line_with(letter: int, lines: Iterable[Content]) -> int:
    """The number of the line on which the text goes on after so many letters."""
    return bisect_right(list(accumulate(letters_in([line]) for line in lines)), letter) if letter else 0


def pips(filled: int, of: int, style: str, shapes: str = "●○", empty: str = FAINT) -> Content:
    """A small gauge. The default, round shapes are used only for wounds."""
    return Content.assemble((shapes[0] * min(filled, of), style), (shapes[1] * (of - filled), empty))


def framed(lines: list[Content], title: str, width: int, height: int) -> list[Content]:
    """The lines in a frame. `width` and `height` are measured inside it."""
    top = Content.assemble(("╭─", RULE), (f" {title} " if title else "", HEAD)).truncate(width + 3, ellipsis=True)
    left, right = styled("│ ", RULE), styled(" │", RULE)
    return [
        top + styled("─" * (width + 3 - top.cell_length) + "╮", RULE),
        *(left + fit(line, width) + right for line in lines + [BLANK] * (height - len(lines))),
        styled(f"╰{'─' * (width + 2)}╯", RULE),
    ]


def marks(found: list[Mark]) -> Content:
    return styled(", ", FAINT).join(styled(mark.text, TONES[mark.tone]) for mark in found)


def sections(found: list[Section], width: int) -> list[Content]:
    lines = []
    for section in found:
        if not section.rows:
            continue
        lines += [BLANK, *wrap(styled(section.title, HEAD), width)] if section.title else [BLANK]
        widest = max((Content(label).cell_length for label, value in section.rows if value), default=0)
        column = min(widest + 2, max(width * 2 // 5, min(width // 2, 15)))
        for label, value in section.rows:
            name = prose(label, FAINT if value else "")
            if (gauge := rung_gauge(value)) and name.cell_length < column < width - 18:
                lines.append(Content.assemble(fit(name, column), pips(*gauge, "$secondary", "■·"), " ", value))
            elif value and name.cell_length < column:
                lines += wrap(prose(value), width, fit(name, column))
            else:
                indent = column if column + Content(value).cell_length <= width else 2
                lines += wrap(name, width) + (wrap(prose(value), width, Content(" " * indent)) if value else [])
    return lines[1:]
