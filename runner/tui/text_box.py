"""The play screen's text input."""

from textual import events
from textual.widgets import Input


class TextBox(Input):
    """Passes the keys in `commands` on to the screen. They are set while it takes dice, which have no letters."""

    commands: frozenset[str] = frozenset()

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return key not in self.commands and super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
        if event.key in self.commands:
            event.prevent_default()
