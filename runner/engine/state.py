"""The whole game as plain data. This is the save format: a change to it needs a migration."""

from typing import Generic

from msgspec import Struct

from rules.characters import C
from rules.dice import Stream
from rules.dispatch import Standing
from rules.rolls import Roll, Test
from runner.engine.events import Prompt
from runner.script.editions import Edition
from runner.script.world import Value

DICE_MODES = ("auto", "table", "all")
DIFFICULTIES = {"as written": 0, "gentler": 1, "harsher": -1}


class Frame(Struct, tag=str.lower, omit_defaults=True):
    """Something that the game master is in the middle of. Members are known by name, and scenes by key."""


class Training(Frame):
    pass


class Story(Frame):
    scene: str
    at: str = ""  # the node that it waits at; empty before the scene begins
    past: bool = False  # that node has done its work
    outcome: str = ""  # of the last test, ritual or fight
    done: dict[str, bool] = {}  # the nodes that have had an effect since the scene began
    skip: dict[str, bool] = {}  # an edit has sent it back, and these must not have their effects again
    clue: str = ""  # the clue that this text belongs in the case file as


class Cue(Frame):
    """Plays, one after another, each scene with this tag that is due."""

    tag: str
    played: list[str] = []


class Shift(Frame):
    """Planning a day or a night."""

    ready: list[str] = []  # seats
    offers: dict[str, list[str]] = {}  # each member's possible jobs; empty until they have been found
    advised: list[str] = []  # seats
    begun: bool = False


class Briefing(Shift):
    """Planning a turn of dispatch. A job is `site:ID`, `decoy:ID` or `rest`."""

    sites: list[str] = []


class Sortie(Frame):
    site: str


class Moment(Frame):
    """The ruleset has its say about each of these members in turn."""

    name: str
    members: list[str]


class Vigil(Frame):
    """Night readers try to stay awake."""


class Reading(Frame):
    job: str


class Errand(Frame):
    job: str


class Talk(Frame):
    friend: str
    begun: bool = False


class Patrol(Frame):
    begun: bool = False
    beaten: bool = False


class Bedtime(Frame):
    pass


class Nerve(Frame):
    """The Slayer tests for Gloom."""

    difficulty: int = 0
    cause: str = ""


class Battle(Frame):
    gang: list[str]
    drop: str | None = None
    rounds: int | None = None
    against: str = ""  # the foes, in words
    fought: int = 0  # rounds
    lull: int = 0  # rounds since anything happened that was worth telling
    deadlock: int = 0  # rounds since anyone was hurt
    pace: str = "orders"  # or rounds: stop after each; or out: never stop
    halted: bool = True
    ready: list[str] = []  # seats
    warned: bool = False  # playing it out has stopped once, as there were points to spend
    mourned: bool = False  # the Slayer has seen a friend fall
    wave: list[str] = []  # NPCs on their way
    wave_after: int = 0  # rounds
    sunrise: int | None = None  # rounds
    deadly: bool = False
    barred: bool = False  # every foe is stuck on the doorstep


class WrapUp(Frame):
    pass


class Interlude(Frame):
    """Between two episodes."""

    step: str = "close"
    winner: str = ""
    done: list[str] = []  # members who have finished spending
    refused: list[str] = []  # offers whose consent was withheld


AnyFrame = (
    Training
    | Story
    | Cue
    | Shift
    | Briefing
    | Sortie
    | Moment
    | Vigil
    | Reading
    | Errand
    | Talk
    | Patrol
    | Bedtime
    | Nerve
    | Battle
    | WrapUp
    | Interlude
)


class Case(Struct, omit_defaults=True):
    """What the gang knows and has."""

    knowledge: int = 0
    clues: dict[str, str] = {}  # each scene's text
    shelves_bare: bool = False
    recalled: dict[str, int] = {}  # each spell's research difficulty
    found: list[str] = []
    cast: list[str] = []
    items: list[str] = []
    shield_seen: bool = False
    night_lost: bool = False  # the town has had an unguarded night
    database_bare: bool = False
    met: list[str] = []  # NPCs, as are the next three
    invited: list[str] = []
    turned: list[str] = []
    tracked: list[str] = []
    shots: dict[str, int] = {}
    wounds: dict[str, int] = {}  # as the last fight ended


class Played(Struct):
    entry: str  # its place in the season
    title: str
    outcome: str
    ending: str
    deeds: list[str]


class Series(Struct, omit_defaults=True):
    """What one episode hands on to the next, besides the cast."""

    at: str = ""  # the season's entry that is being played
    played: list[Played] = []
    ahead: list[str] = []  # the entries that were still to come when this one began
    vars: dict[str, Value] = {}
    spotlight: str = ""  # a member
    moon: int = 0  # days since the new moon, on day 0


class State(Struct, Generic[C], kw_only=True, omit_defaults=True):
    rules: str
    digest: str  # of the episode, as it was when the game was last played
    seed: int
    dice: Stream
    flavour: Stream
    dice_mode: str = "auto"
    may_undo: bool = True
    ease: int = 0  # steps in the gang's favour: see DIFFICULTIES
    board_odds: bool = True  # bots do not read the odds in a fight or a planner, which are slow to work out
    seats: list[str]
    voting: bool = False  # the gang's choices go to a vote
    series: Series
    rotation: int = -1  # whose turn it is to choose for the gang
    cast: list[C]

    act: str = "opening"
    day: int = 0
    stack: list[AnyFrame] = []
    vars: dict[str, Value]
    seen: dict[str, int] = {}
    spent: list[str] = []  # `once` choices
    skip: dict[str, int] = {}  # an edit has sent it back over seen scenes: how often to pass over each effect
    retraced: list[str] = []  # the scenes that it has been through again, whose `skip` ends at the next new one
    edition: Edition | None = None  # as of the last snapshot
    confided: list[str] = []  # members whom the story has told a secret
    case: Case
    jobs: dict[str, dict[str, str]] = {}  # by shift, then by member
    standings: dict[str, Standing] = {}  # in a dispatch game, by member
    actor: str = ""
    party: list[str] = []  # empty for the whole gang
    degree: int = 0
    foes: list[C] = []
    allies: list[C] = []
    outcome: str = ""
    ending: str = ""
    over: bool = False  # nothing is left to play

    deeds: list[tuple[str, str]] = []  # when and what, for the recap
    tips: list[str] = []  # rules already explained
    lines: dict[str, int] = {}  # the last line used from each list of narration

    # The step in progress: what it has settled so far, and what it is waiting for.
    rolls: dict[str, Roll] = {}
    picks: dict[str, str] = {}
    prompt: Prompt | None = None
    asking: str = ""
    forced: str = ""  # the outcome that the author wants of the next test
    pending: Test | None = None
