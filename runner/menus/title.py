"""The title menu. It names its flows and does not import them, so that it can show before the game has loaded."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from runner.menus.flow import Flow, Item, Menu, pick, tell
from runner.saves import slots
from runner.saves.folder import Refused

if TYPE_CHECKING:
    from runner.saves.session import Session

TAGLINE = "Meet the monster. Hit the books. Be home by dawn."
LOOK_BACK = 12  # saves, for one to continue
WAYS = [
    Item("New season", ("setup:new_season",), about="Six episodes and one bad secret. New here? Start with this."),
    Item("New episode", ("setup:new_episode",), about="One monster, one evening."),
    Item("Monster of the week", ("setup:monster_of_the_week",), about="A fresh episode, made up on the spot."),
    Item("Saved games", ("saved_games:saved_games",), about="Every game is saved after every answer."),
    Item("Casts", ("casts:manage",), about="Make a gang of your own."),
    Item("Bestiary", ("sheets:collected",), about="Everything that you have met, and how to kill it."),
    Item("Settings", ("settings:edit",), about="Theme, motion, odds, difficulty and keys."),
    Item("How to play", ("manual:how_to_play",), about="The game in a minute, and every rule."),
    Item("Quit", None, about="The town will probably be fine."),
]


def title() -> "Flow[Session | None]":
    """The game to play, or None to quit."""
    while True:
        items = list(WAYS)
        if save := slots.latest(LOOK_BACK):
            glimpse = "This save needs attention." if save.problem else f"{save.title}\n{save.where}"
            items.insert(0, Item("Continue", ("saved_games:resume", save.slot), about=glimpse))
        menu = Menu("Stakeout", items, TAGLINE, banner="plain", back="Quit", outermost=True)
        if not (way := (yield from pick(menu))):
            return None
        try:
            session: Session | None = yield from resolve_name(f"runner.menus.{way[0]}")(*way[1:])
            if session:
                return session
        except (Refused, OSError) as refusal:
            yield from tell("That cannot be played", str(refusal))
