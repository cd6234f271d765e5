"""A widget that is drawn as a list of lines. Redrawing one needs no layout, which keeps a key press quick."""

from textual.cache import LRUCache
from textual.content import Content
from textual.strip import Strip
from textual.widget import Widget

from runner.tui import ink


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Content] = []
        self._strips: LRUCache[object, Strip] = LRUCache(1000)

    def draw(self, width: int, height: int) -> list[Content]:
        raise NotImplementedError

    def redraw(self) -> None:
        if self.size.area:
            old, self.lines = self.lines, self.draw(*self.size)[: self.size.height]
            if len(old) != len(self.lines) or not all(map(Content.is_same, old, self.lines)):
                self.refresh()

    def on_resize(self) -> None:
        self._strips.clear()
        self.redraw()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._strips.clear()

    def render_line(self, y: int) -> Strip:
        line = self.lines[y] if y < len(self.lines) else ink.BLANK
        known_as = (line.plain, *line.spans)
        if (strip := self._strips.get(known_as)) is None:
            style = self.visual_style
            strip = Strip(line.render_segments(style), line.cell_length)
            strip = self._strips[known_as] = strip.adjust_cell_length(self.size.width, style.rich_style)
        return strip
