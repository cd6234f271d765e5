"""A game being played by people: saved after every answer, with undo. Every front end drives one of these."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec import structs

from rules import ruleset
from rules.rolls import Roll, Working
from runner.engine import inspector, secrecy
from runner.engine.events import BadAnswer, End, Event, Prompt, Text
from runner.engine.game import PUT_FORWARD, Game, Setup
from runner.engine.mystery import board
from runner.engine.seat_commands import COMMANDS
from runner.engine.view import Beast, Pencil, View
from runner.saves import catalogue, loading, slots, transcript
from runner.saves.autosave import Autosave, fresh_slot
from runner.saves.folder import Refused
from runner.saves.inspection import Inspection, inspect
from runner.saves.journal import JournalEntry
from runner.saves.slot import Save, Slot
from runner.script.episode import Episode
from runner.script.seasons import Season
from runner.script.world import StoryFault

UNDO_DEPTH = 50
MAX_HISTORY = 10_000_000  # bytes, which only a huge state reaches


class Session:
    """`answer`, `choose` and `write` return the new events. They raise BadAnswer, or StoryFault if the episode
    breaks, and in either case the game is as it was."""

    def __init__(self, game: Game, autosave: Autosave, entries: list[JournalEntry], history: list[bytes]) -> None:
        self.game = game
        self.entries = entries
        self.snapshot = game.snapshot()
        self.authoring = False  # the inspector is allowed
        self.attempt: int | str | None = None  # the last answer, if it did not go through
        self.unread = 0  # events at the end of the log that the player has yet to read
        self._autosave = autosave
        self._history = deque(history, UNDO_DEPTH if game.state.options.may_undo else 0)
        self._resumed = bool(entries)  # so its state came from a file, which may have been altered

    @classmethod
    def start(cls, episode: Episode | Season, setup: Setup, slot: str | Slot | None = None) -> "Session":
        """`slot` is the name of one on disk, or a slot on any Storage. By default it is a new one on disk."""
        catalogue.reference(episode)  # refused before a slot is taken
        try:
            game = Game.start(episode, setup)
            game.snapshot()  # likewise, if it is too big
        except (StoryFault, BadAnswer) as fault:
            raise Refused(str(fault)) from None
        if not isinstance(slot, Slot):
            slot = fresh_slot(game) if slot is None else slots.create(slot)
        session = cls(game, Autosave(slot, game), [], [])
        opening = msgspec.to_builtins(structs.replace(setup, seed=game.state.seed))
        session._record(JournalEntry(0, None, game.record, opening))
        return session

    @classmethod
    def resume(cls, slot: str | Slot | None = None, moved_to: Path | None = None) -> "Session":
        """Nothing is written until the game moves on, unless `moved_to` gives its episode a new path."""
        if not isinstance(slot, Slot):
            name = slots.require(slot)
            slot = slots.DiskSlot(name, slots.lock(name))
        try:
            save = slot.read()
            game = loading.game_of(slot, save, moved_to)
            autosave = Autosave(slot, game, save.summary.checkpoint)
            entries = autosave.journal.read(save.summary.turn)
            session = cls(game, autosave, _ending_at(save.summary.turn, entries), save.history)
            session.unread = save.summary.unread
            session._amend(game.record)
            if moved_to and not autosave.is_checkpoint:
                session._save()
        except BaseException:
            slot.close()
            raise
        return session

    @property
    def slot(self) -> Slot:
        return self._autosave.slot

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

    def view(self, seat: str | None = None) -> View:
        """What everyone at the table may see. With a seat it has their secrets too, and is only for the curtain."""
        return self.game.view(seat)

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
            opening = self.entries[0].opening
            setup = msgspec.convert(opening, Setup)
            setup.cast = [msgspec.convert(member, ruleset(setup.rules).character) for member in opening["cast"]]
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
        """An option's number, a command, or what the prompt lets a player type."""
        command = line.removeprefix("/")
        verb, _, rest = command.partition(" ")
        if command != line or not (self.prompt and self.prompt.free_text):
            if verb.lower() in board.COMMANDS:
                return self.mark(rest, board.COMMANDS[verb.lower()])
            if verb.lower() == PUT_FORWARD:
                return self.put_forward(rest)
            if verb.lower() in COMMANDS or (verb.lower() in inspector.COMMANDS and command != line and self.authoring):
                return self.arrange(command)
        number = self.game.number(line)
        return self.write(line) if number is None else self.choose(number - 1)

    def choose(self, index: int) -> list[Event]:
        return self._play(index + 1, lambda: self.game.choose(index))

    def write(self, text: str) -> list[Event]:
        return self._play(text, lambda: self.game.write(text))

    def arrange(self, command: str) -> list[Event]:
        return self._play(f"/{command}", lambda: self.game.arrange(command))

    def mark(self, answer: str, pencil: Pencil) -> list[Event]:
        """A pencil mark is not an answer, so it takes no turn and undo leaves it alone."""
        with self._all_or_nothing():
            self.game.mark(answer, pencil)
        return self._save()

    def put_forward(self, member: str) -> list[Event]:
        """Likewise, it takes no turn. The journal has it as part of the next answer."""
        with self._all_or_nothing():
            self.game.put_forward(member)
        return self._save()

    def undo(self) -> list[Event]:
        """Takes back the last answer, and drops its entry. The dice do not change."""
        later = self.game.state
        if not self._history:
            why = "A theory cannot be undone." if later.mystery.named else "There is nothing to undo."
            raise BadAnswer(why if self.may_undo else "In this game, every answer stands.")
        with self._all_or_nothing():
            self._restore(self._history[-1])
            if self.game.state.series.at == later.series.at:
                self.game.state.mystery.pencil = later.mystery.pencil
        self._history.pop()
        self.unread = 0
        self.entries = _ending_at(self.turn - 1, self.entries[:-1])
        return self._addressed(self._amend(self.game.record)) + self._save()

    def revise(self, game: Game, retold: bool) -> None:
        """Goes on with the same game in an edited story. If `retold`, its events replace the last answer's."""
        self.game, self.snapshot = game, game.snapshot()
        last = self.entries.pop()
        self._record(structs.replace(last, events=game.record if retold else last.events + game.record))

    def leave_unread(self, count: int) -> None:
        """Saves the reader's place, as so many events from the end of the log."""
        if count != self.unread:
            self.unread = count
            self._save()

    def copy_to(self, slot_name: str) -> None:
        """Saves the game as it is now in another slot, as a checkpoint."""
        summary = self._autosave.summary(self.game, self.entries, unread=0, checkpoint=True)
        self._autosave.write_copy(slot_name, Save(summary, self.snapshot, list(self._history)), self.entries)

    def transcript(self) -> str:
        return transcript.markdown(self.entries, self.game.state)

    def before(self) -> bytes | None:
        """The game as it was before the last answer."""
        return self._history[-1] if self._history else None

    def close(self) -> None:
        self.slot.close()

    def _play(self, answer: int | str, move: Callable[[], None]) -> list[Event]:
        self.attempt, before = answer, self.snapshot
        mystery, volunteer = self.game.state.mystery, self.prompt.volunteer if self.prompt else ""
        committed = len(mystery.named)
        with self._all_or_nothing():
            move()
        self.attempt, self.unread = None, 0
        self._history.append(before)
        if len(mystery.named) > committed:  # undo cannot go back past a theory
            self._history.clear()
        while sum(map(len, self._history)) > MAX_HISTORY:
            self._history.popleft()
        return self._record(JournalEntry(self.turn + 1, answer, self.game.record, volunteer=volunteer))

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        """A change that fails leaves the game as it was."""
        try:
            yield
            if self._resumed:
                loading.check_consistent(self.game)
            self.snapshot = self.game.snapshot()
        except BadAnswer:
            raise
        except Exception as error:
            self._restore(self.snapshot)
            if self._resumed and not isinstance(error, StoryFault):
                raise BadAnswer(f"That cannot be played {loading.describe_fault(error)}") from error
            raise

    def _restore(self, snapshot: bytes) -> None:
        self.game = Game.load(self.game.season, self.game.state.rules, snapshot)

    def _addressed(self, events: list[Event]) -> list[Event]:
        return secrecy.addressed(events, self.game.state)

    def _amend(self, events: list[Event]) -> list[Event]:
        """Adds to the last entry whatever came of fitting the game to an edited episode."""
        if events:
            self.entries[-1] = structs.replace(self.entries[-1], events=self.entries[-1].events + events)
            self.unread += len(events) if self.unread else 0
        return events

    def _record(self, entry: JournalEntry) -> list[Event]:
        self.entries.append(entry)
        ended = any(isinstance(event, End) for event in entry.events[-1:])
        at = len(entry.events) - ended  # a notice goes before the end
        entry.events[at:at] = self._save()
        if not self.authoring:
            self._autosave.update_album(self.game)
        return self._addressed(entry.events)

    def _save(self) -> list[Event]:
        summary = self._autosave.summary(self.game, self.entries, self.unread)
        return self._autosave.write(self.game, Save(summary, self.snapshot, list(self._history)), self.entries)


def _ending_at(turn: int, entries: list[JournalEntry]) -> list[JournalEntry]:
    """Adds an empty entry for this turn, if the journal has lost it."""
    return entries if entries and entries[-1].turn == turn else [*entries, JournalEntry(turn, None, [])]
