"""What the game says, and what it asks. Every front end and bot sees these and nothing else.

Text may hold the emphasis toggles of `runner.script.world`.
"""

from msgspec import Struct, structs

from rules.display import Section
from rules.rolls import Option, Roll


class Told(Struct, tag_field="type", tag=str.lower, omit_defaults=True, kw_only=True, gc=False):
    only: str | None = None  # the one seat that may see it: see `secrecy`
    secret: str = ""  # the member that it is for. No front end gets an event with this set.


class Text(Told):
    text: str
    style: str = "prose"  # or quote, verbatim, heading, break, or narration: the runner's own voice


class Act(Told):
    """A title card."""

    title: str
    subtitle: str


class Time(Told):
    """A new day, night or fight begins."""

    text: str


class Scene(Told):
    """A scene is entered for the first time."""

    title: str


class Chosen(Told):
    """What a player decided."""

    text: str
    seat: str


class Note(Told):
    """Something has changed."""

    kind: str  # clue, item, spell, knowledge, points, gloom, cheer, victim, test, fight or notice
    text: str


class Rule(Told):
    """A rule, the first time it bites."""

    text: str


class Blow(Told):
    text: str
    effect: str  # see rules.combat.fight
    good: bool  # for the gang
    faces: tuple[str, ...] = ()  # the attacker's dice
    detail: str = ""  # Superb+2 against Fair
    wound: str = ""  # what the ruleset calls the effect, if it has a word of its own


class Recap(Told):
    title: str
    sections: list[Section]


class EpisodeEnd(Told, tag="episode_end"):
    """An episode is over, and its season goes on."""

    outcome: str
    ending: str


class End(Told):
    outcome: str  # victory, defeat or pyrrhic
    ending: str


Event = Text | Act | Time | Scene | Chosen | Note | Rule | Blow | Recap | EpisodeEnd | End | Roll


class Prompt(Struct, tag_field="type", tag="prompt", omit_defaults=True):
    """The one thing that the game is waiting for. The first option is always a fair default.

    kind      asks
    choice    an author's menu
    who       which member tries, or takes a job
    point     whether to spend something on a failed roll
    plan      the day's or night's planner: go, a member's row, a job that nobody has, the showdown
    job       one member's job
    fight     the fight board: fight on, a member's row, and what the whole gang can do
    order     one member's order
    opening   what to do with a round just won
    agree     whether to go along with another player
    award     who gets the episode's award, or how to decide that
    grow      what a member spends points on, between episodes
    text      a word from the player (`free_text`)
    dice      what the real dice show; it has no options
    """

    kind: str
    seat: str
    who: str
    options: list[Option]
    question: str = ""
    free_text: bool = False
    trait: str = ""  # for dice
    expects: str = ""  # for dice: 4dF
    hint: str = ""  # how to type the answer
    voting: bool = False  # every seat is asked in turn
    only: str | None = None


def percent(odds: float) -> str:
    """Never rounded into a certainty."""
    if 0 < odds < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= odds < 1 - 1e-9 else f"{odds:.0%}"


def without_odds(prompt: Prompt) -> Prompt:
    """For a player who would rather not know. Details go too, where they quote odds."""
    options = [
        structs.replace(each, odds=None, odds_of="", detail=each.detail * ("%" not in each.detail))
        for each in prompt.options
    ]
    return structs.replace(prompt, options=options)
