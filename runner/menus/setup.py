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
from runner.menus import casts
from runner.menus.flow import Flow, Item, Menu, T, pick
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
        note = " ".join(["✓" * bool(endings), each.rules * (each.rules != RULESETS[0])]).strip()
        length = Section("", [("Length", f"{each.words:,} words"), ("Rules", each.rules)])
        items.append(Item(each.title, each.path, note, each.blurb, [length, Section("Endings found", endings)]))
    unplayed = next((place for place, item in enumerate(items) if item.label not in found), 0)
    path = yield from pick(Menu("Tonight's episode", items, cursor=unplayed))
    return catalogue.open_episode(Path(path)) if path else None


def new_episode() -> Flow[Session | None]:
    while episode := (yield from pick_episode()):
        if session := (yield from gather(episode)):
            return session
    return None


def monster_of_the_week() -> Flow[Session | None]:
    """It is kept as a file, which its save needs and the player may edit."""
    from runner.authoring.generate.generator import generate

    seed = secrets.randbelow(10**6)
    path = home() / "generated" / f"week-{seed}.md"
    try:
        text = generate(seed, home() / "parts")
        if not path.exists():
            write_files({path: text})
    except (OSError, ValueError) as error:
        raise Refused(str(error)) from None
    return (yield from gather(catalogue.open_episode(path)))


def new_season() -> Flow[Session | None]:
    items = [Item(each.title, each.path, f"{len(each.entries)} episodes", each.blurb) for each in catalogue.seasons()]
    path = items[0].value if len(items) == 1 else (yield from pick(Menu("Seasons", items)))
    return (yield from gather(catalogue.open_story(path))) if path else None


def usual(setup: Setup) -> Setup:
    """As the player's settings have it."""
    setup.ease, setup.may_undo = DIFFICULTIES[current()["difficulty"]], current()["undo"] == "allowed"
    return setup


def gather(story: Episode | Season) -> Flow[Session | None]:
    """One key starts it as it stands."""
    setup = usual(Setup(cast=catalogue.open_cast(None, story.rules), rules=story.rules))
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
            *[Item("Choices", "voting", "by vote" if setup.voting else "in turn")] * (len(seats) > 1),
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
                    if any(member.seat for member in gang):  # its own players, whose secrets it may hold
                        setup.players = []
            case "players":
                setup.players = yield from _players(setup.players, [] if seats == [seating.SOLO] else seats)
            case "dice":
                setup.dice = _after(setup.dice, list(DICE))
            case "ease":
                setup.ease = _after(setup.ease, list(DIFFICULTIES.values()))
            case "rules":
                setup.rules = _after(setup.rules, list(RULESETS))
                setup.cast = catalogue.open_cast(None, setup.rules)
            case "voting":
                setup.voting = not setup.voting
        cursor = menu.cursor


def _after(value: T, values: list[T]) -> T:
    return values[(values.index(value) + 1) % len(values)]


def _seating(cast: list[Character], several: bool, rules: str) -> Section:
    rows = [
        (
            member.name,
            ruleset(rules).roles[member.role]
            + f", played by {member.seat or 'the computer'}" * (several or not member.seat),
        )
        for member in cast
    ]
    return Section("The gang", rows)


def _players(players: list[str], seated: list[str]) -> Flow[list[str]]:
    """Nobody stands for the gang's own players, or for one alone if it names none."""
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
