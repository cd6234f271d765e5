"""Reading the traits that a cast file or a stat block gives."""

from collections.abc import Collection
from typing import Any

from rules import ladder
from rules.characters import Character, Illegal
from rules.names import did_you_mean, key

# As a file gives them: text, lists and mappings. Numbers and flags are text too.
Traits = dict[str, Any]
FLAGS = {"false": False, "no": False, "off": False, "true": True, "yes": True, "on": True}


def split(written: Any) -> Any:
    """A list may be written as one text, with commas. Anything else is returned unchecked."""
    return [each.strip() for each in written.split(",")] if written and isinstance(written, str) else written or []


def lead_faults(person: Character, title: str, she_because: str = "") -> dict[str, str]:
    """What every episode assumes of the lead. `title` is what the ruleset calls her."""
    faults = {}
    if person.role == "slayer" and person.pronouns != "she":
        faults["pronouns"] = she_because or f"Episodes call the {title} she, so those are her pronouns."
    if person.role == "slayer" and person.sweetheart:
        faults["sweetheart"] = f"The {title} cannot be her own sweetheart."
    return faults


class TraitReader:
    """Gathers faults by field instead of stopping at the first. A faulty value is read as a harmless one."""

    def __init__(self, traits: Traits, known: Collection[str]) -> None:
        self.traits = traits
        unknown = [name for name in traits if name not in known]
        self.faults = {name: f'"{name}" is not a trait. {did_you_mean(name, known)}'.strip() for name in unknown}

    def among(self, field: str, written: Any, options: Collection[str]) -> str:
        if isinstance(written, str) and key(written) in options:
            return key(written)
        advice = did_you_mean(str(written), options) or f"Choose from {', '.join(options)}."
        self.faults[field] = f'"{written}" is not known under {field}. {advice}'
        return next(iter(options))

    def pick(self, field: str, options: Collection[str], default: str = "") -> str:
        return self.among(field, self.traits.get(field) or default or next(iter(options)), options)

    def flag(self, field: str, default: bool = False) -> bool:
        return FLAGS[self.pick(field, FLAGS, str(default))]

    def several(self, field: str, options: Collection[str]) -> list[str]:
        written = split(self.traits.get(field))
        return list(dict.fromkeys(self.among(field, each, options) for each in written))

    def mapping(self, field: str, example: str) -> dict[str, Any]:
        written = self.traits.get(field) or {}
        if isinstance(written, dict) and all(map(key, written)):
            found = {key(name): value for name, value in written.items()}
            if len(found) < len(written):
                self.faults[field] = f"One of the {field} is given twice."
            return found
        self.faults[field] = f"Write {field} like {{{example}}}."
        return {}

    def graded(self, field: str, options: Collection[str], grades: tuple[str, ...]) -> dict[str, int]:
        written = self.mapping(field, f"{next(iter(options))}: {grades[1]}").items()
        return {self.among(field, name, options): grades.index(self.among(field, n, grades[1:])) for name, n in written}

    def level(self, field: str, written: Any, top: int = ladder.SUPERB) -> int:
        level = ladder.parse(str(written))
        if level is None or not ladder.TERRIBLE <= level <= top:
            self.faults[field] = f'For {field}, "{written}" is not a level from Terrible to {ladder.name(top)}.'
            return ladder.FAIR
        return level

    def number(self, field: str, default: int, least: int, most: int) -> int:
        written = str(self.traits.get(field, default)).strip().removeprefix("+")
        if written in map(str, range(least, most + 1)):
            return int(written)
        self.faults[field] = f'{field.capitalize()} is a number from {least} to {most} here, not "{written}".'
        return default

    def finish(self) -> None:
        """Raises Illegal if anything was wrong."""
        if self.faults:
            raise Illegal(dict(sorted(self.faults.items())))
