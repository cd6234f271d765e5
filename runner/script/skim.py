"""Refuses a long episode that is past a limit, without the wait of compiling all that comes before the place.

The verdict is the compiler's own: it is shown the declarations and a few excerpts ahead of their turn.
"""

from collections.abc import Collection

from rules.names import key
from runner.script.declarations import Declarations
from runner.script.diagnostics import Code, Full, Located, Mistake, Report
from runner.script.excerpts import excerpts
from runner.script.headings import Contents
from runner.script.manuscript import Manuscript
from runner.script.outline import Block
from runner.script.scope import Scope
from runner.script.sources import Span
from runner.script.weaver import weave

LONG = 100_000  # characters. A shorter episode is quick to compile whole, and its author is told of every fault.


def skim(manuscript: Manuscript) -> None:
    """Raises Full once the manuscript's report has a limit in it."""
    report = manuscript.report
    if sum(len(source.text) for source in report.sources.values()) <= LONG:
        return
    if any(found.code == "past-limit" for found in report.diagnostics()):
        raise Full
    scope = _Trusting(_Tripwire(report))
    declared = Declarations(manuscript, scope)
    declared.condition(manuscript.front, "library")
    declared.npcs()
    declared.spells()
    try:
        for chapter in manuscript.chapters:
            heading = Block("scene", chapter.source.at(chapter.row))  # for an excerpt from the middle of a scene
            for blocks in excerpts(chapter, scope.report):
                for draft in Contents(manuscript, [[heading, *blocks]], scope).drafts:
                    weave(draft.scene, draft.blocks, scope)
    except Mistake as mistake:
        scope.report.note(mistake)


class _Tripwire(Report):
    """Passes on the first limit, and stops. Any other fault may only be for want of what an excerpt leaves out."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report = report

    def add(self, code: Code, at: Located, message: str, fix: str = "") -> None:
        if code == "past-limit":
            self._report.add(code, at, message, f"{fix} An episode this long is checked no further.")
            raise Full

    def closest(self, name: str, known: Collection[str]) -> None:
        return None


class _Trusting(Scope):
    """Takes it on trust that a scene exists."""

    def find(self, kind: str, name: Span) -> str:
        return key(name.text) if kind == "scene" else super().find(kind, name)
