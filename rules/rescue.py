"""Spending something to save a failed roll."""

from collections.abc import Callable

from msgspec import structs

from rules.characters import C, Character
from rules.message import Message
from rules.rolls import Roll, Test
from rules.table import Option, PromptKind, Table

# Given the cast and a failed roll that matters, offers whatever can be spent on it, and returns the roll that stands.
# It leaves the test as it is, and changes no member unless it has asked the table.
Rescue = Callable[[Table, list[C], Test, Roll], Roll]

KEEP = Option(Message("rules.rescue.keep"), None, "keep")


def shortfall(test: Test, failed: Roll) -> int:
    return (test.difficulty or 0) + test.ties_fail - failed.result


def will_spend(table: Table, who: Character, question: Message, label: Message, left: int) -> bool:
    """Offers to spend one of the `left` points that they have, for a certain pass."""
    spend = Option(label, 1.0, "spend", detail=Message("rules.rescue.left", count=left))
    return table.choose("point", PromptKind.POINT, who.name, question, [KEEP, spend]) != KEEP.id


def raised_to(failed: Roll, result: int) -> Roll:
    """The roll as a pass on the ladder."""
    return structs.replace(failed, result=result, outcome="pass", degree=result - (failed.difficulty or 0))
