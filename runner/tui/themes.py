"""The colours. Drawing code names them by meaning, in `ink`."""

from textual.theme import Theme

THEMES = (
    Theme(
        name="midnight",
        primary="#e9b44c",
        secondary="#8fb8de",
        accent="#c79bf2",
        success="#8fd694",
        warning="#e9b44c",
        error="#f2777a",
        foreground="#e6e1d6",
        background="#14131c",
        surface="#1c1b28",
        panel="#2c2a40",
        variables={"faint": "#918da6", "rule": "#45425e"},
    ),
)
