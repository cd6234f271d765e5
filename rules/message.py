"""What the rules and the engine say: an id and its values. `runner.text` makes words of it when somebody reads it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from typing_extensions import TypeVar


class Message:
    """`Message("case.gained", item="a sword")`. The id is a path in `runner/text/messages`."""

    __slots__ = ("id", "values", "variant")

    def __init__(self, id: str, /, **values: "Words | float | Sequence[Words]") -> None:
        self.id, self.values = id, values
        self.variant: int | None = None  # if set, the id is of a list in `episodes/narration`, and this is its index

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and all(
            getattr(self, name) == getattr(other, name) for name in self.__slots__
        )

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Message({self.id!r}, **{self.values})"


# A str is a name or an author's text. A message is saved as its words, so to msgspec these are only ever text.
if TYPE_CHECKING:
    Words: TypeAlias = str | Message
else:
    Words = str

# For structs that hold `Words` inside the engine, and plain text once they have left it.
W = TypeVar("W", bound=Words, default=str, covariant=True)
