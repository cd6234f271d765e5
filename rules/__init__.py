"""Dice, odds and the rulesets. Pure: no files, no screen."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rules.ruleset import Ruleset

# Each names a subpackage that exports RULESET.
RULESETS = ("slayer",)


def ruleset(name: str) -> "Ruleset[Any]":
    found: Ruleset[Any] = import_module(f"rules.{name}").RULESET
    return found
