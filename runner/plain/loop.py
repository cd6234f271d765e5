"""Playing a line at a time: the loop that `--plain` and `--json` share."""

import sys
from contextlib import closing
from typing import Protocol

from rules.display import Section
from runner.engine.events import BadAnswer, End, Event, Prompt, Recap, Text
from runner.engine.view import View
from runner.menus.inspector import insides
from runner.saves.session import Session
from runner.saves.watch import Watch
from runner.script.world import StoryFault

RECAP = 3  # paragraphs
LOOKS = ("gang", "case", "board", "secrets", "help")


class FrontEnd(Protocol):
    def event(self, event: Event) -> None: ...
    def prompt(self, prompt: Prompt) -> None: ...
    def error(self, message: str) -> None: ...
    def pause(self) -> bool:
        """Shows the menu. Whether to leave for the title screen."""

    def may_undo(self) -> bool: ...
    def undone(self) -> None: ...
    def look(self, what: str, view: View) -> None: ...


def play(session: Session, front: FrontEnd, resumed: bool, watch: Watch | None = None) -> bool:
    """Whether the player has asked for the title screen."""
    with closing(session):
        events = _recap(session) if resumed else session.log()
        while True:
            for event in events:
                front.event(event)
            if session.prompt is None:
                return False
            front.prompt(session.prompt)
            try:
                line = sys.stdin.readline()
            except KeyboardInterrupt:
                return False
            answer = line.lstrip("\ufeff").strip()
            if not line or answer.lower() == "quit":
                return False
            if answer.lower() == "menu" and not session.prompt.free_text:
                if front.pause():
                    return True
                events = []
                continue
            if watch and watch.poll():  # the answer was to a prompt that may be gone
                events = [] if watch.problem else session.told(-1)[0]
                front.error(watch.problem or "The episode has been edited, and here it is again.")
                continue
            try:
                events = _obey(session, session.prompt, front, answer)
            except (BadAnswer, StoryFault) as error:
                front.error(str(error))
                events = []


def _obey(session: Session, prompt: Prompt, front: FrontEnd, line: str) -> list[Event]:
    word = line.lower()
    if word == "undo":
        if not front.may_undo():
            return []
        events = session.undo()
        front.undone()
        return events
    if word == "bestiary" and not prompt.free_text:
        return [
            Recap("Bestiary", [Section(f"{each.name}. {each.about}", each.rows) for each in session.game.bestiary()])
        ]
    if word == "/inspect" and session.authoring:
        return [Recap("Inspector", insides(session.game))]
    if word in LOOKS and not prompt.free_text:
        front.look(word, session.game.view())
        return []
    return session.answer(line)


def _recap(session: Session) -> list[Event]:
    """Where the game stands, and the last that was told of it."""
    *earlier, latest = session.told()
    log = [event for events in earlier for event in events if not event.only] + latest  # old secrets stay put
    told = [index for index, event in enumerate(log) if isinstance(event, Text)][-RECAP:]
    last = [event for event in log[told[0] if told else 0 :] if not getattr(event, "minor", False)][-12:]
    if session.prompt is None and not (last and isinstance(last[-1], End)):
        last.append(End(session.game.state.outcome, session.game.state.ending))
    return [Text(f"Previously, in {session.game.episode.title} ({session.game.where()}):", "narration"), *last]
