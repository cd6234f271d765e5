"""Big letters, for the title screen and the act cards."""

from textual.content import Content

from runner.tui import styling

_ALPHABET = "abcdefghijklmnopqrstuvwxyz '"
_ROWS = (
    "┏━┓|┳━┓|┏━╸|┳━┓|┏━╸|┏━╸|┏━╸|╻ ╻|╻|  ╻|╻┏╸|╻  |┏┳┓|┏┓╻|┏━┓|┏━┓|┏━┓|┏━┓|┏━╸|╺┳╸|╻ ╻|╻ ╻|╻ ╻|╲ ╱|╻ ╻|╺━┓| |╻",
    "┣━┫|┣━┫|┃  |┃ ┃|┣━ |┣━ |┃╺┓|┣━┫|┃|  ┃|┣┻┓|┃  |┃╹┃|┃┃┃|┃ ┃|┣━┛|┃ ┃|┣┳┛|┗━┓| ┃ |┃ ┃|┃┏┛|┃╻┃| ╳ |┗┳┛|┏━┛| | ",
    "╹ ╹|┻━┛|┗━╸|┻━┛|┗━╸|╹  |┗━┛|╹ ╹|╹|┗━┛|╹ ╹|┗━╸|╹ ╹|╹┗┛|┗━┛|╹  |┗━╋|╹┗╸|╺━┛| ╹ |┗━┛|┗┛ |┗┻┛|╱ ╲| ╹ |┗━╸| | ",
)
_FONT = [dict(zip(_ALPHABET, row.split("|"), strict=True)) for row in _ROWS]


def banner(text: str, width: int, style: str) -> list[Content]:
    """Centred. A title that the big letters cannot spell or fit is set in small ones."""
    if set(text.lower()) <= set(_ALPHABET):
        rows = [" ".join(row[letter] for letter in text.lower()) for row in _FONT]
        if len(rows[0]) <= width:
            return [styling.centre(styling.styled(row, style), width) for row in rows]
    return small(text, width, style)


def small(text: str, width: int, style: str) -> list[Content]:
    return [styling.centre(line, width) for line in styling.wrap(styling.styled(text, f"bold {style}"), width)]
