"""Dice that are part of the saved game, and dice notation."""

import re

from msgspec import Struct

MAX_DICE = 100
MAX_SIDES = 1000
_WORD = 2**64 - 1


class Stream(Struct):
    """Random numbers as a seed and a position, so that loading or undoing cannot re-roll."""

    seed: int
    position: int = 0

    def below(self, bound: int) -> int:
        # SplitMix64: each number depends on its position alone, and is the same in every Python.
        self.position += 1
        z = (self.seed + self.position * 0x9E3779B97F4A7C15) & _WORD
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _WORD
        return (z ^ z >> 31) * bound >> 64

    def split(self) -> "Stream":
        """A new stream that has nothing in common with this one."""
        return Stream(self.below(2**53))


class OutOfRange(ValueError):
    """These are dice, but too many or too few, or with too many sides."""


class Notation(Struct, frozen=True):
    """Dice as people write them: `4dF`, `2d6+1`."""

    count: int
    low: int
    high: int
    plus: int

    @classmethod
    def parse(cls, text: str) -> "Notation":
        match = re.fullmatch(r"([0-9]{0,500})d([0-9]{1,500}|f)([-+][0-9]{1,6})?", "".join(text.lower().split()))
        if not match:
            raise ValueError(f'"{text}" is not dice. Write them like 4dF or 2d6+1.')
        count = int(match[1] or 1)
        low, high = (-1, 1) if match[2] == "f" else (1, int(match[2]))
        if not (1 <= count <= MAX_DICE and 1 <= high <= MAX_SIDES):
            raise OutOfRange(f"A roll has 1 to {MAX_DICE} dice of 1 to {MAX_SIDES} sides.")
        return cls(count, low, high, int(match[3] or 0))

    def throw(self, stream: Stream) -> list[int]:
        return [self.low + stream.below(self.high - self.low + 1) for _ in range(self.count)]

    def roll(self, stream: Stream) -> int:
        return sum(self.throw(stream)) + self.plus
