"""Lays out one of the lobby's menus."""

from textual import events
from textual.content import Content

from runner.lobby.menus import Menu
from runner.tui import ink, letters
from runner.tui.canvas import Canvas
from runner.tui.choices import Choices, option_rows

WIDTH, TALL = 120, 44
KEYS = "1234567890abcdefghijklmnoprstuvwxyz"  # q goes back


class Page(Canvas):
    """The options, with what there is to read beside them, or above them on a small screen."""

    def __init__(self, menu: Menu) -> None:
        super().__init__()
        self.menu = menu
        self.choices = Choices([], menu.cursor)
        self.cursor = menu.cursor
        self.skipped = 0  # lines of reading scrolled past
        self._overflows = False  # the text is too long for the head, and scrolls with the reading
        self._corner = (0, 0)  # of the options
        self._laid_out: object = None

    def show(self, menu: Menu) -> None:
        self.menu, self.cursor, self.skipped, self._laid_out = menu, menu.cursor, 0, None
        self.redraw()

    def point(self, option: int) -> None:
        self.cursor = option
        if self.menu.items and self.menu.items[option].sections:
            self.skipped = 0
        self.redraw()

    def scroll_reading(self, by: int) -> None:
        self.skipped = max(self.skipped + by, 0)
        self.redraw()

    def draw(self, width: int, height: int) -> list[Content]:
        menu, width = self.menu, min(width - 2, WIDTH)
        self.margin = (self.size.width - width) // 2
        head = self._head(width, height)
        room = max(height - len(head), 2)
        if menu.banner and not (menu.sections or self._overflows):
            column = min(width, 26)
            options = self._options(column, room - 3 if room > 8 else room)
            about = ink.wrap(ink.styled(self._about(), f"italic {ink.FAINT}"), width)
            indent = (width - column) // 2
            body = (
                [line.pad_left(indent) for line in options] + [ink.BLANK] + [ink.centre(each, width) for each in about]
            )
            head = [ink.BLANK] * max((height - len(head) - len(options) - 2) // 2 - 1, 0) + head
            corner = indent, len(head)
        elif self._has_panes(width):
            widest = max(Content(item.label + item.note).cell_length for item in menu.items) + 8
            column = min(max(widest, 24), width // 2)
            body, corner = self._panes(column, width - column - 8, room - 2), (2, len(head) + 1)
        else:
            options = self._options(min(width, 76), max(room // 2, 1) if self._has_reading() else room)
            reading = self._reading(width, room - len(options) - 1)
            body = [*reading, *[ink.BLANK] * bool(reading), *options]
            corner = 0, len(head) + len(body) - len(options)
        self._corner = corner[0] + self.margin, corner[1]
        return head + body

    def _panes(self, left: int, right: int, height: int) -> list[Content]:
        """The widths are those inside the frames."""
        height, item = max(min(height, TALL), 1), self.menu.items[min(self.cursor, len(self.menu.items) - 1)]
        options = ink.framed(self._options(left, height), "", left, height)
        reading = ink.framed(self._reading(right, height), item.label * bool(item.sections), right, height)
        return ink.beside(options, reading, left + 4)

    def _head(self, width: int, height: int) -> list[Content]:
        menu, gap = self.menu, [ink.BLANK] * (height > 14)
        text = ink.wrap(ink.prose(menu.text), width) if menu.text else []
        if menu.banner:
            tone = "$primary" if menu.banner == "plain" else ink.TONES[menu.banner]
            big = letters.banner(menu.title, width if height > 14 else len(menu.title), tone)
            title = [ink.centre(line.rstrip(), width) for line in big] if height <= 14 else big
            text = [ink.centre(line.stylize("italic $secondary"), width) for line in text]
        else:
            title = ink.wrap(ink.styled(menu.title, ink.KEY), width)
        error = ink.wrap(ink.styled(menu.error, ink.BAD), width, ink.styled("! ", ink.BAD)) if menu.error else []
        self._overflows = len(text + error) > max(height // 3, 2)
        said = [] if self._overflows else text + error
        if self._has_panes(width) and not menu.banner:  # whose frames do the work of a rule and a gap
            return [*gap * (height > 24), *title, *said]
        return [*gap, *title, *[ink.rule(ink.BLANK, width)] * (not menu.banner), *said, *gap * bool(said)]

    def _has_reading(self) -> bool:
        menu = self.menu
        return bool(self._overflows or menu.sections or any(item.sections or item.about for item in menu.items))

    def _has_panes(self, width: int) -> bool:
        return self._has_reading() and len(self.menu.items) > 1 and width >= 70

    def _options(self, width: int, height: int) -> list[Content]:
        if self._laid_out != width:
            rows = (
                option_rows(
                    index, Content(item.label), ink.styled(item.note, ink.FAINT), width, KEYS[index : index + 1] or " "
                )
                for index, item in enumerate(self.menu.items)
            )
            self._laid_out, self.choices = width, Choices([row for each in rows for row in each])
        self.choices.cursor = self.cursor = min(self.cursor, max(len(self.menu.items) - 1, 0))
        return self.choices.draw(height)

    def _about(self) -> str:
        return self.menu.items[self.cursor].about if self.menu.items else ""

    def _reading(self, width: int, height: int) -> list[Content]:
        own = self.menu.items[self.cursor].sections if self.menu.items else []
        about = ink.wrap(ink.prose(self._about(), "italic"), width) if self._about() else []
        sections = ink.sections(own or self.menu.sections, width)
        lines = about + [ink.BLANK] * bool(about and sections) + sections
        if self._overflows:
            said = Content.assemble((self.menu.error, ink.BAD), "\n" * bool(self.menu.error), ink.prose(self.menu.text))
            lines = [*ink.wrap(said, width), *[ink.BLANK] * bool(lines), *lines]
        self.skipped = max(min(self.skipped, len(lines) - height), 0)
        lines = lines[self.skipped :]
        return lines if len(lines) <= height else [*lines[: height - 1], ink.styled("▼ PgDn for more", ink.KEY)]

    def option_at(self, event: events.MouseEvent) -> int | None:
        return self.choices.at(event.x - self._corner[0], event.y - self._corner[1])

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (option := self.option_at(event)) is not None and option != self.cursor:
            self.point(option)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_reading(-3)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_reading(3)
