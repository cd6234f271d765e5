"""The two halves of the case board: the questions, which stay in view, and the evidence, which scrolls."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message

from runner.engine.view import Answer, Evidence, Pencil, Question
from runner.menus import case_board
from runner.tui import board_layout, styling
from runner.tui.canvas import Canvas
from runner.tui.clicks import CLICKS
from runner.tui.scroll_list import Cell, Row, ScrollList, cell_at, text_rows
from runner.tui.styling import BLANK, faint, prose, styled, wrap

CARD, WIDEST_CARD = 44, 76  # the least and the most columns for an index card
ROOMY = 28  # the least rows in which notes are drawn as cards
MOUSE = "Click one to strike it out, or its box to pencil it in."


class QuestionPane(Canvas):
    @dataclass
    class Marked(Message):
        """A click has moved the cursor, and may have asked for a mark there."""

        pencil: Pencil | None

    def __init__(self) -> None:
        super().__init__()
        self.margin = 1
        self.questions: list[Question] = []
        self.cursor = 0  # among the answers of every question
        self.asked = ""  # an answer to the question that the gang must now commit on
        self.one_at_a_time = False  # there is room only for the question under the cursor
        self._list = ScrollList([])

    @property
    def answers(self) -> list[Answer]:
        return [answer for question in self.questions for answer in question.answers]

    @property
    def widest(self) -> int:
        """The width at which no question or answer wraps."""
        asks = [prose(question.ask).cell_length for question in self.questions]
        return max(*asks, *(prose(answer.label).cell_length + board_layout.BOX for answer in self.answers)) + 2

    @property
    def _firsts(self) -> list[int]:
        """The number of each question's first answer."""
        return [sum(len(each.answers) for each in self.questions[:place]) for place in range(len(self.questions))]

    def move(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(self.answers)
        self.redraw()

    def blocks(self, width: int) -> list[list[Row]]:
        pairs = zip(self.questions, self._firsts, strict=True)
        return [
            board_layout.question_rows(question, first, width - 2, any(a.id == self.asked for a in question.answers))
            for question, first in pairs
        ]

    def draw(self, width: int, height: int) -> list[Content]:
        blocks, title = self.blocks(width), styled("The questions", styling.HEAD)
        if self.one_at_a_time:
            place = bisect_right(self._firsts, self.cursor) - 1
            title = Content.assemble((f"Question {place + 1} of {len(blocks)}", styling.HEAD), (" next ▸", styling.KEY))
            blocks = [blocks[place]]
        gap = text_rows([BLANK]) if sum(map(len, blocks)) + len(blocks) <= height else []
        rows = [row for block in blocks for row in (*gap, *block)]
        rows = rows if height >= ROOMY and len(rows) < height else rows[len(gap) :]
        top, self._list = self._list.top, ScrollList(rows, self.cursor)
        self._list.top = top
        lines = [styling.rule(title, width - 2), *self._list.draw(max(height - 1, 1))]
        hint = wrap(styled(MOUSE, styling.ASIDE), width - 2)
        spare = height - len(lines) - len(hint)
        return lines + [BLANK] * spare + hint if spare > 0 and not self.one_at_a_time else lines

    def on_click(self, event: events.Click) -> None:
        x, pencil = event.x - self.margin, None
        cell = self._list.at(x, event.y - 1)
        if not CLICKS.repeats(event):
            return
        if self.one_at_a_time and event.y == 0:
            self.cursor = next((first for first in self._firsts if first > self.cursor), 0)
        elif cell and cell.pages:
            self._list.turn_page(cell.pages)
            self.cursor = self._list.cursor
        elif cell and cell.option is not None:
            self.cursor, pencil = cell.option, Pencil.PENCILLED if x < board_layout.BOX else Pencil.STRUCK
        self.post_message(self.Marked(pencil))

    def wheel(self, event: events.MouseEvent, rows: int) -> None:
        self.cursor = max(min(self.cursor + (1 if rows > 0 else -1), len(self.answers) - 1), 0)
        self.post_message(self.Marked(None))


class EvidencePane(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.margin = 1
        self.place = 0  # the note to keep at the top, whatever the size
        self._notes: list[tuple[Evidence, bool]] = []
        self._set: list[Content] = []
        self._starts: list[int] = []  # the line on which each note begins
        self._ends: list[int] = []
        self._shape: tuple[int, int] | None = None
        self._top = self._room = 0
        self._pager: Row = []

    def show(self, notes: list[tuple[Evidence, bool]], place: int) -> None:
        """With each note is whether it is new."""
        self._notes, self.place, self._shape = notes, place, None
        self.redraw()

    def scroll_by(self, rows: int) -> None:
        self._top = max(min(self._top + rows, len(self._set) - self._room), 0)
        self.place = bisect_left(self._starts, self._top)
        self.redraw()

    def turn_page(self, way: int) -> None:
        """A page opens at the head of a note, if it can do so without skipping a line."""
        reach = max(self._room, 1)
        heads = [start - self._top for start in self._starts if 0 < (start - self._top) * way <= reach]
        self.scroll_by(max(heads, key=abs, default=way * max(reach - 1, 1)))

    def step(self, way: int) -> None:
        """To the next or the previous note, or by a page through a long one."""
        heads = [start - self._top for start in self._starts if 0 < (start - self._top) * way <= self._room]
        self.scroll_by(min(heads, key=abs, default=way * max(self._room - 1, 1)))

    def _lay_out(self, width: int, height: int) -> None:
        self._set, self._starts, self._ends = [], [], []
        across = max((width + 1) // (CARD + 1), 1) if height >= ROOMY and width >= CARD else 0
        for first in range(0, len(self._notes), across or 1):
            row = self._notes[first : first + (across or 1)]
            self._set += [BLANK] if first or across else []
            self._starts += [len(self._set) - bool(across)] * len(row)
            if across:
                self._set += board_layout.cards(row, min((width + 1) // across - 1, WIDEST_CARD))
            else:
                self._set += board_layout.entry(*row[0], min(width, WIDEST_CARD))
            self._ends += [len(self._set)] * len(row)
        self._room = max(height - 1 if len(self._set) < height else height - 2, 1)
        over = len(self._set) - self._room
        # Padded, so that the last page opens at the head of a note.
        self._set += [BLANK] * next((start - over for start in self._starts if start >= over > 0), 0)
        start = self._starts[min(self.place, len(self._starts) - 1)] if self._starts else 0
        self._top = max(min(start, len(self._set) - self._room), 0)

    def draw(self, width: int, height: int) -> list[Content]:
        width -= 2
        if self._shape != (width, height):
            self._shape = width, height
            self._lay_out(width, height)
        title = styled("The evidence", styling.HEAD)
        if not self._notes:
            return [styling.rule(title, width), BLANK, *wrap(styled(case_board.NO_EVIDENCE, styling.ASIDE), width)]
        title += faint(f" {case_board.count(len(self._notes))}")
        if new := sum(new for _, new in self._notes):
            title += faint(", ") + styled(f"{new} new", styling.KEY)
        end = self._top + self._room
        above, below = bisect_left(self._starts, self._top), len(self._ends) - bisect_right(self._ends, end)
        down, up = f"▼ {below} more" if below else "", f"▲ {above} earlier" if above else ""
        # Each sign keeps its place, so that repeated clicks never land on the other.
        self._pager = [Cell(styled(f"{down:14}", styling.KEY), pages=1), Cell(styled(up, styling.KEY), pages=-1)]
        return [styling.rule(title, width), *self._set[self._top : end], BLANK.join(each.text for each in self._pager)]

    def on_click(self, event: events.Click) -> None:
        if event.y == self._room + 1 and (cell := cell_at(self._pager, event.x - self.margin)):
            self.turn_page(cell.pages)

    def wheel(self, event: events.MouseEvent, rows: int) -> None:
        self.scroll_by(rows)
