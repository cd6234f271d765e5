"""Playing a line at a time: the loop that `--plain` and `--json` share."""

import sys
from contextlib import closing

from rules.display import Section
from rules.rolls import Roll
from rules.table import PromptKind
from runner.engine.events import ANSWER_ERRORS, BadAnswer, End, Event, Prompt, Recap, Text, TextStyle
from runner.menus.credits import credits
from runner.menus.inspector import state_sections
from runner.menus.interfaces import FileWatch, GameSession
from runner.menus.title import title
from runner.plain.json_mode import JsonFrontEnd
from runner.plain.menus import follow
from runner.plain.text_mode import PlainFrontEnd

RECAP_PARAGRAPHS, RECAP_EVENTS = 3, 12  # the most that a resumed game repeats
LOOKS = ("gang", "case", "board", "help")
MARKS = ("strike", "pencil", "erase")

FrontEnd = PlainFrontEnd | JsonFrontEnd


def title_screen() -> None:
    """`stakeout --plain`: the title menu, a game and its credits, until the player quits."""
    session = follow(title())
    while session:
        wants_title = play(session, PlainFrontEnd(session), resumed=session.turn > 0)
        if session.prompt and not wants_title:
            return
        after = "title" if wants_title else follow(credits(session, rewind=False))
        session = follow(title()) if after == "title" else None if isinstance(after, str) else after


def play(session: GameSession, front: FrontEnd, resumed: bool, watch: FileWatch | None = None) -> bool:
    """Returns whether the player has asked for the title screen."""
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
            events = []
            if answer.lower() == "menu" and not session.prompt.free_text:
                if front.pause():
                    return True
            elif watch and watch.poll():  # the edit may have changed the prompt, so the answer is dropped
                events = [] if watch.problem else session.told(-1)[0]
                front.error(watch.problem or "The episode has been edited, and here it is again.")
            else:
                try:
                    events = _run_line(session, session.prompt, front, answer)
                except ANSWER_ERRORS as error:
                    front.error(str(error))


def _run_line(session: GameSession, prompt: Prompt, front: FrontEnd, line: str) -> list[Event]:
    word = line.lower()
    if word == "undo":
        return front.undo(session)
    if word == "bestiary" and not prompt.free_text:
        pages = [Section(f"{beast.name}. {beast.about}", beast.rows) for beast in session.bestiary()]
        return [Recap("Bestiary", pages)]
    if word == "/inspect" and session.authoring:
        return [Recap("Inspector", state_sections(session.inspection()))]
    if word in LOOKS and not prompt.free_text:
        front.look(word, session.view())
        return []
    verb, _, rest = word.partition(" ")
    if verb == "secrets" and not prompt.free_text:
        front.secrets(session, _seats_named(session.seats, rest.strip()))
        return []
    if word.startswith("?") and prompt.kind is PromptKind.PRESENT:
        ids = {str(number): option.id for number, option in enumerate(prompt.options, 1)}
        if id := ids.get(word[1:].strip()):
            front.read(id, session.view())
            return []
    if verb.removeprefix("/") in MARKS and (verb not in MARKS or not prompt.free_text):
        before, events = session.view().mystery, session.answer(line)
        front.marked(before, session.view().mystery)
        return events
    return session.answer(line)


def _seats_named(seats: list[str], name: str) -> list[str]:
    """All of them, if there is no name."""
    if not (found := [seat for seat in seats if not name or seat.casefold() == name.casefold()]):
        raise BadAnswer(f"Nobody of that name is playing. The players are: {', '.join(seats)}.")
    return found


def _recap(session: GameSession) -> list[Event]:
    """Where a resumed game stands, and its last few events. Only the last answer's secrets are repeated."""
    *earlier, latest = session.told()
    log = [event for events in earlier for event in events if not event.only] + latest
    texts = [index for index, event in enumerate(log) if isinstance(event, Text)][-RECAP_PARAGRAPHS:]
    last = [event for event in log[texts[0] if texts else 0 :] if not (isinstance(event, Roll) and event.minor)]
    last = last[-RECAP_EVENTS:]
    if session.ending and not (last and isinstance(last[-1], End)):
        last.append(session.ending)
    return [Text(f"Previously, in {session.episode_title} ({session.where()}):", TextStyle.NARRATION), *last]
