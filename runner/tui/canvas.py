"""A widget that is drawn as a list of lines. Redrawing one needs no layout, which keeps a key press quick."""

from itertools import pairwise, zip_longest

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual import events
from textual.cache import LRUCache
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from runner.tui.styling import BLANK

WHEEL = 3  # rows for each notch of the mouse wheel


class Canvas(Widget):
    """It paints its lines itself, so it takes no border or padding from CSS."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Content] = []
        self.margin = 0  # on the left
        self._strips: LRUCache[object, Strip] = LRUCache(1000)
        self._styles: dict[tuple[Style | str, ...], RichStyle] = {}

    def draw(self, width: int, height: int) -> list[Content]:
        raise NotImplementedError

    def wheel(self, event: events.MouseEvent, rows: int) -> None:
        """For a subclass that scrolls."""

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.wheel(event, -WHEEL)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.wheel(event, WHEEL)

    def redraw(self) -> None:
        width, height = self.size
        if width and height:
            old, self.lines = self.lines, self.draw(width, height)[:height]
            pairs = enumerate(zip_longest(old, self.lines, fillvalue=BLANK))
            if changed := [y for y, (before, after) in pairs if not before.is_same(after)]:
                self.refresh(Region(0, changed[0], width, changed[-1] - changed[0] + 1))

    def on_resize(self) -> None:
        self._strips.clear()
        self.redraw()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._styles.clear()
        self._strips.clear()

    def render_lines(self, crop: Region) -> list[Strip]:
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        line = self.lines[y] if y < len(self.lines) else BLANK
        key = (self.margin, line.plain, *line.spans)
        if (strip := self._strips.get(key)) is None:
            strip = self._strips[key] = self._paint(line)
        return strip

    def _paint(self, line: Content) -> Strip:
        text, spans, plain = line.plain, line.spans, self._rich(())
        edges = sorted({0, len(text), *(edge for span in spans for edge in span[:2])})
        runs = [
            Segment(text[start:end], self._rich(tuple([span.style for span in spans if span[0] <= start < span[1]])))
            for start, end in pairwise(edges)
        ]
        strip = Strip([Segment(" " * self.margin, plain), *runs], self.margin + line.cell_length)
        return strip.adjust_cell_length(self.size.width, plain)

    def _rich(self, styles: tuple[Style | str, ...]) -> RichStyle:
        """Combines styles, and applies the app's filters so that NO_COLOR works."""
        if styles not in self._styles:
            parsed = (Style.parse(style) if isinstance(style, str) else style for style in styles)
            sample = [Segment(" ", Style.combine([self.visual_style, *parsed]).rich_style)]
            for each in self.get_line_filters():
                sample = each.apply(sample, self.background_colors[1])
            self._styles[styles] = sample[0].style or RichStyle()
        return self._styles[styles]
