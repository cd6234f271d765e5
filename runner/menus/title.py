"""The title menu. It imports its flows late, so that it can show before the engine has loaded."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rules.display import Tone
from runner.menus import settings
from runner.menus.flow import Flow, Item, Menu, pick, tell
from runner.saves import slots
from runner.saves.folder import Refused

if TYPE_CHECKING:
    from runner.menus.interfaces import GameSession

TAGLINE = "Meet the monster. Hit the books. Be home by dawn."
LOOK_BACK = 12  # how many of the latest saves are searched for an unfinished one
ITEMS = [
    Item("New season", "new_season", about="Six episodes and one bad secret. New here? Start with this."),
    Item("New episode", "new_episode", about="One monster, one evening."),
    Item("Monster of the week", "generated", about="A fresh episode, made up on the spot."),
    Item("Saved games", "saves", about="Every game is saved after every answer."),
    Item("Casts", "casts", about="Make a gang of your own."),
    Item("Bestiary", "bestiary", about="Everything that you have met, and how to kill it."),
    Item("Settings", "settings", about="Theme, motion, odds, difficulty and keys."),
    Item("How to play", "manual", about="The game in a minute, and every rule."),
    Item("Quit", None, about="The town will probably be fine."),
]


def title() -> "Flow[GameSession | None]":
    """The game to play, or None to quit."""
    while True:
        items = list(ITEMS)
        if save := slots.latest(LOOK_BACK):
            about = "This save needs attention." if save.problem else f"{save.title}\n{save.where}"
            items.insert(0, Item("Continue", "continue", about=about))
        menu = Menu("Stakeout", items, TAGLINE, banner=Tone.PLAIN, back="Quit", outermost=True)
        if not (taken := (yield from pick(menu))):
            return None
        try:
            session: GameSession | None = yield from _flow(taken, save.slot if save else "")
            if session:
                return session
        except (Refused, OSError) as refusal:
            yield from tell("That cannot be played", str(refusal))


def _flow(taken: str, slot: str) -> Flow[Any]:
    from runner.menus import manual

    if taken in ("settings", "manual"):  # these do not need the engine
        return settings.edit() if taken == "settings" else manual.how_to_play()
    from runner.menus import casts, saved_games, setup, sheets
    from runner.saves import album

    flows: dict[str, Callable[[], Flow[Any]]] = {
        "continue": lambda: saved_games.resume(slot),
        "new_season": setup.new_season,
        "new_episode": setup.new_episode,
        "generated": setup.monster_of_the_week,
        "saves": saved_games.saved_games,
        "casts": casts.manage,
        "bestiary": lambda: sheets.bestiary(sorted(album.beasts(), key=lambda beast: beast.name)),
    }
    return flows[taken]()
