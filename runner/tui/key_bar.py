"""The keys, along the bottom of a screen. Each can be clicked."""

from dataclasses import dataclass

from msgspec import Struct
from textual import events
from textual.content import Content
from textual.message import Message

from runner.tui import styling
from runner.tui.canvas import Canvas
from runner.tui.clicks import CLICKS
from runner.tui.scroll_list import Cell, Row, cell_at
from runner.tui.styling import BLANK


class Button(Struct):
    key: str
    name: str
    action: str


MORE = Button("≡", "More", "more")  # opens a list of all the buttons, when some do not fit
KEPT = 3  # so many buttons at the right-hand end are dropped last on a narrow screen


class KeyBar(Canvas):
    """Textual's own footer is rebuilt from widgets at each change of focus, which is too slow here."""

    @dataclass
    class Pressed(Message):
        action: str

    def __init__(self) -> None:
        super().__init__()
        self._buttons: list[Button] = []
        self._shown: list[Button] = []
        self._row: Row = []

    def show(self, buttons: list[Button]) -> None:
        if buttons != self._buttons:
            self._buttons = buttons
            self.redraw()

    @staticmethod
    def width_of(buttons: list[Button]) -> int:
        return sum(_label(button).cell_length for button in buttons)

    def draw(self, width: int, height: int) -> list[Content]:
        shown, first, last = self._buttons, self._buttons[:-KEPT], self._buttons[-KEPT:]
        while first and self.width_of(shown) > width:
            (first if len(first) > 1 or not last else last).pop()
            shown = [*first, MORE, *last]
        self._shown, self._row = shown, [Cell(_label(button), index) for index, button in enumerate(shown)]
        return [BLANK.join(cell.text for cell in self._row)]

    def on_click(self, event: events.Click) -> None:
        if (cell := cell_at(self._row, event.x)) and cell.option is not None and CLICKS.repeats(event):
            self.post_message(self.Pressed(self._shown[cell.option].action))


def _label(button: Button) -> Content:
    return Content.assemble((f" {button.key}", styling.KEY), (f" {button.name} " if button.name else "", styling.FAINT))
