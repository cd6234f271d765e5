"""The end of a game: its recap, and what to do next."""

from typing import Literal

from rules.display import Tone
from runner.engine.events import Recap
from runner.menus import setup
from runner.menus.flow import Flow, Item, Menu, pick, tell
from runner.menus.interfaces import GameSession
from runner.saves.folder import Refused

Exit = Literal["title", "quit", "undo", "read"]
TONES = {"victory": Tone.GOOD, "defeat": Tone.BAD, "pyrrhic": Tone.PLAIN}


def credits(session: GameSession, rewind: bool = True) -> Flow[GameSession | Exit]:
    """Returns the gang's next game, or where else to go. `rewind` offers going back into this one."""
    end = session.ending
    assert end
    recap = next((event.sections for event in reversed(session.told(-1)[0]) if isinstance(event, Recap)), [])
    items = [Item("Go on with this gang", "sequel"), Item("Title screen", "title")]
    if rewind:
        items += [Item("Read it back", "read"), *([Item("Undo the last answer", "undo")] if session.can_undo else [])]
    items.append(Item("Quit", "quit"))
    menu = Menu(end.outcome, items, f"{session.title}: {end.ending}", recap, banner=TONES[end.outcome])
    while (action := (yield from pick(menu))) == "sequel":
        try:
            if sequel := (yield from setup.sequel(session)):
                return sequel
        except Refused as refusal:
            yield from tell("That cannot be played", str(refusal))
    return action or ("read" if rewind else "title")
