"""Cuts a story into headings, paragraphs and list items, nested as their indentation looks.

Well-formed Markdown comes out as CommonMark has it. CommonMark's readings of everything else are the traps that
catch people who write prose (lazy lines, indented code, underlined headings, a year as a list), so the outline is
read here, and only emphasis, escapes and entities are left to markdown-it.
"""

import re

from msgspec import Struct

from runner.script.diagnostics import Report
from runner.script.limits import MAX_NESTING
from runner.script.sources import BLANK, Source, Span

_INDENT = " " + BLANK
_MARKS = frozenset("#`~>|=_-*+•0123456789")  # a line that starts with anything else is prose
_HEADING = re.compile(r"(#{1,6})(?: |$)|(##)(?=[^\W\d])|(#)(?=(?i:meet|research|kill) *$)")
_FENCE = re.compile(r"(```++(?!.*`)|~~~++(?!.*~))(.*)")
_RULE = re.compile(r"([-*_])(?: *\1){2,}+ *$")
_MARKER = re.compile(r"(?:[-*+•]|([0-9]{1,9})[.)])(?: +|$)")
_QUOTE = re.compile(r"(?:> *)+(?:#{1,6} +)?")
_TABLE = re.compile(r"(?=.*\|)(?=.*--)[-|: ]+$")
_GUARD = re.compile(r"` *(?:if|else)\b", re.I)
_COMMENT = re.compile(r"\\.|`[^`]*`|<!--")


class Block(Struct):
    kind: str  # a style of Say, or: act, scene, item
    span: Span
    children: "list[Block]" = []  # of an item
    indent: int = 0  # of an item's marker
    number: int | None = None  # of a numbered item


def outline(source: Source, row: int, report: Report) -> list[Block]:
    return Outliner(source, source.lines.copy(), row, report).read(len(source.lines))


