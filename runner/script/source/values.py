"""Reads the numbers, keywords and levels that appear both in YAML and in instructions."""

import re
from collections.abc import Collection

from rules import ladder
from rules.names import key
from runner.script.diagnostics import Report, SourceError, either
from runner.script.source.spans import Span, plain_signs


def whole_number(at: Span, low: int, high: int) -> int:
    if not re.fullmatch(r"[-+]?[0-9]+", digits := plain_signs(at.text)):
        raise SourceError("bad-value", at, f"{at.quoted} is not a whole number.", "Write it in digits, such as 2.")
    if len(digits) > 20 or not low <= int(digits) <= high:
        raise SourceError("past-limit", at, f"{at.quoted} is out of range.", f"Keep it from {low:,} to {high:,}.")
    return int(digits)


def word(at: Span, words: Collection[str], what: str, report: Report) -> str:
    if (found := key(at.text)) not in words:
        raise SourceError("bad-value", at, f"{at.quoted} is not {what}.", report.suggest(at.text, words))
    return found


def level(at: Span, report: Report) -> int:
    if (found := ladder.parse(plain_signs(at.text))) is None:
        fix = report.suggest(at.text, ladder.LEVELS, f"Write {either(ladder.RUNGS)}, or one like Superb+1.")
        raise SourceError("bad-value", at, f"{at.quoted} is not a level.", fix)
    return found
