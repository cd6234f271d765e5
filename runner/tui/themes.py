"""The colour themes. Drawing code names the colours by meaning, in `styling`."""

from typing import Any

from textual.theme import Theme

_ROLES = ("foreground", "background", "surface", "panel", "primary", "secondary", "accent", "success", "error")


def _theme(name: str, dark: bool, colours: str) -> Theme:
    """`colours` has one for each role, and then those of faint text and of ruled lines."""
    *main, faint, rule = (f"#{each}" for each in colours.split())
    roles: dict[str, Any] = dict(zip(_ROLES, main, strict=True))
    return Theme(name, dark=dark, warning=roles["primary"], variables={"faint": faint, "rule": rule}, **roles)


THEMES = (
    _theme("midnight", True, "e6e1d6 14131c 1c1b28 2c2a40 e9b44c 8fb8de c79bf2 8fd694 f2777a 9591aa 45425e"),
    _theme("daylight", False, "26232e faf6ec f0eadb e2d9c2 8a5200 1f5c94 6d35a8 1e6b2c b3261e 645f70 bdb5a0"),
    _theme("high contrast", True, "ffffff 000000 000000 00287a ffff00 66e0ff ffb3ff 66ff66 ffa6a6 d9d9d9 ffffff"),
    _theme(
        "high contrast light", False, "000000 ffffff ffffff ffec8a 4d2600 002b80 4b0082 004200 800000 333333 000000"
    ),
)
