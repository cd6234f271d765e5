"""The screen that runs a menu flow. It is dismissed with what the flow returns."""

from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input

from runner.menus.flow import MAX_INPUT, Flow, Menu
from runner.script.source.spans import clean
from runner.tui.clicks import CLICKS
from runner.tui.key_bar import Button, KeyBar
from runner.tui.menu_panel import KEYS, MenuPanel

MOVES = {"up": -1, "down": 1, "left": -1, "right": 1, "shift+tab": -1, "tab": 1}


class MenuScreen(Screen[Any]):
    AUTO_FOCUS = ""

    class Answered(Message):
        """The flow may have changed a setting."""

    def __init__(self, flow: Flow[Any]) -> None:
        super().__init__()
        self.flow = flow
        self.panel = MenuPanel(next(flow))
        self.box = Input(placeholder="Type here", compact=True, max_length=MAX_INPUT)
        self.bar = KeyBar()
        self._same_menu = False  # the last answer led back to the same menu

    def compose(self) -> ComposeResult:
        yield from (self.panel, self.box, self.bar)

    def on_mount(self) -> None:
        self._show(self.panel.menu)

    def _show(self, menu: Menu) -> None:
        self.panel.show(menu)
        self.box.display = menu.typed is not None
        self.set_focus(self.box if self.box.display else None)
        if menu.typed is not None and not (menu.live and menu.typed == clean(self.box.value).strip()):
            self.box.value = menu.typed
            self.box.select_all()
        buttons = []
        if len(menu.items) > 1 or menu.sections or (menu.items and not menu.banner):
            buttons += [Button("↑", "", "up"), Button("↓", "Move" if len(menu.items) > 1 else "Scroll", "down")]
        if not menu.live:
            buttons.append(Button("enter", "Choose" if menu.items else "Done", "enter"))
        self.bar.show([*buttons, Button("q" if menu.outermost else "esc", menu.back, "back")])

    def answer(self, answer: int | str | None) -> None:
        if self.is_active:
            self.app.post_message(self.Answered())
            labels = [item.label for item in self.panel.menu.items]
            try:
                menu = self.flow.send(answer)
                self._same_menu = menu is self.panel.menu and [item.label for item in menu.items] == labels
                self._show(menu)
            except StopIteration as done:
                self.dismiss(done.value)

    def on_key(self, event: events.Key) -> None:
        if self._press(event.key):
            event.stop()
            event.prevent_default()

    def on_key_bar_pressed(self, event: KeyBar.Pressed) -> None:
        if event.action == "back":
            self.answer(None)
        elif event.action == "enter" and self.box.display:
            self._submit(self.box.value)
        else:
            self._press(event.action)

    def _press(self, key: str) -> bool:
        """Whether the key was for the menu, and not for its box."""
        panel, menu = self.panel, self.panel.menu
        if (key == "escape" and not menu.outermost) or (key == "q" and not self.box.display):
            self.answer(None)
        elif key in ("pageup", "pagedown"):
            panel.scrolled.turn_page(1 if key == "pagedown" else -1)
        elif key in ("up", "down") and len(menu.items) <= 1:
            panel.scrolled.scroll(MOVES[key])
        elif key in MOVES and menu.items and not (self.box.display and key in ("left", "right")):
            panel.options.move(MOVES[key])
        elif self.box.display:
            return False
        elif key == "enter":
            self.answer(panel.options.cursor if menu.items else None)
        elif key in list(KEYS[: len(menu.items)]):
            self.answer(KEYS.index(key))
        else:
            return False
        panel.redraw()
        return True

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._submit(event.value)

    def _submit(self, text: str) -> None:
        typed, menu = clean(text).strip(), self.panel.menu
        if menu.typed is not None:  # otherwise enter was pressed twice, and the box's menu has gone
            self.answer(typed if typed or not menu.items else self.panel.options.cursor)

    def on_input_changed(self) -> None:
        if self.panel.menu.live:
            self.answer(clean(self.box.value).strip())

    def on_click(self, event: events.Click) -> None:
        option = self.panel.option_at(event) if event.widget is self.panel else None
        if option is not None and (CLICKS.repeats(event) if self._same_menu else CLICKS.answers(event)):
            self.answer(option)
