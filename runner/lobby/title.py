"""The title menu, and the ways from it into a game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from runner.lobby import casts, manual, setup, sheets
from runner.lobby.menus import Flow, Item, Menu, confirm, pick, tell
from runner.saves import album, shelf, slots
from runner.saves.session import Session
from runner.saves.shelf import Refused

TAGLINE = "Meet the monster. Hit the books. Be home by dawn."

Way = Callable[[], Flow[Session | None]]


def title() -> Flow[Session | None]:
    """The game to play, or None to quit."""
    while True:
        items = [
            Item("New episode", setup.new_episode, about="One monster, one evening."),
            Item("Monster of the week", setup.monster_of_the_week, about="A fresh episode, made up on the spot."),
            Item(
                "New season",
                setup.new_season,
                about="A run of episodes, in which the gang grows and the town remembers.",
            ),
            Item("Casts", casts.manage, about="Make a gang of your own."),
            Item("Saved games", _saved_games, about="Every game is saved after every answer."),
            Item("Bestiary", _bestiary, about="Everything that you have met, and how to kill it."),
            Item("How to play", _help, about="The keys, and the rules in a minute."),
            Item("Quit", None, about="The town will probably be fine."),
        ]
        if latest := slots.latest():
            items.insert(0, Item("Continue", partial(_resume, latest.slot), about=_glimpse(latest)))
        way: Way | None = yield from pick(Menu("Stakeout", items, TAGLINE, banner="plain", back="Quit"))
        if way is None:
            return None
        try:
            if session := (yield from way()):
                return session
        except (Refused, OSError) as refusal:
            yield from tell("That cannot be played", str(refusal))


def _resume(slot: str) -> Flow[Session | None]:
    moved_to = None
    while True:
        try:
            return Session.resume(slot, moved_to)
        except slots.Damaged as damage:
            if damage.previous is None:
                raise
            items = [Item("Go back to the save before it", True, about=damage.previous.where), Item("Leave it", False)]
            if not (yield from pick(Menu("That save is damaged", items, str(damage).splitlines()[0]))):
                return None
            slots.restore(slot)
        except shelf.Missing as missing:
            if not (typed := (yield from pick(Menu("Where is its episode now?", text=str(missing), typed="")))):
                return None
            moved_to = Path(typed.strip("\"'")).expanduser()


def _glimpse(save: slots.Summary) -> str:
    return "This save needs attention." if save.problem else f"{save.title}: {save.where}"


def _bestiary() -> Flow[None]:
    yield from sheets.bestiary(sorted(album.beasts(), key=lambda beast: beast.name))


def _help() -> Flow[None]:
    yield from tell("How to play", sections=manual.HOW_TO_PLAY)


def _saved_games() -> Flow[Session | None]:
    while True:
        items = [
            Item(save.slot, save, save.when(), save.problem or f"{save.title}: {save.where}")
            for save in map(slots.summary, slots.names())
        ]
        if not (save := (yield from pick(Menu("Saved games", items, "" if items else "There are none yet.")))):
            return None
        actions = [Item("Open it", "open"), Item("Delete it", "delete")]
        action = yield from pick(Menu(save.slot, actions, save.problem or f"{save.title}: {save.where}"))
        if action == "open":
            return (yield from _resume(save.slot))
        if action == "delete" and (yield from confirm(f"Delete “{save.slot}” for good?", "Delete it", "Keep it")):
            slots.delete(save.slot)
