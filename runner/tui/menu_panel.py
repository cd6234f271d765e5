"""Draws one menu."""

from textual import events
from textual.content import Content
from textual.geometry import Region

from rules.display import Tone
from runner.menus.flow import Item, Menu
from runner.tui import banners, styling
from runner.tui.canvas import Canvas
from runner.tui.scroll_list import Cell, ScrollList, key_prefix, option_rows, text_rows
from runner.tui.styling import BLANK, prose, styled, wrap

MAX_WIDTH, MAX_PANE_HEIGHT = 120, 44
KEYS = "1234567890abcdefghijklmnoprstuvwxyz"  # q goes back
SIGNS = ("▼ PgDn for more", "▲ PgUp")


class MenuPanel(Canvas):
    """The options and the reading, which is the menu's or item's text: side by side, or stacked if there is no room."""

    def __init__(self, menu: Menu) -> None:
        super().__init__()
        self.menu = menu
        self.options, self.reading = ScrollList([]), ScrollList([])
        self._overflows = False  # the menu's text is too long for the head, so it is part of the reading
        self._regions: dict[ScrollList, Region] = {}  # where each was drawn, not counting the margin
        self._options_width = 0
        self._reading_of: Item | None = None  # what the reading was laid out for: an item, or else the menu
        self._reading_shape: tuple[int, bool] | None = None

    @property
    def _item(self) -> Item:
        """The one under the cursor, or a blank one if the menu has none."""
        return self.menu.items[self.options.cursor] if self.menu.items else Item("", None)

    @property
    def scrolled(self) -> ScrollList:
        """The list that the page keys move."""
        return self.reading if self.reading.overflows else self.options

    def show(self, menu: Menu) -> None:
        top = self.options.top if menu is self.menu else 0  # a list stays put under the mouse
        self.menu, self.options, self.reading = menu, ScrollList([]), ScrollList([])
        self.options.cursor, self.options.top = menu.cursor, top
        self._options_width, self._reading_shape, self._regions = 0, None, {}
        self.redraw()

    def draw(self, width: int, height: int) -> list[Content]:
        menu, width = self.menu, min(width - 2, MAX_WIDTH)
        self.margin, self._regions = (self.size.width - width) // 2, {}
        head = self._head(width, height)
        room = max(height - len(head), 2)
        if menu.banner and not (menu.sections or self._overflows):
            return self._centred(head, width, room)
        return head + (self._panes if self._has_panes(width) else self._stacked)(len(head), width, room)

    def _centred(self, head: list[Content], width: int, room: int) -> list[Content]:
        """A short list under a banner, with the description of the option under the cursor."""
        column, below = min(width, 26), min(self._tallest_about(width) + 1, room // 2)
        options, indent = self._options(column, room - below), (width - column) // 2
        head = [BLANK] * max((room - len(options) - max(below, 2)) // 2 - 1, 0) + head
        self._regions[self.options] = Region(indent, len(head), column, len(options))
        about = styling.centred(prose(self._item.about, styling.ASIDE), width)
        gap = [BLANK] if len(about) < below else []
        return head + [line.pad_left(indent) for line in options] + gap + about

    def _panes(self, top: int, width: int, room: int) -> list[Content]:
        widest = max(Content(item.label + item.note).cell_length for item in self.menu.items) + 8
        left, height = min(max(widest, 24), width // 2), max(min(room - 2, MAX_PANE_HEIGHT), 1)
        right = width - left - 8  # both widths are those inside the frames
        options, reading = self._options(left, height), self._reading(right, height)
        self._regions[self.options] = Region(2, top + 1, left, height)
        self._regions[self.reading] = Region(left + 6, top + 1, right, height)
        title = self._item.label if self._item.sections else ""
        panes = styling.framed(options, "", left, height), styling.framed(reading, title, right, height)
        return [styling.fit(one, left + 4) + other for one, other in zip(*panes, strict=True)]

    def _stacked(self, top: int, width: int, room: int) -> list[Content]:
        menu = self.menu
        if self._overflows or menu.sections or any(item.sections for item in menu.items):
            to_read = room - room // 2
        else:
            to_read = min(tallest + 1, room - room // 2) if (tallest := self._tallest_about(width)) else 0
        options = self._options(min(width, 76), room - to_read)
        reading = self._reading(width, room - len(options) - 1)  # which may replace self.reading
        parts = [(self.reading, reading), (self.options, options)]
        if any(item.about or item.sections for item in menu.items):
            parts.reverse()  # the reading changes with the cursor, and must not move the options from under the mouse
        lines: list[Content] = []
        for part, drawn in parts:
            if lines and drawn:
                lines.append(BLANK)
            self._regions[part] = Region(0, top + len(lines), width, len(drawn))
            lines += drawn
        return lines

    def _head(self, width: int, height: int) -> list[Content]:
        menu, gap = self.menu, [BLANK] if height > 14 else []
        text = wrap(prose(menu.text), width) if menu.text else []
        if menu.banner:
            tone = "$primary" if menu.banner is Tone.PLAIN else styling.TONES[menu.banner]
            title = banners.banner(menu.title, width, tone, big=height > 14)
            text = [styling.centre(line.stylize(styling.SUBTITLE), width) for line in text]
        else:
            title = wrap(styled(menu.title, styling.KEY), width)
        if menu.error:
            text += wrap(styled(menu.error, styling.BAD), width, styled("! ", styling.BAD))
        self._overflows = len(text) > max(height // 3, 2)
        said = [] if self._overflows else text
        if self._has_panes(width) and not menu.banner:  # the panes' frames replace the ruled line
            return [*(gap if height > 24 else []), *title, *said]
        rule = [] if menu.banner else [styling.rule(BLANK, width)]
        return [*gap, *title, *rule, *said, *(gap if said else [])]

    def _has_panes(self, width: int) -> bool:
        menu = self.menu
        has_reading = self._overflows or menu.sections or any(item.sections or item.about for item in menu.items)
        return bool(has_reading) and len(menu.items) > 1 and width >= 70

    def _options(self, width: int, height: int) -> list[Content]:
        if self._options_width != width:
            rows = []
            for index, item in enumerate(self.menu.items):
                label, note = prose(item.label), prose(item.note, styling.FAINT)
                rows += option_rows(index, key_prefix(KEYS[index : index + 1]), label, note, width)
            old, self.options = self.options, ScrollList(rows, min(self.options.cursor, len(self.menu.items) - 1))
            self._options_width, self.options.top = width, old.top
        return self.options.draw(height)

    def _tallest_about(self, width: int) -> int:
        abouts = (prose(item.about) for item in self.menu.items if item.about)
        return max((len(wrap(about, width)) for about in abouts), default=0)

    def _reading(self, width: int, height: int) -> list[Content]:
        subject = self._item if self._item.about or self._item.sections else None
        if subject is not self._reading_of or self._reading_shape != (width, self._overflows):
            passed = self.reading.rows[: self.reading.top] if subject is self._reading_of else []
            lines = self._reading_lines(width)
            self.reading = ScrollList(text_rows(lines), signs=SIGNS)
            self.reading.top = styling.line_with(styling.letters_in(row[0].text for row in passed), lines)
            self._reading_of, self._reading_shape = subject, (width, self._overflows)
        return self.reading.draw(max(height, 1))

    def _reading_lines(self, width: int) -> list[Content]:
        menu = self.menu
        said = [styled(menu.error, styling.BAD), prose(menu.text)] if self._overflows else []
        parts = [wrap(text, width) for text in (*said, prose(self._item.about, "italic")) if text]
        parts.append(styling.sections(self._item.sections or menu.sections, width))
        return [line for part in parts if part for line in (BLANK, *part)][1:]

    def _under(self, event: events.MouseEvent) -> tuple[ScrollList | None, Cell | None]:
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
        if part and cell and cell.pages:
            event.stop()
            part.turn_page(cell.pages)
            self.redraw()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """Hovering moves the cursor, unless a click has opened an item's text, which the mouse may be heading for."""
        option = self.option_at(event)
        if option is not None and option != self.options.cursor and not self.menu.reading:
            self.options.cursor = option
            self.redraw()

    def wheel(self, event: events.MouseEvent, rows: int) -> None:
        over_options = self._under(event)[0] is self.options and self.options.overflows
        (self.options if over_options else self.scrolled).scroll(rows)
        self.redraw()
