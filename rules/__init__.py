"""Dice, odds and the rulesets. Pure: no files, no screen."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rules.protocol import Ruleset

# Each names a subpackage that exports RULESET.
RULESETS = ("slayer", "d6", "garou", "operative")


@cache
def ruleset(name: str) -> "Ruleset[Any]":
    found: Ruleset[Any] = import_module(f"rules.{name}").RULESET
    return found
