"""Options laid out in rows, with a cursor and a window that scrolls, for keys and for the mouse."""

from msgspec import Struct
from textual.content import Content

from runner.menus import settings
from runner.tui import styling

# The first options are on the number keys, and the next on letters that no command has by default.
KEYS = "1234567890adefhjnvwyz"
WHEEL = 3  # rows a notch


class Cell(Struct):
    text: Content
    option: int | None = None
    turns: int = 0  # the way that a click on it scrolls


Row = list[Cell]


def option_keys() -> list[str]:
    """The key of each option in turn, passing over those that the player has bound to commands."""
    bound = set(settings.keys().values())
    return [key for key in KEYS if key not in bound]


def key_prefix(key: str) -> Content:
    return styling.styled(f"  {key:1} ", styling.KEY)


def text_rows(lines: list[Content]) -> list[Row]:
    return [[Cell(line)] for line in lines]


def option_rows(
    index: int | None, prefix: Content, label: Content, note: Content, width: int, odds: Content = styling.BLANK
) -> list[Row]:
    """An option after its prefix, with its note and odds at the right of its last line, or else below it."""
    lines, aside = styling.wrap(label, width - 1, prefix), note + odds
    if aside.cell_length > width - 7:
        lines += styling.wrap(note, width - 3 - odds.cell_length, Content(" " * 6))
        aside = odds
    return [[Cell(styling.fit(line, width), index)] for line in styling.flank(lines, aside, width - 1)]


def cell_at(row: Row, x: int) -> Cell | None:
    for cell in row:
        if 0 <= x < cell.text.cell_length:
            return cell
        x -= cell.text.cell_length
    return None


class Choices:
    """Rows that do not fit scroll, above a last row that says so and can be clicked."""

    def __init__(self, rows: list[Row], cursor: int = 0, signs: tuple[str, str] = ("▼ more", "▲ back up")) -> None:
        self.rows, self.signs = rows, signs
        self._rows_of: dict[int, list[int]] = {}  # by option, in the order of the screen
        for y, row in enumerate(rows):
            for cell in row:
                if cell.option is not None:
                    self._rows_of.setdefault(cell.option, []).append(y)
        self.cursor = cursor if cursor in self._rows_of else 0
        self.top = 0
        self._room = 0  # rows in the window
        self._shown: list[Row] = []

    @property
    def overflows(self) -> bool:
        return len(self.rows) > self._room

    def move(self, by: int) -> None:
        """To the next option or the last, once all that lies on that side of this one has been shown."""
        if not (order := list(self._rows_of)):
            return self.scroll(by)
        own, place = self._rows_of[self.cursor], order.index(self.cursor) + by
        first, last = (own[0], own[-1]) if 0 <= place < len(order) else (0, len(self.rows) - 1)
        if self._room and (first < self.top if by < 0 else last >= self.top + self._room):
            return self.turn(by)
        self.cursor = order[place % len(order)]
        return self._show_cursor()

    def turn(self, way: int) -> None:
        self.scroll(way * max(self._room - 1, 1))

    def scroll(self, by: int) -> None:
        """The cursor comes along, so that enter takes an option that is in view."""
        self.top = max(min(self.top + by, len(self.rows) - self._room), 0)
        window = range(self.top, self.top + self._room)
        shown = [option for option, own in self._rows_of.items() if any(y in window for y in own)]
        if shown and self.cursor not in shown:
            self.cursor = shown[0 if by > 0 else -1]

    def at(self, x: int, y: int) -> Cell | None:
        """The cell at a point in what was last drawn."""
        return cell_at(self._shown[y], x) if 0 <= y < len(self._shown) else None

    def draw(self, height: int) -> list[Content]:
        room = len(self.rows) if len(self.rows) <= height else max(height - 1, 1)
        if room != self._room:
            self._room = room
            self._show_cursor()
        self._shown = self.rows[self.top : self.top + room]
        if self.overflows and height > 1:
            self._shown.append(self._pager())
        marked = next((y for y in self._rows_of.get(self.cursor, ()) if y >= self.top), None)
        return [
            styling.BLANK.join(self._paint(cell, y == marked) for cell in row)
            for y, row in enumerate(self._shown, self.top)
        ]

    def _show_cursor(self) -> None:
        if own := self._rows_of.get(self.cursor):
            first = self.cursor == next(iter(self._rows_of))  # it brings along what stands above it
            self.top = min(max(0 if first else self.top, own[-1] + 1 - self._room), own[0])
        self.scroll(0)

    def _pager(self) -> Row:
        """Each sign keeps its place, so that clicking on and on never hits the other."""
        below, above = (styling.styled(f"  {sign} ", styling.KEY) for sign in self.signs)
        at_end = self.top + self._room >= len(self.rows)
        down = Cell(Content(" " * below.cell_length)) if at_end else Cell(below, turns=1)
        return [down, Cell(above, turns=-1)] if self.top else [down]

    def _paint(self, cell: Cell, marked: bool) -> Content:
        if cell.option != self.cursor:
            return cell.text
        text = styling.styled("▸", styling.KEY) + cell.text[1:] if marked else cell.text
        return text.stylize_before("on $panel")
