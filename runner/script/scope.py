"""The names that an episode declares, against which everything in it is checked."""

from collections.abc import Collection

from rules.characters import ROLES
from rules.dispatch import Terms
from rules.ladder import LEVELS
from rules.names import key
from runner.script.diagnostics import Report, SourceError, either
from runner.script.expressions.terms import CONNECTIVES, Term
from runner.script.source.spans import Span
from runner.script.world import Expression, Value

MEMBERS = (*ROLES, "actor", "spotlight")
FACTS = ("day", "days_left", "gang", "gloom", "doom", "degree")
CONSTANTS: dict[str, Value] = {"true": True, "false": False, **LEVELS}
BUILT_IN = frozenset((*MEMBERS, *FACTS, *CONSTANTS, *CONNECTIVES, "monster", "victims"))

_DECLARE = {
    "scene": "A scene opens with ## and its title.",
    "variable": "Declare it under vars in the front matter.",
    "NPC": "Declare it under npcs in the front matter.",
    "item": "Declare it under items in the front matter.",
    "spell": "Declare it under spells in the front matter.",
}


class Scope:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.vars: dict[str, Value] = {"victims": 0}
        self.names: dict[str, Collection[str]] = dict.fromkeys(_DECLARE, ()) | {"variable": self.vars}
        self.monster: str | None = None
        self.dispatch: Terms | None = None
        self.acts: Collection[str] = ()
        self.incidental: Collection[str] = ()  # spells
        self.subheadings: dict[str, Span] = {}  # which may have been meant to open scenes
        self.parsed: dict[str, tuple[Term, int]] = {}  # with its count of values, by text: authors repeat themselves
        # For the whole-story checks: what each compiled expression says, and where each condition was first written.
        self.terms: dict[Expression, Term] = {}
        self.conditions: dict[Term, Span] = {}

    def has(self, kind: str, name: str) -> bool:
        return key(name) in self.names[kind]

    def find(self, kind: str, name: Span) -> str:
        """The key of a declared scene, variable, NPC, item or spell."""
        found = key(name.text)
        if found in self.names[kind]:
            return found
        if not found:
            raise SourceError("bad-instruction", name, f"The name of the {kind} is missing.", "Write it here.")
        if kind == "NPC" and found == "monster":
            if self.monster:
                return self.monster
            fix = "Name an NPC as monster: in the front matter."
            raise SourceError("unknown-name", name, "This episode has no monster.", fix)
        fix = self.report.suggest(name.text, self.names[kind], _DECLARE[kind])
        if kind == "scene" and (meant := self.subheadings.get(found)):
            fix = f"Open {meant.quoted}, on line {meant.line}, with exactly two #s and a space."
        raise SourceError("unknown-name", name, f"There is no {kind} called {name.quoted}.", fix)

    def member(self, name: Span, *others: str) -> str:
        """One of the gang, or one of the `others` that the instruction allows."""
        allowed = (*MEMBERS, *others)
        found = key(name.text).removeprefix("the_").removeprefix("a_")
        if found not in allowed:
            fix = self.report.suggest(name.text, allowed, f"Any cast can play an episode, so write {either(allowed)}.")
            raise SourceError("bad-value", name, f"{name.quoted} is not a member of the gang.", fix)
        return found

    def person(self, name: Span) -> str:
        """One of the gang, or an NPC."""
        if key(name.text) in MEMBERS:
            return key(name.text)
        if not self.has("NPC", name.text) and self.report.closest(name.text, MEMBERS):
            return self.member(name)
        return self.find("NPC", name)
