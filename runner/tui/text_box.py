"""Where a player types."""

from textual import events
from textual.widgets import Input


class Box(Input):
    """Dice have no letters, so while it takes dice, the letters that are commands still work."""

    commands: frozenset[str] = frozenset()

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return key not in self.commands and super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
        if event.key in self.commands:
            event.prevent_default()
