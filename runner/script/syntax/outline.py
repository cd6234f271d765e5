"""Cuts a story into headings, paragraphs and list items, nested by their indentation.

Well-formed Markdown is read as CommonMark reads it. On other input CommonMark surprises people who write prose (lazy
lines, indented code, a break read as an underline, a year read as a list), so blocks are parsed here, and only
emphasis, escapes and entities are left to markdown-it.
"""

import re
from enum import StrEnum, auto

from msgspec import Struct

from runner.script.acts import Act
from runner.script.diagnostics import Report
from runner.script.limits import MAX_NESTING
from runner.script.nodes import TextStyle
from runner.script.source.spans import BLANK, Source, Span

_INDENT = " " + BLANK
_BULLETS = "-*+•◦▪‣⁃"
_DASHES = "–—−‐‑―●○■"  # these also open lines of prose, such as French dialogue
_MARKS = frozenset(f"#~>|=_0123456789{_BULLETS}{_DASHES}")  # a line is prose unless it starts with one, or ```
_HEADING = re.compile(rf"(#{{1,6}})(?: |$)|(##)(?=[^\W\d])|(#)(?=(?i:{'|'.join(Act)}) *$)")
_FENCE = re.compile(r"(```++(?!.*`)|~~~++(?!.*~))(.*)")
_RULE = re.compile(r"([-*_•◦▪])(?:[ \0]*+\1){2,}+[ \0]*$")
_UNDERLINE = re.compile(r"(?:===+|---+)[ \0]*$")
_MARKER = re.compile(rf"(?:[{_BULLETS}]|([0-9]{{1,9}})[.)])(?: +|$)")
_QUOTE = re.compile(r">[> ]*")
_TABLE = re.compile(r"(?=.*\|)(?=.*--)[-|: ]+$")
_GUARD = re.compile(r"` *(?:if|else)\b", re.I)
_COMMENT = re.compile(r"\\.|`[^`]*`|<!--")


class BlockKind(StrEnum):
    ACT = auto()
    SCENE = auto()
    ITEM = auto()


class Block(Struct):
    kind: BlockKind | TextStyle
    span: Span
    indent: int = 0
    children: "list[Block]" = []  # of an item
    number: int | None = None  # of a numbered item
    margin: int = 0  # where an item's text starts
    parted_by: Span | None = None  # a comment that ends the list above this item; it has text unless it is empty
    underlined: bool = False  # a line of prose with a break straight under it, which Markdown takes for a title


PROSE, ITEM = TextStyle.PROSE, BlockKind.ITEM  # bound here because looking up an enum's member is slow
_HEADING_KINDS: dict[int, BlockKind | TextStyle] = {1: BlockKind.ACT, 2: BlockKind.SCENE}


def outline(source: Source, row: int, report: Report) -> list[Block]:
    return _Outliner(source, row, report).read()


