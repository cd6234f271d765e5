"""The game on a full screen. Only Content reaches a widget: a plain string would be read as markup."""

from runner.tui.app import follow, run

__all__ = ["follow", "run"]