class Outliner:
    def __init__(self, source: Source, lines: list[str], row: int, report: Report) -> None:
        self.source, self.row, self.report = source, row, report
        self.lines = lines  # the source's, in which comments and quote marks are blanked out as they are met
        self.top: list[Block] = []
        self.items: list[Block] = []  # those still open, outermost first
        self.open: Block | None = None  # the paragraph that the next line would continue
        self.open_rows = (0, 0)
        self.broken = False  # by a comment or fence that never closes; searching again would take quadratic time

    def read(self, end: int) -> list[Block]:
        while self.row < end:
            line = self.lines[self.row]
            if "<!--" in line:
                line = self.blank_comments()
            if text := line.lstrip(_INDENT):
                self.line(text, len(line) - len(text), len(line) - len(line.lstrip(" ")))
            elif BLANK not in line and self.open:
                self.close()
            self.row += 1
        self.close()
        return self.top

    def at(self, column: int, text: str = "") -> Span:
        return Span(self.source, self.source.starts[self.row] + column, text)

    def line(self, text: str, column: int, indent: int) -> None:
        while text[0] in _MARKS and (marker := _MARKER.match(text)) and not _RULE.match(text):
            if not self.item(marker, column, indent):
                break
            rest = text[marker.end() :].lstrip(_INDENT)
            column = indent = column + len(text) - len(rest)
            if not (text := rest):
                return
        if text[0] not in _MARKS or not self.marked(text, column, indent):
            self.prose("prose", text, column, indent)

    def marked(self, text: str, column: int, indent: int) -> bool:
        """Reads a line that opens with a mark, unless it is prose after all."""
        if heading := _HEADING.match(text):
            depth = len(heading[0].rstrip())
            title = re.sub(r"(?<= )#+$", "", text.replace(BLANK, " ").rstrip())
            kind = {1: "act", 2: "scene"}.get(depth, "heading")
            self.add(Block(kind, self.at(column, title).cut(depth)), indent if depth > 2 else 0)
        elif fence := _FENCE.match(text):
            self.fence(fence, column, indent)
        elif _RULE.match(text.replace(BLANK, "")):
            self.add(Block("break", self.at(column)), indent)
        elif quote := _QUOTE.match(text):
            self.quote(text[quote.end() :], column + quote.end(), indent)
        elif self.open and re.fullmatch("===+ *", text):
            fix = "Open an act with # and a scene with ##. For a scene break, write ---."
            self.report.add("unsupported-markdown", self.at(column), "Underlining does not make a heading.", fix)
        elif self.open and _TABLE.match(text):
            fix = "Put it between two lines of ``` to show it as it is."
            self.report.add("unsupported-markdown", self.at(column), "A table cannot be shown.", fix)
        else:
            if re.match(r"-(?:`|[^\W\d])", text):
                fix = "For a list item, put a space after the dash. To keep the dash, write \\-."
                self.report.add("shown-as-typed", self.at(column), "This is prose, not a list item.", fix)
            return False
        return True

    def siblings(self, indent: int) -> list[Block]:
        """The blocks that one at this indent would join. Two spaces are enough to be inside an item."""
        for item in reversed(self.items):
            if indent >= item.indent + 2:
                return item.children
        return self.top

    def add(self, block: Block, indent: int) -> None:
        self.report.count_parts(block.span)
        if self.open:
            self.close()
        while self.items and indent < self.items[-1].indent + 2:
            self.items.pop()
        (self.items[-1].children if self.items else self.top).append(block)

    def item(self, marker: re.Match[str], column: int, indent: int) -> bool:
        number = int(marker[1]) if marker[1] else None
        if number is not None and number > 1 and not self.counts_on(number, column, indent):
            return False
        self.check_dash(indent)
        item = Block("item", self.at(column), [], indent, number)
        self.add(item, indent)
        if len(self.items) == MAX_NESTING:
            fix = "Move the inner lists to a scene of their own, and `call` it."
            self.report.add("past-limit", item.span, f"Lists nest at most {MAX_NESTING} deep.", fix)
            return False
        self.items.append(item)
        return True

    def check_dash(self, indent: int) -> None:
        """Warns of a paragraph with items indented under it and a sibling after them: a choice without its dash."""
        blocks = self.siblings(indent)
        for count, block in enumerate(reversed(blocks)):
            if block.kind != "item" or block.indent < indent + 2:
                if count and block.kind == "prose" and block.span.line + 1 == blocks[-count].span.line:
                    message = "This is prose, though it stands where a choice would."
                    fix = "For a choice, open it with a dash. Otherwise, line up the items below it."
                    self.report.add("missing-mark", block.span, message, fix)
                return

    def counts_on(self, number: int, column: int, indent: int) -> bool:
        """Whether a number above 1 goes on with a list, rather than opening a sentence as a year does."""
        before = self.siblings(indent)[-1:]
        if before and before[0].kind == "item":
            last = before[0].number
            if number < 10 if last is None else (number < 100 or number == last + 1):
                return True
        if number < 100 and not (self.open and before and before[0] is self.open and number > 2):
            fix = f"Number a list from 1. For prose, put a backslash after the number: {number}\\."
            self.report.add("unclear-number", self.at(column), "This could be a list item or a sentence.", fix)
        return False

    def prose(self, kind: str, text: str, column: int, indent: int) -> None:
        if self.open and self.items and indent < self.items[-1].indent + 2:
            if self.open_rows[1] == self.row - 1:
                fix = "Put a blank line above it. Then indent it, if it is to play only for that item."
                self.report.add("unindented-line", self.at(column), "This line is straight under a list item.", fix)
        elif self.open and not _GUARD.match(text) and not (self.open.kind != kind and text[0] == "`"):
            self.open_rows = (self.open_rows[0], self.row)
            return
        paragraph = Block(kind, self.at(column, text))
        self.add(paragraph, indent)
        self.open, self.open_rows = paragraph, (self.row, self.row)

    def quote(self, text: str, column: int, indent: int) -> None:
        listed = _MARKER.match(text)
        if listed and "`" in text:
            fix = "For a choice or an outcome, remove the >."
            self.report.add("unsupported-markdown", self.at(column), "A list inside a quote is only text.", fix)
        outdented = self.items and indent <= self.items[-1].indent
        if self.open and (self.open.kind != "quote" or listed or outdented or not text.strip(_INDENT)):
            self.close()
        if text.strip(_INDENT):
            self.lines[self.row] = " " * column + text
            self.prose("quote", text, column, indent)

    def close(self) -> None:
        if self.open:
            first, last = self.open_rows
            span = self.open.span
            span.text = "\n".join([span.text, *self.lines[first + 1 : last + 1]]).rstrip(_INDENT)
            self.open = None

    def fence(self, opening: re.Match[str], column: int, indent: int) -> None:
        mark, at = opening[1], self.at(column)
        if len(opening[2].replace(BLANK, "").split()) > 1:
            self.report.add("unsupported-markdown", at, "Text on a fence's line is not shown.", "Move it down a line.")
        for last in () if self.broken else range(self.row + 1, len(self.lines)):
            closing = self.lines[last].strip()
            if closing.startswith(mark) and not closing.strip(mark[0]):
                lines = self.source.lines[self.row + 1 : last]
                at.text = "\n".join(line[:indent].lstrip() + line[indent:] for line in lines)
                self.add(Block("verbatim", at), indent)
                self.row = last
                return
        self.broken = True
        self.report.add("unclosed", at, "This fence is never closed.", f"Put {mark} on a line of its own after it.")

    def blank_comments(self) -> str:
        position = 0
        while found := _COMMENT.search(self.lines[self.row], position):
            position = found.end()
            if found[0] != "<!--":
                continue
            at, text = self.at(found.start()), self.source.text
            end = -1 if self.broken else text.find("-->", at.start + 2)
            if end < 0 or text.find("<!--", at.start + 4, end) >= 0:
                self.broken = True
                self.report.add("unclosed", at, "This comment is never closed.", "End it with -->.")
                end = self.source.starts[self.row + 1] - 4
            for row, part in enumerate(text[at.start : end + 3].split("\n"), self.row):
                start, line = found.start() if row == self.row else 0, self.lines[row]
                # Text after a comment of several lines is as far in as the comment was.
                margin = 0 if row == self.row else min(found.start(), len(part) - 1)
                blanks = (" " * margin).ljust(len(part), BLANK)
                self.lines[row] = line[:start] + blanks + line[start + len(part) :]
        return self.lines[self.row]
