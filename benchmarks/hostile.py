"""Episodes that are each past one limit, at the places where that is slowest to find."""

from collections.abc import Iterator

from benchmarks.maze import maze

PAST = {
    "nested lists": "".join("  " * depth + "- a\n" for depth in range(40)),
    "nested braces": "{true:" * 40 + "x" + "}" * 40,
    "nested brackets": "{" + "(" * 40 + "1" + ")" * 40 + "}",
    "a paragraph": "word\n" * 5000,
    "an instruction": "`if " + "1+" * 400 + "1` x",
    "a menu's braces": "- Ask about day {day}\n" * 10_001,
    "a title": "## " + "x" * 201,
    "a number": "{99999 * 99999}",
    "dice": "{roll(999d9999)}",
    "foes": "`fight vampire x99`",
}
OPENING = "---\ntitle: Hostile\n---\n# Meet\n## Start\n"


def filled(unit: str) -> str:
    """As much of it as a file may hold."""
    return OPENING + unit * min(31_000_000 // len(unit.encode()), 480_000 // unit.count("\n"))


def hostile() -> Iterator[tuple[str, str, str]]:
    """Where the fault is, what it is, and the episode."""
    yield "the whole file", "its size", OPENING + "x" * 33_000_000
    yield "the whole file", "its braces", filled("{day}" * 13 + "\n")
    yield "the whole file", "its comments", filled("a<!--b-->" * 2000 + "\n\n")
    for what, past in PAST.items():
        yield "alone", what, OPENING + past
        yield "over and over", what, filled(f"{past}\n\n")
    sound = {
        "after 20,000 scenes": lambda: maze(20000),
        "after 31 MB in one menu": lambda: (
            filled("- Knock, and wait for whatever lives here. And wait. `cheer`\n") + "\nSo."
        ),
        "after 31 MB with emoji": lambda: filled(
            "The café’s owner is a 🧛, and has been for years. " * 3 + "{day}\n\n"
        ),
    }
    for where, story in sound.items():
        before = story()
        for what, past in PAST.items():
            yield where, what, f"{before}\n\n{past}\n"
