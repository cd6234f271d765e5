"""A game being played by people: saved after every answer, with undo. Every front end drives one of these."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import ClassVar

import msgspec
from msgspec import structs

from rules import ruleset
from rules.rolls import Roll, Working
from rules.table import NoteKind
from runner.engine import inspector, secrecy
from runner.engine.events import BadAnswer, End, Event, Note, Prompt, Text
from runner.engine.game import Game, Setup
from runner.engine.seat_commands import COMMANDS
from runner.engine.view import Beast, View
from runner.saves import album, catalogue, journal, loading, slots, transcript
from runner.saves.folder import Refused
from runner.saves.inspection import Inspection, inspect
from runner.saves.journal import Entry
from runner.saves.slots import Save, Slot, Summary
from runner.script.episode import Episode
from runner.script.seasons import Season
from runner.script.world import StoryFault, unstyled

UNDO_DEPTH = 50
MAX_HISTORY = 10_000_000  # bytes, which only a huge state reaches
PREVIEW = 300  # characters


class Session:
    """`answer`, `choose` and `write` return the new events. They raise BadAnswer, or StoryFault if the episode
    breaks, and in either case the game is as it was."""

    latest: ClassVar["Session | None"] = None  # for a crash report

    def __init__(self, game: Game, slot: Slot, entries: list[Entry], history: list[bytes]) -> None:
        Session.latest = self
        self.game = game
        self.slot = slot
        self.entries = entries
        self._history = deque(history, UNDO_DEPTH if game.state.options.may_undo else 0)
        self.snapshot = game.snapshot()
        self.authoring = False  # the inspector is allowed
        self.attempt: int | str | None = None  # the last answer, if it did not go through
        self.unread = 0  # events at the end of the log that the player has yet to read
        self._from_disk = bool(entries)
        self._checkpoint = False  # the slot is a named copy, which must not change
        self._collected = (0, 0, False)
        self._unwritten: list[Entry] = []
        self._reference = catalogue.reference(game.season)

    @classmethod
    def start(cls, episode: Episode | Season, setup: Setup, slot_name: str | None = None) -> "Session":
        catalogue.reference(episode)  # refused before a slot is taken
        try:
            game = Game.start(episode, setup)
            game.snapshot()  # likewise, if it is too big
        except (StoryFault, BadAnswer) as fault:
            raise Refused(str(fault)) from None
        session = cls(game, _fresh_slot(game) if slot_name is None else Slot.empty(slot_name), [], [])
        session._record(
            Entry(0, None, game.record, msgspec.Raw(msgspec.json.encode(structs.replace(setup, seed=game.state.seed))))
        )
        return session

    @classmethod
    def resume(cls, slot_name: str | None = None, moved_to: Path | None = None) -> "Session":
        """`moved_to` is where its episode is now. Short of that, nothing is written until the game moves on."""
        slot = Slot(slots.require(slot_name))
        try:
            return cls._open(slot, moved_to)
        except BaseException:
            slot.close()
            raise

    @classmethod
    def _open(cls, slot: Slot, moved_to: Path | None) -> "Session":
        save = slot.read()
        game, turn = loading.game_of(save, moved_to), save.summary.turn
        entries = journal.read(slot.journal, turn)
        if not entries or entries[-1].turn < turn:
            entries.append(Entry(turn, None, []))
        session = cls(game, slot, entries, save.history)
        session.unread, session._checkpoint = save.summary.unread, save.summary.checkpoint
        session._amend(game.record)
        if moved_to and not session._checkpoint:
            session._save()
        return session

    @property
    def prompt(self) -> Prompt | None:
        return self.game.prompt

    @property
    def title(self) -> str:
        """The season's title and the episode's."""
        return self.game.title

    @property
    def episode_title(self) -> str:
        return self.game.episode.title

    @property
    def rules(self) -> str:
        """The ruleset's name."""
        return self.game.state.rules

    @property
    def seats(self) -> list[str]:
        return list(self.game.state.seating.seats)

    @property
    def slot_name(self) -> str:
        return self.slot.name

    @property
    def may_undo(self) -> bool:
        """Whether this game allows undo at all. See also `can_undo`."""
        return self.game.state.options.may_undo

    @property
    def ending(self) -> End | None:
        """None until the game is over."""
        return None if self.prompt else End(self.game.state.outcome, self.game.state.ending)

    @property
    def told_count(self) -> int:
        """The length of `told()`."""
        return len(self.entries)

    def view(self) -> View:
        """What everyone at the table may see."""
        return self.game.view()

    def where(self) -> str:
        return self.game.where()

    def bestiary(self) -> list[Beast]:
        return self.game.bestiary()

    def explain(self, roll: Roll) -> Working:
        return self.game.explain(roll)

    def inspection(self) -> Inspection:
        return inspect(self.game)

    def sequel(self) -> Setup:
        """The same gang and table, ready for another game."""
        return self.game.sequel()

    @property
    def opening(self) -> Setup:
        """What the game started from. With the entries' answers, it plays the same game again."""
        try:
            setup = msgspec.json.decode(self.entries[0].opening, type=Setup)
            cast = msgspec.json.decode(self.entries[0].opening)["cast"]
            setup.cast = [msgspec.convert(member, ruleset(setup.rules).character) for member in cast]
        except ValueError:
            raise Refused(f'The journal of "{self.slot.name}" has lost its first page.') from None
        return setup

    @property
    def turn(self) -> int:
        return self.entries[-1].turn

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def told(self, start: int = 0) -> list[list[Event]]:
        """The story so far, answer by answer, for the players who are at the table now."""
        return [self._addressed(entry.events) for entry in self.entries[start:]]

    def log(self) -> list[Event]:
        return [event for events in self.told() for event in events]

    def secrets(self, seat: str) -> list[str]:
        """All that this seat alone has been told."""
        sheets = [secret for member in self.game.view(seat).gang for secret in member.secrets]
        told = (event for entry in self.entries for event in entry.events if isinstance(event, Text))
        return sheets + [event.text for event in told if secrecy.reader(event, self.game.state) == seat]

    def answer(self, line: str) -> list[Event]:
        """An option's number, a change at the table, or what the prompt lets a player type."""
        command = line.removeprefix("/")
        if command != line and command.partition(" ")[0].lower() in inspector.COMMANDS and self.authoring:
            return self.arrange(command)
        if command.partition(" ")[0].lower() in COMMANDS and (
            command != line or not (self.prompt and self.prompt.free_text)
        ):
            return self.arrange(command)
        number = self.game.number(line)
        return self.write(line) if number is None else self.choose(number - 1)

    def choose(self, index: int) -> list[Event]:
        return self._play(index + 1, lambda: self.game.choose(index))

    def write(self, text: str) -> list[Event]:
        return self._play(text, lambda: self.game.write(text))

    def arrange(self, command: str) -> list[Event]:
        return self._play(f"/{command}", lambda: self.game.arrange(command))

    def undo(self) -> list[Event]:
        """Takes back the last answer, and drops its entry. The dice do not change."""
        if not self._history:
            raise BadAnswer(
                "There is nothing to undo."
                if self.game.state.options.may_undo
                else "In this game, every answer stands."
            )
        with self._or_nothing():
            self._restore(self._history[-1])
        self._history.pop()
        self.unread = 0
        turn = self.entries.pop().turn - 1
        if not self.entries or self.turn != turn:  # the journal had lost it
            self.entries.append(Entry(turn, None, []))
        return self._addressed(self._amend(self.game.record)) + self._save()

    def revise(self, game: Game, retold: bool) -> None:
        """Takes up the same game in an edited story. If `retold`, its events stand in for the last answer's."""
        self.game, self.snapshot = game, game.snapshot()
        last = self.entries.pop()
        self._record(structs.replace(last, events=game.record if retold else last.events + game.record))

    def leave_unread(self, count: int) -> None:
        """Saves the reader's place, as so many events from the end of the log."""
        if count != self.unread:
            self.unread = count
            self._save()

    def copy_to(self, slot_name: str) -> None:
        """Keeps the game as it is now in another slot."""
        with Slot.empty(slot_name) as slot:
            try:
                journal.append(slot.journal, self.entries)
                slot.write(self._as_save(slot_name, checkpoint=True))
            except OSError as error:
                slot.journal.unlink(missing_ok=True)
                raise Refused(f"The copy could not be saved: {error.strerror}.") from None

    def transcript(self) -> str:
        return transcript.markdown(self.entries, self.game.state)

    def before(self) -> bytes | None:
        """The game as it was before the last answer."""
        return self._history[-1] if self._history else None

    def close(self) -> None:
        self.slot.close()

    def _play(self, answer: int | str, move: Callable[[], None]) -> list[Event]:
        self.attempt, before = answer, self.snapshot
        with self._or_nothing():
            move()
        self.attempt, self.unread = None, 0
        self._history.append(before)
        while sum(map(len, self._history)) > MAX_HISTORY:
            self._history.popleft()
        return self._record(Entry(self.turn + 1, answer, self.game.record))

    @contextmanager
    def _or_nothing(self) -> Iterator[None]:
        """A change that fails leaves the game as it was."""
        try:
            yield
            if self._from_disk:
                loading.try_out(self.game)
            self.snapshot = self.game.snapshot()
        except BadAnswer:
            raise
        except Exception as error:
            self._restore(self.snapshot)
            if self._from_disk and not isinstance(error, StoryFault):
                raise BadAnswer(f"That cannot be played {loading.blame(error)}") from error
            raise

    def _restore(self, snapshot: bytes) -> None:
        self.game = Game.load(self.game.season, self.game.state.rules, snapshot)

    def _addressed(self, events: list[Event]) -> list[Event]:
        return secrecy.addressed(events, self.game.state)

    def _amend(self, events: list[Event]) -> list[Event]:
        """Adds to the last entry whatever came of fitting the game to an edited episode."""
        if events:
            self.entries[-1] = structs.replace(self.entries[-1], events=self.entries[-1].events + events)
            self._unwritten.append(self.entries[-1])
            self.unread += len(events) if self.unread else 0
        return events

    def _record(self, entry: Entry) -> list[Event]:
        self.entries.append(entry)
        self._unwritten.append(entry)
        ended = any(isinstance(event, End) for event in entry.events[-1:])
        at = len(entry.events) - ended  # nothing comes after the end
        entry.events[at:at] = self._save()
        state = self.game.state
        collected = (len(state.case.met), len(state.series.played), state.case.knowledge > 1)
        if collected != self._collected and not self.authoring:
            album.add(self.game)
        self._collected = collected
        return self._addressed(entry.events)

    def _save(self) -> list[Event]:
        """Returns anything that the player should be told of it."""
        news: list[Event] = []
        try:
            if self._checkpoint:
                news.append(self._leave_checkpoint())
            journal.append(self.slot.journal, self._unwritten)
            self._unwritten.clear()
            self.slot.write(self._as_save(self.slot.name))
        except (OSError, Refused) as error:
            why = error.strerror if isinstance(error, OSError) else str(error).rstrip(".")
            return [Note(NoteKind.NOTICE, f"The game could not be saved ({why}). The last good save is kept.")]
        return news

    def _leave_checkpoint(self) -> Note:
        copy, self.slot = self.slot, _fresh_slot(self.game)
        copy.close()
        self._checkpoint, self._unwritten = False, list(self.entries)
        return Note(
            NoteKind.NOTICE, f"“{copy.name}” keeps its moment. From here the game is saved as “{self.slot.name}”."
        )

    def _as_save(self, slot_name: str, checkpoint: bool = False) -> Save:
        game = self.game
        recent = (event for entry in reversed(self.entries[-9:]) for event in reversed(entry.events))
        public = (each.text for each in recent if isinstance(each, Text) and not (each.secret or each.only))
        summary = Summary(
            slot=slot_name,
            title=game.title,
            episode=self._reference,
            rules=game.state.rules,
            where=game.where(),
            gang=[member.name for member in game.state.cast],
            preview=unstyled(next(public, ""))[:PREVIEW],
            saved=datetime.now(UTC).isoformat(timespec="seconds"),
            turn=self.turn,
            finished=game.prompt is None,
            unread=0 if checkpoint else self.unread,
            checkpoint=checkpoint,
        )
        return Save(summary, self.snapshot, list(self._history))


def _fresh_slot(game: Game) -> Slot:
    return Slot.fresh(re.sub(r"[^a-z0-9]+", "-", game.season.path.stem.lower())[:30].strip("-") or "game")
