"""Lays out one of the lobby's menus."""

from textual import events
from textual.content import Content
from textual.geometry import Region

from rules.display import Tone
from runner.menus.flow import Menu
from runner.tui import banners, styling
from runner.tui.canvas import Canvas
from runner.tui.choices import WHEEL, Cell, Choices, key_prefix, option_rows, text_rows

WIDTH, TALL = 120, 44
KEYS = "1234567890abcdefghijklmnoprstuvwxyz"  # q goes back
SIGNS = ("▼ PgDn for more", "▲ PgUp")


class Page(Canvas):
    """The options, with what there is to read beside them, or in line with them on a small screen."""

    def __init__(self, menu: Menu) -> None:
        super().__init__()
        self.menu = menu
        self.choices, self.reading = Choices([]), Choices([])
        self.choices.cursor = menu.cursor
        self._overflows = False  # the text is too long for the head, and scrolls with the reading
        self._regions: dict[Choices, Region] = {}  # where each was drawn, before the margin
        self._options_width = 0
        self._reading_of: object = None  # the item that the reading was laid out for, if it is an item's
        self._reading_shape: object = None

    @property
    def cursor(self) -> int:
        return self.choices.cursor

    def show(self, menu: Menu) -> None:
        top = self.choices.top if menu is self.menu else 0  # a list stays put under the mouse
        self.menu, self.choices, self.reading = menu, Choices([]), Choices([])
        self.choices.cursor, self.choices.top = menu.cursor, top
        self._options_width, self._reading_shape, self._regions = 0, None, {}
        self.redraw()

    def move(self, by: int) -> None:
        self.choices.move(by)
        self.redraw()

    def turn(self, way: int) -> None:
        (self.reading if self.reading.overflows else self.choices).turn(way)
        self.redraw()

    def scroll_reading(self, by: int) -> None:
        (self.reading if self.reading.overflows else self.choices).scroll(by)
        self.redraw()

    def draw(self, width: int, height: int) -> list[Content]:
        menu, width = self.menu, min(width - 2, WIDTH)
        self.margin, self._regions = (self.size.width - width) // 2, {}
        head = self._head(width, height)
        room = max(height - len(head), 2)
        if menu.banner and not (menu.sections or self._overflows):
            return self._centred(head, width, room)
        return head + (self._panes if self._has_panes(width) else self._stacked)(len(head), width, room)

    def _centred(self, head: list[Content], width: int, room: int) -> list[Content]:
        """A short list under a banner, with a word on the option under the cursor."""
        column, below = min(width, 26), min(self._tallest_about(width) + 1, room // 2)
        options, indent = self._options(column, room - below), (width - column) // 2
        head = [styling.BLANK] * max((room - len(options) - max(below, 2)) // 2 - 1, 0) + head
        self._regions[self.choices] = Region(indent, len(head), column, len(options))
        about = styling.wrap(styling.prose(self._about(), f"italic {styling.FAINT}"), width)
        gap = [styling.BLANK] if len(about) < below else []
        return [
            *head,
            *(line.pad_left(indent) for line in options),
            *gap,
            *(styling.centre(each, width) for each in about),
        ]

    def _panes(self, top: int, width: int, room: int) -> list[Content]:
        widest = max(Content(item.label + item.note).cell_length for item in self.menu.items) + 8
        left, height = min(max(widest, 24), width // 2), max(min(room - 2, TALL), 1)
        right = width - left - 8  # both widths are those inside the frames
        options, reading = self._options(left, height), self._reading(right, height)
        self._regions[self.choices] = Region(2, top + 1, left, height)
        self._regions[self.reading] = Region(left + 6, top + 1, right, height)
        item = self.menu.items[self.cursor]
        title = item.label if item.sections else ""
        return styling.beside(
            styling.framed(options, "", left, height), styling.framed(reading, title, right, height), left + 4
        )

    def _stacked(self, top: int, width: int, room: int) -> list[Content]:
        menu = self.menu
        if self._overflows or menu.sections or any(item.sections for item in menu.items):
            to_read = room - room // 2
        else:
            to_read = min(tallest + 1, room - room // 2) if (tallest := self._tallest_about(width)) else 0
        options = self._options(min(width, 76), room - to_read)
        reading = self._reading(width, room - len(options) - 1)  # which may replace self.reading
        parts = [(self.reading, reading), (self.choices, options)]
        if any(item.about or item.sections for item in menu.items):
            parts.reverse()  # the reading changes with the cursor, and must not move the options from under the mouse
        lines: list[Content] = []
        for part, drawn in parts:
            if lines and drawn:
                lines.append(styling.BLANK)
            self._regions[part] = Region(0, top + len(lines), width, len(drawn))
            lines += drawn
        return lines

    def _head(self, width: int, height: int) -> list[Content]:
        menu, gap = self.menu, [styling.BLANK] if height > 14 else []
        text = styling.wrap(styling.prose(menu.text), width) if menu.text else []
        if menu.banner:
            tone = "$primary" if menu.banner is Tone.PLAIN else styling.TONES[menu.banner]
            title = (banners.banner if height > 14 else banners.small)(menu.title, width, tone)
            text = [styling.centre(line.stylize("italic $secondary"), width) for line in text]
        else:
            title = styling.wrap(styling.styled(menu.title, styling.KEY), width)
        error = (
            styling.wrap(styling.styled(menu.error, styling.BAD), width, styling.styled("! ", styling.BAD))
            if menu.error
            else []
        )
        self._overflows = len(text + error) > max(height // 3, 2)
        said = [] if self._overflows else text + error
        if self._has_panes(width) and not menu.banner:  # whose frames do the work of a rule and a gap
            return [*(gap if height > 24 else []), *title, *said]
        rule = [] if menu.banner else [styling.rule(styling.BLANK, width)]
        return [*gap, *title, *rule, *said, *(gap if said else [])]

    def _has_panes(self, width: int) -> bool:
        menu = self.menu
        has_reading = self._overflows or menu.sections or any(item.sections or item.about for item in menu.items)
        return bool(has_reading) and len(menu.items) > 1 and width >= 70

    def _options(self, width: int, height: int) -> list[Content]:
        if self._options_width != width:
            rows = []
            for index, item in enumerate(self.menu.items):
                prefix = key_prefix(KEYS[index : index + 1])
                rows += option_rows(
                    index, prefix, styling.prose(item.label), styling.prose(item.note, styling.FAINT), width
                )
            old, self.choices = self.choices, Choices(rows, min(self.cursor, len(self.menu.items) - 1))
            self._options_width, self.choices.top = width, old.top
        return self.choices.draw(height)

    def _about(self) -> str:
        return self.menu.items[self.cursor].about if self.menu.items else ""

    def _tallest_about(self, width: int) -> int:
        return max(
            (len(styling.wrap(styling.prose(item.about), width)) for item in self.menu.items if item.about), default=0
        )

    def _reading(self, width: int, height: int) -> list[Content]:
        item = self.menu.items[self.cursor] if self.menu.items else None
        subject = item if item and (item.about or item.sections) else None
        if subject is not self._reading_of or self._reading_shape != (width, self._overflows):
            passed = self.reading.rows[: self.reading.top] if subject is self._reading_of else []
            lines = self._reading_lines(width)
            self.reading = Choices(text_rows(lines), signs=SIGNS)
            self.reading.top = styling.line_with(styling.letters_in(row[0].text for row in passed), lines)
            self._reading_of, self._reading_shape = subject, (width, self._overflows)
        return self.reading.draw(max(height, 1))

    def _reading_lines(self, width: int) -> list[Content]:
        menu = self.menu
        said = [styling.styled(menu.error, styling.BAD), styling.prose(menu.text)] if self._overflows else []
        parts = [styling.wrap(text, width) for text in (*said, styling.prose(self._about(), "italic")) if text]
        parts.append(styling.sections((menu.items[self.cursor].sections if menu.items else []) or menu.sections, width))
        return [line for part in parts if part for line in (styling.BLANK, *part)][1:]

    def _under(self, event: events.MouseEvent) -> tuple[Choices | None, Cell | None]:
        x, y = event.x - self.margin, event.y
        for part, region in self._regions.items():
            if region.contains(x, y):
                return part, part.at(x - region.x, y - region.y)
        return None, None

    def option_at(self, event: events.MouseEvent) -> int | None:
        _, cell = self._under(event)
        return cell.option if cell else None

    def on_click(self, event: events.Click) -> None:
        part, cell = self._under(event)
        if part and cell and cell.turns:
            event.stop()
            part.turn(cell.turns)
            self.redraw()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """What a click has asked to read stays, while the mouse crosses other options on its way there."""
        if (option := self.option_at(event)) is not None and option != self.cursor and not self.menu.reading:
            self.choices.cursor = option
            self.redraw()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -WHEEL)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, WHEEL)

    def _wheel(self, event: events.MouseEvent, by: int) -> None:
        if self._under(event)[0] is self.choices and self.choices.overflows:
            self.choices.scroll(by)
            self.redraw()
        else:
            self.scroll_reading(by)
