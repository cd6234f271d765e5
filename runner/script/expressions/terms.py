"""An expression as a typed tree. `parser` builds one, `closures` makes it run, and `logic` reasons about it."""

import operator
from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct

from runner.script.world import Value

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<=": operator.le,
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
}
ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
}
CONNECTIVES = ("and", "or", "not")
TYPE_NAMES = {bool: "true or false", int: "a number", str: "text"}


class Term(Struct, frozen=True, cache_hash=True):
    op: str  # an operator, `constant`, `var`, or the question that it puts to the World
    type: type
    value: Any = None  # the constant, or whatever the question is about
    parts: tuple["Term", ...] = ()

    def walk(self) -> Iterator["Term"]:
        waiting = [self]
        while waiting:
            yield (term := waiting.pop())
            waiting += reversed(term.parts)


def constant(value: Value) -> Term:
    return Term("constant", type(value), value)


def join(op: str, *parts: Term) -> Term:
    """The condition that a comparison or a connective makes of its parts."""
    return Term(op, bool, None, parts)


# Stands in for an expression that is at fault, so that the rest can still be checked.
UNKNOWN = Term("unknown", bool)
