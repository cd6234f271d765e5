"""The keys, along the bottom of a screen."""

from textual.content import Content

from runner.tui import ink
from runner.tui.canvas import Canvas


class KeyBar(Canvas):
    """Textual's own footer is rebuilt from widgets at each change of focus, which is too slow here."""

    def __init__(self, keys: list[tuple[str, str]]) -> None:
        super().__init__()
        self.keys = keys

    def draw(self, width: int, height: int) -> list[Content]:
        parts = [Content.assemble((f" {key} ", ink.KEY), (f"{what} ", ink.FAINT)) for key, what in self.keys]
        while len(parts) > 2 and sum(part.cell_length for part in parts) > width:
            del parts[-min(4, len(parts))]  # the last three lead to all the rest
        return [Content("").join(parts)]
