"""Episodes that fill a file with whatever costs the compiler most for its size. Some are sound, and some are not."""

from collections.abc import Callable, Iterator
from itertools import count

OPENING = "---\ntitle: Hostile\nvars: {n: 0}\n---\n# Meet\n## Start\n"
CLOSING = "\n\n`end victory`\n"
LONG_NAMES = f"`go 🧛{'ﷺ' * 150}`\n## 🧛{'ﷺ' * 150}\n" + "".join(
    f'{"  " * depth}- `when "🧛{"x" * 450}" != ""`\n' for depth in range(30)
)

# What is repeated. A function is given a new number each time.
UNITS: dict[str, str | Callable[[int], str]] = {
    "blank lines": "\n",
    "tabs": "\t",
    "lines of tabs": "\t🧛\n\t\n",
    "one line": "x",
    "one paragraph": "a\n",
    "paragraphs": "a\n\n",
    "emphasis": "*a* " * 4000 + "\n\n",
    "unclosed emphasis": "*a _b " * 3000 + "\n\n",
    "the most paragraphs": "🧛" + "\t" * 14 + "a\n\n",
    "breaks": "---\n",
    "the most headings": "### 🧛" + "\t" * 11 + "a\n",
    "scenes": lambda n: f"## {n}\n",
    "a chain of scenes": lambda n: f"`go {n}`\n## {n}\n",
    "unknown scenes": lambda n: f"`go x{n}`\n## {n}\n",
    "one menu": "- a\n",
    "menus": "- a\n\nb\n\n",
    "empty items": "-\n",
    "nested lists": "- " * 32 + "a\n",
    "bullets in one line": "- ",
    "indented items": "  - a\n",
    "cases": lambda n: f"- `when n={n}`\n",
    "chances": "- `chance` `if n`\n",
    "a chain of ifs": lambda n: f"`else if n={n}` a\n" if n else "`if n` a\n",
    "instructions": "`joy`" * 3000 + "\n\n",
    "marks": "- a" + "`once`" * 3000 + "\n",
    "guards": "`if n`" * 3000 + "a\n\n",
    "fights": "`fight " + "thug," * 23 + "thug`\n\n",
    "unlikely tests": "`check luck vs Superb`\n- `pass` `give sword`\n\n`if has(sword)` a\n\n",
    "braces": "{n}" * 6000 + "\n\n",
    "alternatives": "{~" + "|" * 19_000 + "}\n\n",
    "nested braces": ("{n:" * 32 + "a" + "}" * 32) * 100 + "\n\n",
    "sums": lambda n: f"{{{n}{'+n' * 240}}}\n\n",
    "conditions": lambda n: f"`if {n}{'<n' * 200}` a\n\n",
    "unknown names": lambda n: f"{{{n} {'a ' * 240}}}\n\n",
    "comments": "<!---->\n",
    "comments in one line": "a<!--b-->",
    "unclosed comments": "<!--\n",
    "fences": "~~~\n",
    "quoted fences": "> ~~~\n\n",
    "quote marks": ">",
    "backticks": "`",
    "brackets": "[[](" * 4000 + "\n\n",
    "spaces in a paragraph": "a" + " " * 19_000 + "{n:b}\n\n",
    "spaces in a line": " ",
    "accents": "\u0316\u0301",
    "warnings": "<b>\n\n",
}


def filled(opening: str, unit: str | Callable[[int], str], size: int) -> str:
    room = size - len((opening + CLOSING).encode())
    if isinstance(unit, str):
        return opening + unit * (room // len(unit.encode())) + CLOSING
    parts = []
    for part in map(unit, count()):
        if (room := room - len(part.encode())) < 0:
            break
        parts.append(part)
    return opening + "".join(parts) + CLOSING


def hostile(size: int) -> Iterator[tuple[str, str]]:
    """What fills it, and the episode, of at most that many bytes."""
    for what, unit in UNITS.items():
        yield what, filled(OPENING, unit, size)
    yield "long names", filled(OPENING + LONG_NAMES, "\n" + " " * 60 + "`joy`" * 3000 + "\n", size)
    npcs = "".join(f" x{n}: {{}}\n" for n in range(size // 100))
    yield (
        "stat blocks and paragraphs",
        filled(OPENING.replace("vars", f"npcs:\n{npcs}vars"), "a sentence, of a sort.\n\n", size),
    )
