"""A cursor over options that have been laid out in rows, for keys and for the mouse."""

from msgspec import Struct
from textual.content import Content

from runner.tui import ink

# The first options are on the number keys, and the next on letters that nothing else uses.
KEYS = "1234567890adefhjnvwyz"


class Cell(Struct):
    text: Content
    option: int | None = None


Row = list[Cell]


def key_of(index: int) -> str:
    return KEYS[index] if index < len(KEYS) else ""


def option_rows(index: int, label: Content, aside: Content, width: int, key: str = "") -> list[Row]:
    """An option under its key, with the aside at the right of its last line."""
    lines = ink.wrap(label, width - 1, ink.styled(f"  {key or key_of(index):1} ", ink.KEY))
    if aside and lines[-1].cell_length + aside.cell_length + 3 > width:
        lines.append(ink.BLANK)
    lines[-1] = ink.spread(lines[-1], aside.truncate(width - 4, ellipsis=True) + " ", width)
    return [[Cell(ink.fit(line, width), index)] for line in lines]


class Choices:
    def __init__(self, rows: list[Row], cursor: int = 0) -> None:
        self.rows = rows
        self.order = list(dict.fromkeys(cell.option for row in rows for cell in row if cell.option is not None))
        self.cursor = cursor if cursor in self.order else 0
        self.top = 0

    def move(self, by: int) -> None:
        if self.order:
            self.cursor = self.order[(self.order.index(self.cursor) + by) % len(self.order)]

    def at(self, x: int, y: int) -> int | None:
        """The option at a point in what was last drawn."""
        for cell in self.rows[self.top + y] if 0 <= y < len(self.rows) - self.top else ():
            if 0 <= x < cell.text.cell_length:
                return cell.option
            x -= cell.text.cell_length
        return None

    def draw(self, height: int) -> list[Content]:
        """As many rows as fit, with the cursor among them."""
        own = [y for y, row in enumerate(self.rows) if any(cell.option == self.cursor for cell in row)] or [0]
        ahead = height > len(own) + 1  # room to show that there is more beyond the cursor
        self.top = min(max(self.top, own[-1] + ahead - height + 1), own[0] - ahead, len(self.rows) - height)
        self.top = max(self.top, 0)
        shown = range(self.top, min(self.top + height, len(self.rows)))
        lines = [Content("").join(self._paint(cell, y == own[0]) for cell in self.rows[y]) for y in shown]
        if self.top and shown[0] not in own:
            lines[0] = ink.styled("↑", ink.KEY) + lines[0][1:]
        if shown and shown[-1] < len(self.rows) - 1 and shown[-1] not in own:
            lines[-1] = ink.styled("↓", ink.KEY) + lines[-1][1:]
        return lines

    def _paint(self, cell: Cell, first: bool) -> Content:
        if cell.option != self.cursor:
            return cell.text
        text = ink.styled("▸", ink.KEY) + cell.text[1:] if first else cell.text
        return text.stylize_before("on $panel")
