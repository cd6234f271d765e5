"""Decides the spaces and emphasis between words, once the braces among them are filled in."""

import re
import unicodedata
from itertools import takewhile

from runner.script.source.spans import NO_BREAK
from runner.script.world import BOLD, ITALIC, unstyled

# Text carries these until it is tidied. They cannot come from a file or a player, whose control codes are removed.
HOLE = "\x03"  # braces that are not filled in yet, which count as a letter
EMPTY = "\x05"  # braces that gave no text, or an instruction
AFTER_WORD = "\x06"  # a space, if a word ends here
AFTER_STOP = "\x07"  # a space, if it separates punctuation from the next word
BEFORE_WORD = "\x08"  # a space, if a word starts here
WRAP = "\x0e"  # the end of a line in the file: a space, except in Chinese and Japanese

FRENCH = ";:!?»"  # French puts a space before these
_TOGGLES = ITALIC + BOLD
_MARKS = f"\n{_TOGGLES}{EMPTY}{AFTER_WORD}{AFTER_STOP}{BEFORE_WORD}{WRAP}"
_MARK = re.compile(f"[{_MARKS}]")
_GAP = re.compile(f"([ {NO_BREAK}{_MARKS}]{{2,}}|[{_MARKS}])")
_NO_BREAK = re.compile(f"[{NO_BREAK}]")

# A quotation mark opens or closes according to its neighbours, as languages use the same ones differently.
_QUOTE = "[\"'“”‘’„]"
_OPENS = re.compile(rf"(?:[(\[«¿¡—（「『]|(?<![^\s(\[—]){_QUOTE}+)$")
_CLOSES = re.compile(rf"[.,;:!?…)\]»—。，、！？；：）」』]|{_QUOTE}++(?![\w{HOLE}(\[¿¡])|['’]s\b")
_STOP = re.compile(rf"[.,;:!?…](?:{_QUOTE}|[)\]»])*$")
_WORD_CLOSED = re.compile(rf"(?:[.,;:!?…)\]»%]|[\w{HOLE}]{_QUOTE}|[.,!?…]{_QUOTE}+)$")
_WORD_OPENED = re.compile(rf"[(\[«¿¡]|{_QUOTE}+[\w{HOLE}]")
_NUMBER_GOES_ON = re.compile(r"[0-9][.,:][0-9]")
_CONTEXT = 8  # characters before a gap that decide what becomes of it


def tidied(text: str) -> str:
    """Replaces each gap with the right space, and moves emphasis marks up against their words, as Markdown needs."""
    if "  " not in text and (text.isprintable() or not _MARK.search(text)):
        return text.strip(" ")
    parts = _GAP.split(text.strip(" "))
    out, left = [parts[0]], parts[0][-_CONTEXT:]
    on = wanted = ""
    for gap, words in zip(parts[1::2], parts[2::2], strict=True):
        space = space_between(left, gap, words)
        left = (left + space + words)[-_CONTEXT:]
        wanted = toggled(wanted + gap) if words else ""
        if not (on or wanted):
            out.append(space + words)
            continue
        parted = gap if space else ""  # emphasis that stops and starts again is joined up only where no space is left
        closing = "".join(toggle for toggle in on if toggle not in wanted or toggle in parted)
        opening = "".join(toggle for toggle in wanted if toggle not in on or toggle in parted)
        # Markdown allows no mark between a letter outside it and punctuation inside it.
        before, cut = out.pop(), 0
        if closing and not space and is_letter(words[:1]):
            cut = _punctuation(before[::-1]) % len(before)
        out.append(before[: len(before) - cut] + closing + before[len(before) - cut :] + space)
        cut = _punctuation(words) if opening and not space and is_letter(before[-1:]) else 0
        if cut == len(words):
            opening = ""
        out.append(words[:cut] + opening + words[cut:])
        on = toggled(on + closing + opening)
    return "".join(out)


def space_between(left: str, gap: str, right: str) -> str:
    """The space to show for a run of spaces and marks between two texts."""
    left = left[-_CONTEXT:]
    unbroken = "".join(_NO_BREAK.findall(gap.rpartition("\n")[2]))
    if not left or not right:
        return "" if EMPTY in gap else unbroken
    if "\n" in gap:
        return "\n" + "".join("\n" for line in gap.split("\n")[1:-1] if EMPTY not in line) + unbroken
    if EMPTY in gap:
        if unbroken and right[0] in FRENCH:
            return unbroken[0]
        start = gap.rindex(EMPTY) if _CLOSES.match(right) else 0
        gap = gap[start : gap.index(EMPTY) if _OPENS.search(left) else None]
        if found := _NO_BREAK.search(gap):
            return found[0]
    elif unbroken:
        return _MARK.sub("", gap)
    if (WRAP in gap or " " not in gap) and _is_unspaced(left[-1], right[0]):
        return ""
    if " " in gap or WRAP in gap:
        return " "
    ends = is_letter(left[-1]) or _WORD_CLOSED.search(left)
    starts = is_letter(right[0]) or _WORD_OPENED.match(right)
    spaced = (
        (AFTER_WORD in gap and ends)
        or (BEFORE_WORD in gap and starts)
        or (AFTER_STOP in gap and starts and _STOP.search(left) and not _NUMBER_GOES_ON.match(left[-2:] + right[0]))
    )
    return " " if spaced else ""


def continued(before: str, glue: str, text: str, loose: bool) -> str:
    """A paragraph, carried on after an instruction. `loose` glue is dropped next to punctuation."""
    if not text:
        return before
    if loose and (_OPENS.search(unstyled(before[-_CONTEXT:])) or _CLOSES.match(text.lstrip(_TOGGLES))):
        glue = ""
    if glue:
        return before + glue + text
    ends, starts = before.rstrip(_TOGGLES), text.lstrip(_TOGGLES)
    return ends + toggled(before[len(ends) :] + text[: len(text) - len(starts)]) + starts


def toggled(text: str) -> str:
    """The toggles that the text leaves on."""
    return (ITALIC if text.count(ITALIC) % 2 else "") + (BOLD if text.count(BOLD) % 2 else "")


def is_letter(character: str) -> bool:
    """Digits, vowel signs and holes count as letters."""
    return character == HOLE or (character != "" and unicodedata.category(character)[0] in "LMN")


def is_wide(character: str) -> bool:
    """Whether it is Chinese or Japanese. Korean is wide too, but has spaces between its words, and so do emoji."""
    if character < "\u2e80" or unicodedata.east_asian_width(character) not in "WFH":
        return False
    return unicodedata.category(character) != "So" and "HANGUL" not in unicodedata.name(character, "")


def _is_unspaced(left: str, right: str) -> bool:
    """A Latin word keeps its space beside a Chinese one, but not beside Chinese punctuation."""
    return any(
        is_wide(one) and (is_wide(other) or not is_letter(one) or other in f"“”‘’…—·{HOLE}")
        for one, other in ((left, right), (right, left))
    )


def _punctuation(text: str) -> int:
    """How many characters come before its first letter."""
    return sum(1 for _ in takewhile(lambda character: not is_letter(character), text))
