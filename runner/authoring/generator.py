"""A monster of the week: deals one part of each kind, and fills in their slots to make an episode file."""

from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from runner.authoring.parts import BUNDLED, KINDS, REFERENCE, Line, Part, PartError, load
from runner.script import compiler

__all__ = ["PartError", "generate", "season"]

MAX_CHARACTERS = 1_000_000

Hand = dict[str, Part]


def generate(seed: int, extra: Path | None = None) -> str:
    """The text of the episode for this seed. `extra` is a folder of the user's own parts."""
    return season(seed, 1, extra)[0]


def season(seed: int, length: int, extra: Path | None = None) -> list[str]:
    """Episodes that repeat no monster, and as little else as they can."""
    parts = load(extra)
    if length > (monsters := sum(part.kind == "monster" for part in parts)):
        raise PartError(f"There are {monsters} monsters, so a season can have at most {monsters} episodes.")
    rng = Random(str(seed))  # as a number, -7 would be the same seed as 7
    used: Counter[Line] = Counter()
    return [_write(_deal(parts, rng, used), seed) for _ in range(length)]


def _deal(parts: list[Part], rng: Random, used: Counter[Line]) -> Hand:
    hand: Hand = {}
    tags: set[str] = set()
    for kind in KINDS:
        fitting = [part for part in parts if part.kind == kind and part.words("needs") <= tags]
        if not fitting:
            raise hand["monster"].header.fault(f"No {kind} suits this monster. Look at its @tags, and their @needs.")
        least = min(used[part.header] for part in fitting)
        part = hand[kind] = rng.choice([part for part in fitting if used[part.header] == least])
        used[part.header] += 1
        tags |= part.words("tags")
    return hand


def _write(hand: Hand, seed: int) -> str:
    filler = _Filler(hand)
    made_of = "; ".join(f"{kind} {part.name}" for kind, part in hand.items() if kind in ("monster", "shape", "motive"))
    header = hand["shape"].header
    outline = ["---", f"# Seed {seed}: {made_of}", "<<frame.head>>", "<<shape.data>>", "---", "", "<<shape.story>>"]
    lines = [line for text in outline for line in filler.fill(header._replace(text=text))]
    text = "".join(f"{line.text.rstrip()}\n" for line in lines)
    if any(_own(part.header) for part in hand.values()):
        _compile(text, lines)
    return text


def _own(line: Line) -> bool:
    return not line.path.is_relative_to(BUNDLED)


class _Filler:
    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.characters = 0

    def fill(self, line: Line, within: tuple[str, ...] = ()) -> list[Line]:
        """The line with its references replaced. A slot of several lines takes on the line's indent."""
        self.characters += len(line.text) + 1
        if self.characters > MAX_CHARACTERS:
            raise line.fault(f"The episode has grown past {MAX_CHARACTERS:,} characters.")
        indent = " " * (len(line.text) - len(line.text.lstrip(" -")))
        start, *rest = REFERENCE.split(line.text)
        lines = [line._replace(text=start)]
        for kind, slot, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            if (name := f"{kind.lower()}.{slot}") in within:
                raise line.fault(f"<<{name}>> ends up inside itself.")
            source = self.hand[kind.lower()].slots[slot]
            first, *others = [filled for each in source for filled in self.fill(each, (*within, name))]
            text = first.text[:1].upper() + first.text[1:] if kind[0].isupper() else first.text
            # A line from several parts is put down to the user's own, where a fault is likeliest to be.
            lines[-1] = (first if _own(first) else lines[-1])._replace(text=lines[-1].text + text)
            lines += [other._replace(text=indent + other.text) for other in others]
            lines[-1] = lines[-1]._replace(text=lines[-1].text + after)
        return lines


def _compile(text: str, lines: list[Line]) -> None:
    """Reports the episode's first error at the line of the part that it came from."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "episode.md")
        path.write_text(text, encoding="utf-8")
        errors = [fault for fault in compiler.load(path)[1] if fault.severity == "error"]
    if errors:
        raise lines[min(errors[0].line, len(lines)) - 1].fault(errors[0].message)
