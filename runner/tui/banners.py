"""Big letters, for the title screen and the act cards."""

from textual.content import Content

from runner.tui import styling
from runner.tui.styling import styled

_ALPHABET = "abcdefghijklmnopqrstuvwxyz '"
_ROWS = (
    "┏━┓|┳━┓|┏━╸|┳━┓|┏━╸|┏━╸|┏━╸|╻ ╻|╻|  ╻|╻┏╸|╻  |┏┳┓|┏┓╻|┏━┓|┏━┓|┏━┓|┏━┓|┏━╸|╺┳╸|╻ ╻|╻ ╻|╻ ╻|╲ ╱|╻ ╻|╺━┓| |╻",
    "┣━┫|┣━┫|┃  |┃ ┃|┣━ |┣━ |┃╺┓|┣━┫|┃|  ┃|┣┻┓|┃  |┃╹┃|┃┃┃|┃ ┃|┣━┛|┃ ┃|┣┳┛|┗━┓| ┃ |┃ ┃|┃┏┛|┃╻┃| ╳ |┗┳┛|┏━┛| | ",
    "╹ ╹|┻━┛|┗━╸|┻━┛|┗━╸|╹  |┗━┛|╹ ╹|╹|┗━┛|╹ ╹|┗━╸|╹ ╹|╹┗┛|┗━┛|╹  |┗━╋|╹┗╸|╺━┛| ╹ |┗━┛|┗┛ |┗┻┛|╱ ╲| ╹ |┗━╸| | ",
)
_FONT = [dict(zip(_ALPHABET, row.split("|"), strict=True)) for row in _ROWS]


def banner(text: str, width: int, style: str, big: bool = True) -> list[Content]:
    """Centred. A title that the big letters cannot spell or fit is drawn in ordinary ones."""
    if big and set(text.lower()) <= set(_ALPHABET):
        rows = [" ".join(row[letter] for letter in text.lower()) for row in _FONT]
        if len(rows[0]) <= width:
            return [styling.centre(styled(row, style), width) for row in rows]
    return styling.centred(styled(text, f"bold {style}"), width)
