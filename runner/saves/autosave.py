"""Stores a session's game after each change: in its slot, and what it has come across in the album."""

import re
from contextlib import closing
from datetime import UTC, datetime

from rules.table import NoteKind
from runner.engine.events import Event, Note, Text
from runner.engine.game import Game
from runner.saves import album, catalogue, slots
from runner.saves.folder import Refused
from runner.saves.journal import Journal, JournalEntry
from runner.saves.slot import Save, SaveSummary, Slot
from runner.saves.slots import DiskSlot
from runner.script.world import unstyled

PREVIEW = 300  # characters


class Autosave:
    def __init__(self, slot: Slot, game: Game, is_checkpoint: bool = False) -> None:
        self.slot, self.journal = slot, Journal(slot)
        self.is_checkpoint = is_checkpoint  # the slot is a named copy, which must not change
        self._episode = catalogue.reference(game.season)
        self._discoveries = (0, 0, False)

    def summary(self, game: Game, entries: list[JournalEntry], unread: int, checkpoint: bool = False) -> SaveSummary:
        recent = (event for entry in reversed(entries[-9:]) for event in reversed(entry.events))
        public = (each.text for each in recent if isinstance(each, Text) and not (each.secret or each.only))
        return SaveSummary(
            slot=self.slot.name,
            title=game.title,
            episode=self._episode,
            rules=game.state.rules,
            where=game.where(),
            gang=[member.name for member in game.state.cast],
            preview=unstyled(next(public, ""))[:PREVIEW],
            saved=datetime.now(UTC).isoformat(timespec="seconds"),
            turn=entries[-1].turn,
            finished=game.prompt is None,
            unread=unread,
            checkpoint=checkpoint,
        )

    def write(self, game: Game, save: Save, entries: list[JournalEntry]) -> list[Event]:
        """Returns any notice for the player. A failure does not stop the game, as the next save may work."""
        notices = []
        try:
            if self.is_checkpoint:
                copy, self.slot = self.slot, fresh_slot(game)
                copy.close()
                self.is_checkpoint, self.journal = False, Journal(self.slot)
                notices = [f"“{copy.name}” keeps its moment. From here the game is saved as “{self.slot.name}”."]
            self.journal.write(entries)
            self.slot.write(save)
        except (OSError, Refused) as error:
            why = error.strerror if isinstance(error, OSError) else str(error).rstrip(".")
            notices = [f"The game could not be saved ({why}). The last good save is kept."]
        return [Note(NoteKind.NOTICE, notice) for notice in notices]

    def write_copy(self, name: str, save: Save, entries: list[JournalEntry]) -> None:
        if not isinstance(self.slot, DiskSlot):
            raise Refused("This game is not saved on disk, so there is nowhere to put a copy.")
        with closing(slots.create(name)) as slot:
            try:
                Journal(slot).write(entries)
                slot.write(save)
            except OSError as error:
                slots.erase(name)
                raise Refused(f"The copy could not be saved: {error.strerror}.") from None

    def update_album(self, game: Game) -> None:
        state = game.state
        discoveries = (len(state.case.met), len(state.series.played), state.case.knowledge > 1)
        if discoveries != self._discoveries and isinstance(self.slot, DiskSlot):
            album.add(game)
        self._discoveries = discoveries


def fresh_slot(game: Game) -> Slot:
    return slots.create_numbered(re.sub(r"[^a-z0-9]+", "-", game.season.path.stem.lower())[:30].strip("-") or "game")
