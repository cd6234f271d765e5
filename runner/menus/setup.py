"""Before a game: which story, which gang, and who is playing."""

import secrets
from copy import copy
from pathlib import Path

from rules import RULESETS, ruleset
from rules.characters import Character
from rules.display import Section
from runner.engine import seating
from runner.engine.game import Setup
from runner.engine.state import DIFFICULTIES
from runner.menus import casts, labels
from runner.menus.flow import Flow, Item, Menu, next_of, pick
from runner.menus.interfaces import GameSession
from runner.saves import album, catalogue
from runner.saves.folder import Refused, home
from runner.saves.session import Session
from runner.saves.settings import current
from runner.saves.storage import write_files
from runner.script.episode import Episode
from runner.script.seasons import Season

DICE = {"auto": "rolled for you", "table": "you roll for the gang", "all": "you roll for everyone"}


def pick_episode() -> Flow[Episode | None]:
    found, items = album.endings(), []
    for each in catalogue.listings():
        endings = [(outcome.capitalize(), ending) for outcome, ending in found.get(each.title, ())]
        note = f"{'✓' if endings else ''} {'' if each.rules == RULESETS[0] else each.rules}".strip()
        length = Section("", [("Length", f"{each.words:,} words"), ("Rules", each.rules)])
        items.append(Item(each.title, each.path, note, each.blurb, [length, Section("Endings found", endings)]))
    unplayed = next((place for place, item in enumerate(items) if item.label not in found), 0)
    path = yield from pick(Menu("Tonight's episode", items, cursor=unplayed))
    return catalogue.open_episode(Path(path)) if path else None


def new_episode() -> Flow[GameSession | None]:
    while episode := (yield from pick_episode()):
        if session := (yield from set_up(episode)):
            return session
    return None


def sequel(session: GameSession) -> Flow[GameSession | None]:
    episode = yield from pick_episode()
    return Session.start(episode, session.sequel()) if episode else None


def monster_of_the_week() -> Flow[GameSession | None]:
    """The generated episode is written to a file, because its save needs one."""
    from runner.authoring.generate.generator import generate

    seed = secrets.randbelow(10**6)
    path = home() / "generated" / f"week-{seed}.md"
    try:
        text = generate(seed, home() / "parts")
        if not path.exists():
            write_files({path: text})
    except (OSError, ValueError) as error:
        raise Refused(str(error)) from None
    return (yield from set_up(catalogue.open_episode(path)))


def new_season() -> Flow[GameSession | None]:
    items = [Item(each.title, each.path, f"{len(each.entries)} episodes", each.blurb) for each in catalogue.seasons()]
    path = items[0].value if len(items) == 1 else (yield from pick(Menu("Seasons", items)))
    return (yield from set_up(catalogue.open_story(path))) if path else None


def apply_settings(setup: Setup) -> Setup:
    setup.ease, setup.may_undo = DIFFICULTIES[current()["difficulty"]], current()["undo"] == "allowed"
    return setup


def set_up(story: Episode | Season) -> Flow[GameSession | None]:
    """The menu of gang, players, dice, difficulty and rules. Its first item starts the game."""
    setup = apply_settings(Setup(cast=catalogue.open_cast(None, story.rules), rules=story.rules))
    cursor = 0
    while True:
        cast = [copy(member) for member in setup.cast]
        seats = seating.seat_cast(cast, setup.players)
        items = [
            Item("Start", "start"),
            Item("Gang", "gang", f"{setup.cast[0].name} and {len(setup.cast) - 1} more"),
            Item("Players", "players", f"{len(seats)} players" if len(seats) > 1 else "just me"),
            Item("Dice", "dice", DICE[setup.dice]),
            Item("Difficulty", "ease", next(name for name, ease in DIFFICULTIES.items() if ease == setup.ease)),
            Item("Rules", "rules", setup.rules, ruleset(setup.rules).about),
            *([Item("Choices", "voting", "by vote" if setup.voting else "in turn")] if len(seats) > 1 else []),
        ]
        menu = Menu(story.title, items, story.blurb, [_seating(cast, len(seats) > 1, setup.rules)], cursor=cursor)
        match (yield from pick(menu)):
            case None:
                return None
            case "start":
                return Session.start(story, setup)
            case "gang":
                if gang := (yield from casts.choose(setup.rules)):
                    setup.cast = gang
                    if any(member.seat for member in gang):  # a cast that names its players keeps them
                        setup.players = []
            case "players":
                setup.players = yield from _players(setup.players, [] if seats == [seating.SOLO] else seats)
            case "dice":
                setup.dice = next_of(list(DICE), setup.dice)
            case "ease":
                setup.ease = next_of(list(DIFFICULTIES.values()), setup.ease)
            case "rules":
                setup.rules = next_of(list(RULESETS), setup.rules)
                setup.cast = catalogue.open_cast(None, setup.rules)
            case "voting":
                setup.voting = not setup.voting
        cursor = menu.cursor


def _seating(cast: list[Character], hot_seat: bool, rules: str) -> Section:
    roles = ruleset(rules).roles
    return Section("The gang", [(each.name, roles[each.role] + labels.played_by(each.seat, hot_seat)) for each in cast])


def _players(players: list[str], seated: list[str]) -> Flow[list[str]]:
    """An empty list means the players that the cast names, or else a lone player."""
    text = (
        f"Type up to {seating.MAX_SEATS} names with commas between, like Ann, Bo, Cy. The gang is dealt out among them."
    )
    menu = Menu("Who is playing?", text=text, typed=", ".join(seated))
    while typed := (yield from pick(menu)):
        try:
            named = seating.read_players(typed)
            return players if named == seated else named
        except ValueError as error:
            menu.error, menu.typed = str(error), typed
    return players if typed is None else []
