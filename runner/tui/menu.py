"""Draws a lobby flow's menus, one after another, and hands back what the flow returns."""

from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input

from runner.lobby.menus import Flow, Menu
from runner.script.limits import MAX_TEXT
from runner.script.sources import clean
from runner.tui.keybar import KeyBar
from runner.tui.page import KEYS, Page

MOVES = {"up": -1, "down": 1, "left": -1, "right": 1, "shift+tab": -1, "tab": 1}


class MenuScreen(Screen[Any]):
    AUTO_FOCUS = ""

    class Answered(Message):
        """The flow may have changed a setting."""

    def __init__(self, flow: Flow[Any], first: Menu | None = None) -> None:
        super().__init__()
        self.flow = flow
        self.page = Page(first or next(flow))
        self.box = Input(placeholder="Type here", compact=True, max_length=MAX_TEXT)
        self.bar = KeyBar([])

    def compose(self) -> ComposeResult:
        yield from (self.page, self.box, self.bar)

    def on_mount(self) -> None:
        self._show(self.page.menu)

    def _show(self, menu: Menu) -> None:
        self.page.show(menu)
        self.box.display = menu.typed is not None
        self.set_focus(self.box if self.box.display else None)
        if menu.typed is not None and not (menu.live and menu.typed == clean(self.box.value).strip()):
            self.box.value = menu.typed
            self.box.select_all()
        self.bar.keys = [("↑↓", "Move" if menu.items else "Scroll")] * bool(menu.items or menu.sections)
        self.bar.keys += [("enter", "Choose" if menu.items else "Done")] * (not menu.live)
        self.bar.keys.append(("esc", menu.back))
        self.bar.redraw()

    def answer(self, answer: int | str | None) -> None:
        if self.is_active:
            self.app.post_message(self.Answered())
            try:
                self._show(self.flow.send(answer))
            except StopIteration as done:
                self.dismiss(done.value)

    def on_key(self, event: events.Key) -> None:
        page, key = self.page, event.key
        if key == "escape" or (key == "q" and not self.box.display):
            self.answer(None)
        elif key in ("pageup", "pagedown"):
            page.scroll_reading((page.size.height // 2) * (1 if key == "pagedown" else -1))
        elif key in ("up", "down") and len(page.menu.items) <= 1:
            page.scroll_reading(MOVES[key])
        elif key in MOVES and page.menu.items and not (self.box.display and key in ("left", "right")):
            page.point((page.cursor + MOVES[key]) % len(page.menu.items))
        elif self.box.display:
            return
        elif key == "enter":
            self.answer(page.cursor if page.menu.items else None)
        elif key in list(KEYS[: len(page.menu.items)]):
            self.answer(KEYS.index(key))
        else:
            return
        event.stop()
        event.prevent_default()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        typed, menu = clean(event.value).strip(), self.page.menu
        if menu.typed is not None:  # or else it is the second of a double press, and its menu has gone
            self.answer(typed if typed or not menu.items else self.page.cursor)

    def on_input_changed(self) -> None:
        if self.page.menu.live:
            self.answer(clean(self.box.value).strip())

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.page and event.chain == 1 and (option := self.page.option_at(event)) is not None:
            self.answer(option)
