"""Where each name in an episode is declared and used, for an editor. The compiler fills one in only when asked."""

from collections import defaultdict
from enum import StrEnum

from runner.script.source.spans import Span


class NameKind(StrEnum):
    """The values appear in diagnostics."""

    SCENE = "scene"
    VARIABLE = "variable"
    NPC = "NPC"
    ITEM = "item"
    SPELL = "spell"


Name = tuple[NameKind, str]  # the second part is a `rules.names.key`


class NameIndex:
    def __init__(self) -> None:
        self.declarations: dict[Name, Span] = {}
        # By position, because a condition that several NPCs inherit is compiled once for each of them.
        self._uses: dict[Name, dict[tuple[str, int], Span]] = defaultdict(dict)

    def add_use(self, name: Name, at: Span) -> None:
        self._uses[name][at.file, at.start] = at

    def uses(self, name: Name) -> list[Span]:
        """Sorted by file name, then by position."""
        return [span for _, span in sorted(self._uses[name].items())]