class _Outliner:
    def __init__(self, source: Source, row: int, report: Report) -> None:
        self.source, self.row, self.report = source, row, report
        self.lines = source.lines.copy()  # comments and quote marks are blanked out as they are met
        self.top: list[Block] = []
        self.items: list[Block] = []  # those still open, outermost first
        self.open: Block | None = None  # the paragraph that the next line would continue
        self.open_rows = (0, 0)
        self.open_quotes = 0  # how many quotes deep it is
        self.comments: list[Span] = []  # the first of each line, since the last line with anything else
        self.underlines: bool | None = None  # whether the file's first scene has an underlined title
        self.unclosed = False  # a comment or fence never closes; searching again would take quadratic time

    def read(self) -> list[Block]:
        while self.row < len(self.lines):
            line = self.lines[self.row]
            if "<!--" in line:
                line = self.blank_comments()
            if text := line.lstrip(_INDENT):
                self.line(text, len(line) - len(text), len(line) - len(line.lstrip(" ")))
                self.comments.clear()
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
        if not ((text[0] in _MARKS or text.startswith("```")) and self.marked(text, column, indent)):
            self.prose(PROSE, text, column, indent)

    def marked(self, text: str, column: int, indent: int) -> bool:
        """Reads a line that opens with a mark, unless it is prose after all."""
        if heading := _HEADING.match(text):
            depth = len(heading[0].rstrip())
            kind = _HEADING_KINDS.get(depth, TextStyle.HEADING)
            self.add(Block(kind, self.title(text, column, depth)), indent if depth > 2 else 0)
            if kind is BlockKind.SCENE and self.underlines is None:
                self.underlines = False
        elif fence := _FENCE.match(text):
            self.fence(fence, column, indent)
        elif self.open and _UNDERLINE.match(text):
            self.underline(self.open, text, column, indent)
        elif _RULE.match(text):
            self.add(Block(TextStyle.BREAK, self.at(column)), indent)
        elif quote := _QUOTE.match(text):
            self.quote(quote[0], text[quote.end() :], column + quote.end(), indent)
        elif self.open and _TABLE.match(text):
            fix = "Put it between two lines of ``` to show it as it is."
            self.report.add("unsupported-markdown", self.at(column), "A table cannot be shown.", fix)
        else:
            if re.match(r"-(?:`|[^\W\d])", text):
                fix = "For a list item, put a space after the dash. To keep the dash, write \\-."
                self.report.add("shown-as-typed", self.at(column), "This is prose, not a list item.", fix)
            elif re.match(rf"[{_DASHES}].*(?<!\\)`", text):
                message = f"A line that opens with {text[0]} is prose, not a choice, so its instructions always run."
                fix = "For a list item, type a plain hyphen: -. For dialogue, move the instruction to the next line."
                self.report.add("shown-as-typed", self.at(column), message, fix)
            return False
        return True

    def title(self, text: str, column: int, depth: int) -> Span:
        return self.at(column, re.sub(r"(?<= )#+$", "", text.replace(BLANK, " ").rstrip())).cut(depth)

    def underline(self, above: Block, text: str, column: int, indent: int) -> None:
        """Dashes under text are a break, except in a file that opens its first scene that way."""
        outermost = above.kind is PROSE and not self.items
        if text[0] == "=" and not outermost:
            fix = "Open an act with # and a scene with ##, at the margin. For a scene break, write ---."
            self.report.add("unsupported-markdown", self.at(column), "A list or a quote has no underlined title.", fix)
        elif text[0] == "=":
            above.kind = BlockKind.ACT
        elif outermost and self.underlines is not False:
            above.kind, self.underlines = BlockKind.SCENE, True
        else:
            above.underlined = outermost and self.open_rows[0] == self.row - 1 and text.count("-") > 3
            self.add(Block(TextStyle.BREAK, self.at(column)), indent)
        self.close()

    def siblings(self, indent: int) -> list[Block]:
        """The blocks that one at this indent would join. Two spaces are enough to be inside an item."""
        for item in reversed(self.items):
            if indent >= item.indent + 2:
                return item.children
        return self.top

    def add(self, block: Block, indent: int) -> None:
        self.report.count_parts(block.span)
        block.indent = indent
        if self.open:
            self.close()
        while self.items and indent < self.items[-1].indent + 2:
            self.items.pop()
        (self.items[-1].children if self.items else self.top).append(block)

    def item(self, marker: re.Match[str], column: int, indent: int) -> bool:
        number = int(marker[1]) if marker[1] else None
        if number is not None and number > 1 and not self.continues_list(number, column, indent):
            return False
        self.check_dash(indent)
        item = Block(ITEM, self.at(column), number=number, margin=indent + max(marker.end(), 2))
        if self.comments:
            item.parted_by, self.comments = self.parting_comment(indent), []
        self.add(item, indent)
        if len(self.items) == MAX_NESTING:
            fix = "Move the inner lists to a scene of their own, and `call` it."
            self.report.add("past-limit", item.span, f"Lists nest at most {MAX_NESTING} deep.", fix)
            return False
        self.items.append(item)
        return True

    def parting_comment(self, indent: int) -> Span | None:
        """A comment ends a list if it is empty, or stands between blank lines and is not a commented-out item."""
        for comment in self.comments:
            row = comment.line - 1
            if row < self.row and self.siblings(comment.column - 1) is self.siblings(indent):
                if not (inside := comment.cut(4, -3).text):
                    return comment.cut(0, 0)
                if not (self.lines[row - 1] + self.lines[self.row - 1]).strip(" ") and not _MARKER.match(inside):
                    return comment
        return None

    def check_dash(self, indent: int) -> None:
        """Warns of a paragraph with items indented under it and a sibling after them: a choice without its dash."""
        blocks = self.siblings(indent)
        for count, block in enumerate(reversed(blocks)):
            if block.kind is not ITEM or block.indent < indent + 2:
                if count and block.kind is PROSE and block.span.line + 1 == blocks[-count].span.line:
                    message = "This is prose, though it stands where a choice would."
                    fix = "For a choice, open it with a dash. Otherwise, line up the items below it."
                    self.report.add("missing-mark", block.span, message, fix)
                return

    def continues_list(self, number: int, column: int, indent: int) -> bool:
        """Whether a number above 1 goes on with a list, rather than opening a sentence as a year does."""
        before = self.siblings(indent)[-1:]
        if before and before[0].kind is ITEM:
            last = before[0].number
            if number < 10 if last is None else (number < 100 or number == last + 1):
                return True
        if number < 100 and not (self.open and before and before[0] is self.open and number > 2):
            fix = f"Number a list from 1. For prose, put a backslash after the number: {number}\\."
            self.report.add("unclear-number", self.at(column), "This could be a list item or a sentence.", fix)
        return False

    def prose(self, kind: TextStyle, text: str, column: int, indent: int) -> None:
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

    def quote(self, marks: str, text: str, column: int, indent: int) -> None:
        """A quote does not nest, so a heading, fence or break in one is shown as it would be outside."""
        depth, listed = marks.count(">"), _MARKER.match(text)
        if listed and "`" in text:
            fix = "For a choice or an outcome, remove the >."
            self.report.add("unsupported-markdown", self.at(column), "A list inside a quote is only text.", fix)
        outdented = self.items and indent <= self.items[-1].indent
        if self.open and (self.open.kind is not TextStyle.QUOTE or depth > self.open_quotes or listed or outdented):
            self.close()
        if not text.strip(_INDENT):
            self.close()
        elif (heading := _HEADING.match(text)) and heading[1]:
            style = TextStyle.QUOTE if "`" in text else TextStyle.HEADING
            self.add(Block(style, self.title(text, column, len(heading[1]))), indent)
        elif fence := _FENCE.match(text):
            self.fence(fence, column, indent, marks)
        elif _RULE.match(text):
            self.add(Block(TextStyle.BREAK, self.at(column)), indent)
        else:
            self.lines[self.row] = " " * column + text
            self.prose(TextStyle.QUOTE, text, column, indent)
            if self.open_rows[0] == self.row:
                self.open_quotes = depth

    def close(self) -> None:
        if self.open:
            first, last = self.open_rows
            span = self.open.span
            span.text = "\n".join([span.text, *self.lines[first + 1 : last + 1]]).rstrip(_INDENT)
            self.open = None

    def fence(self, opening: re.Match[str], column: int, indent: int, quotes: str = "") -> None:
        """`quotes` are the marks before it, if it is in a quote."""
        mark, block = opening[1], Block(TextStyle.VERBATIM, self.at(column))
        if len(opening[2].replace(BLANK, "").split()) > 1:
            fix = "Move it down a line."
            self.report.add("unsupported-markdown", block.span, "Text on a fence's line is not shown.", fix)
        self.add(block, indent)
        inset = max(len(quotes.rpartition(">")[2]) - 1, 0) if quotes else indent
        deepest = max(inset, 3 + (self.items[-1].margin if self.items and not quotes else 0))  # of a closing mark
        prefix = re.compile(f"(?: *> ?){{{quotes.count('>')}}}+")
        shown: list[str] = []
        for row in () if self.unclosed else range(self.row + 1, len(self.lines)):
            if not (quoted := prefix.match(self.source.lines[row])):
                break
            line = self.source.lines[row][quoted.end() :]
            closing, spaces = line.strip(), len(line) - len(line.lstrip(" "))
            if closing.startswith(mark) and not closing.strip(mark[0]) and spaces <= deepest:
                block.span.text, block.span.stop, self.row = "\n".join(shown), self.source.starts[row + 1] - 1, row
                return
            start = self.source.starts[row] + quoted.end()
            shown.append(self.source.typed[start + min(spaces, inset) : start + len(line)])
        self.unclosed = True
        fix = f"Put {quotes}{mark} on a line of its own after it, and indent that no further than this."
        self.report.add("unclosed", block.span, "This fence is never closed.", fix)

    def blank_comments(self) -> str:
        line, position, kept = self.lines[self.row], 0, 0
        parts: list[str] = []
        while found := _COMMENT.search(line, position):
            position = found.end()
            if found[0] == "<!--":
                comment = self.at(found.start(), self.comment(self.at(found.start())))
                if not parts:
                    self.comments.append(comment)
                first, *others = comment.text.split("\n")
                parts += [line[kept : found.start()], BLANK * len(first)]
                position = kept = found.start() + len(first)
                for row, part in enumerate(others, self.row + 1):
                    # Text after a comment of several lines is as far in as the comment was.
                    blanks = (" " * min(found.start(), len(part) - 1)).ljust(len(part), BLANK)
                    self.lines[row] = blanks + self.lines[row][len(part) :]
        self.lines[self.row] = "".join(parts) + line[kept:]
        return self.lines[self.row]

    def comment(self, at: Span) -> str:
        """The whole of the comment that opens here."""
        text, next_line = self.source.text, self.source.starts[self.row + 1]
        end = -1 if self.unclosed else text.find("-->", at.start + 2)
        if end < 0:
            self.unclosed = True
            self.report.add("unclosed", at, "This comment is never closed.", "End it with -->.")
            return text[at.start : next_line - 1]
        if text.find("<!--", next_line, end) >= 0:
            message = f"This comment runs on through another, to line {Span(self.source, end, '').line}."
            self.report.add("missing-mark", at, message, "End it with --> before the next one opens.")
        return text[at.start : end + 3]
