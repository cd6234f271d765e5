"""People, monsters and things as every episode speaks of them, whatever the ruleset."""

from msgspec import Struct

ATTRIBUTES = ("buff", "brains", "sosh", "tude", "magic", "luck")
ROLES = ("slayer", "watcher", "scooby")
KINDS = ("human", "vampire", "demon", "werewolf", "ghost")
RARITIES = ("ordinary", "rare", "mastermind")
KNOWLEDGE = ("nothing", "sighting", "warmer", "common")
IMPORTANCE = ("incidental", "limited", "major", "utmost")
TAGS = ("big", "stake", "blunt", "blade", "silver", "gun", "crossbow", "holy", "fire")
TACTICS = {
    "bully": "goes for the weakest",
    "duellist": "goes for the Slayer",
    "disarmer": "knocks weapons away",
    "coward": "runs when injured, or when left alone",
    "wary": "runs at the second injury",
}

PRONOUN_FORMS = ("they", "them", "their", "theirs", "themself")
PRONOUNS = {
    "she": ("she", "her", "her", "hers", "herself"),
    "he": ("he", "him", "his", "his", "himself"),
    "they": PRONOUN_FORMS,
    "it": ("it", "it", "its", "its", "itself"),
}


class Item(Struct, frozen=True):
    id: str
    name: str
    tags: tuple[str, ...] = ()
    about: str = ""


class StatBlock(Struct, frozen=True, kw_only=True):
    """An NPC on the ladder. Each ruleset converts it into a character of its own."""

    id: str
    name: str
    kind: str
    pronouns: str
    attributes: dict[str, int]  # all six
    minion: bool = False
    fledgling: bool = False  # a vampire new enough to run from holy things
    weapon: Item | None = None
    rarity: str = "ordinary"
    tactics: tuple[str, ...] = ()
    about: str = ""


class Character(Struct, kw_only=True, omit_defaults=True):
    """What the runner knows of a member or a foe. Each ruleset adds its traits and wounds in a subclass."""

    name: str
    role: str = "npc"
    pronouns: str = "they"
    kind: str = "human"
    about: str = ""
    voice: str = ""  # whose banter they borrow
    sweetheart: bool = False
    computer: bool = False


class Illegal(Exception):
    """A character breaks the rules: a message for each field at fault."""

    def __init__(self, faults: dict[str, str]) -> None:
        super().__init__(" ".join(faults.values()))
        self.faults = faults
