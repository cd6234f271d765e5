"""The game master's hands: telling, rolling and asking. Every frame plays through these.

A step that needs a player raises Waiting, and is played again from its top once the answer is in. Each roll and
answer is kept under a name until the step ends, so a step settles all it needs first and changes the game last.
"""

from collections import deque
from collections.abc import Callable, Collection
from typing import Any, NoReturn

from msgspec import structs

from rules.characters import Character
from rules.protocol import Ruleset
from rules.rolls import Challenge, Modifier, Option, Roll, Test
from runner.engine import events
from runner.engine.events import Event, Prompt
from runner.engine.state import AnyFrame, State, Story
from runner.engine.world import StoryWorld
from runner.script.episode import Episode, Scene
from runner.text import narration

MAX_STEPS = 300_000  # between one prompt and the next
MAX_TOLD = 5_000_000  # characters of the story, likewise
MAX_DEEDS = 40
TURN = "turn"  # among a step's picks: the seat that has the floor
PERIODS = {"day": "Day", "night": "Night", "dispatch": "Turn"}
FORCING = 500  # throws

Trail = list[object] | deque[object]
NO_TRAIL: Trail = deque(maxlen=0)


class Waiting(Exception):
    """A prompt is up."""


class Master:
    def __init__(self, episode: Episode, rules: Ruleset[Any], state: State[Character]) -> None:
        self.episode = episode
        self.rules = rules
        self.state = state
        self.world = world = StoryWorld(episode, rules, state)
        self.members, self.slayer, self.watcher = world.members, world.roles["slayer"], world.roles["watcher"]
        self.events: list[Event] = []
        self.paragraph: events.Text | None = None  # the one that more text may be added to
        self.fuel, self.room = MAX_STEPS, MAX_TOLD  # what is left of them
        self.sizings: dict[object, Any] | None = None  # see `checks`; None whenever a member may have changed
        # For playtests: each scene, node and choice as it is played, and tuples for fights and finds.
        self.trail: Trail = NO_TRAIL

    # The act machine keeps its state here.
    @property
    def act(self) -> str:
        return self.state.act

    @act.setter
    def act(self, act: str) -> None:
        self.state.act = act

    def push(self, *frames: AnyFrame) -> None:
        """They play in the order given, before whatever is playing now goes on."""
        self.state.stack.extend(reversed(frames))

    def pop(self) -> None:
        self.state.stack.pop()

    def stage(self, scene: Scene, actor: Character | None = None, party: list[Character] | None = None) -> None:
        """Plays a scene next: by default, with the whole gang and the Slayer as its actor."""
        self.state.actor = (actor if actor and not actor.away else self.world.leader()).name
        self.state.party = [member.name for member in party or ()]
        self.push(Story(scene.id, clue=scene.id if scene.tag in ("clue", "spell") else ""))

    def is_open(self, scene: Scene) -> bool:
        """Whether a tagged scene can play."""
        fresh = scene.again or scene.id not in self.state.seen
        return fresh and (scene.when is None or bool(scene.when(self.world)))

    def next_scene(self, tag: str, actor: Character, party: list[Character], spell: str | None = None) -> Scene | None:
        """The first open scene with this tag, were it to happen to these members."""
        self.state.actor, self.state.party = actor.name, [member.name for member in party]
        return next((scene for scene in self.episode.tagged[tag] if scene.spell == spell and self.is_open(scene)), None)

    def note(self, kind: str, text: str) -> None:
        self.events.append(events.Note(kind, narration.sentence(text)))

    def tip(self, rule: str, text: str = "") -> None:
        """Tells a rule once. The runner's own come with their text."""
        if rule not in self.state.tips and (text := text or self.rules.tips.get(rule, "")):
            self.state.tips.append(rule)
            self.events.append(events.Rule(text))

    def line(self, topic: str, **names: object) -> str:
        return narration.line(self.state, topic, names)

    def narrate(self, topic: str, **names: object) -> None:
        self.events.append(events.Text(self.line(topic, **names), "narration"))

    def banter(self, member: Character, moment: str) -> None:
        if narration.has(topic := f"voices.{member.voice}.{moment}"):
            self.narrate(topic, name=member.name, slayer=self.slayer.name, watcher=self.watcher.name)

    def record(self, deed: str) -> None:
        state = self.state
        when = (
            f"{PERIODS[state.act]} {state.day}"
            if state.act in PERIODS
            else "Meet"
            if state.act == "meet"
            else "Showdown"
        )
        state.deeds = [*state.deeds[1 - MAX_DEEDS :], (when, narration.sentence(deed))]

    def test(self, member: Character, challenge: Challenge) -> Test:
        """For the story's tests and the library, on which the difficulty weighs."""
        if ease := self.state.ease:
            weight = Modifier("gentler" if ease > 0 else "harsher", ease)
            challenge = structs.replace(challenge, modifiers=(*challenge.modifiers, weight))
        return self.rules.test(member, challenge, self.state.cast)

    def roll(self, name: str, test: Test, minor: bool = False) -> Roll:
        state = self.state
        if (roll := state.rolls.get(name)) is not None:
            return roll
        if test.foregone is not None:
            return self._foregone(name, test)
        dice = self.rules.dice
        if state.forced and test.difficulty is not None and not minor:
            return self._forced(name, test)
        if state.dice_mode != "auto":
            member = self.members.get(test.who)
            if state.dice_mode == "all" or (member and not member.computer):
                state.pending = test
                prompt = Prompt("dice", self.seat(member), test.who, [], trait=test.trait, expects=dice.notation(test))
                prompt.question = f"Roll {prompt.expects} for {test.who}: {dice.describe(test)}."
                prompt.hint = dice.hint(test)
                self.wait(name, prompt)
        return self.land(name, dice.score(test, dice.throw(test, state.dice)), minor)

    def land(self, name: str, roll: Roll, minor: bool = False) -> Roll:
        roll.minor = minor
        self.state.rolls[name] = roll
        self.events.append(roll)
        self.paragraph = None
        if not minor:
            if "roll" not in self.state.tips:
                self.tip("roll")
            for modifier in roll.modifiers:
                self.tip(modifier.why)
        return roll

    def _forced(self, name: str, test: Test) -> Roll:
        """Throws until the dice give what the author has asked for, if they can."""
        dice, wanted, self.state.forced = self.rules.dice, self.state.forced, ""
        rolls = [dice.score(test, dice.throw(test, self.state.dice)) for _ in range(FORCING)]
        roll = next((roll for roll in rolls if roll.outcome == wanted), rolls[0])
        return self.land(name, structs.replace(roll, outcome=wanted))

    def _foregone(self, name: str, test: Test) -> Roll:
        outcome, degree = ("pass", 0) if test.foregone else ("fail", -1)
        self.note("test", f"{test.who} {'passes' if test.foregone else 'fails'} without a roll: {test.why}.")
        roll = Roll(test.who, test.trait, test.level, (), (), test.level, test.difficulty, outcome, degree)
        self.state.rolls[name] = roll
        return roll

    def attempt(self, name: str, test: Test) -> Roll:
        """A roll that matters: if it fails, the ruleset may offer something to spend on it."""
        roll = self.roll(name, test)
        if roll.outcome != "pass" and test.foregone is None:
            roll = self.state.rolls[name] = self.rules.rescue(self, self.state.cast, test, roll)
        return roll

    def seat(self, member: Character | None = None) -> str:
        """A member's player, or whoever's turn it is to speak for the gang."""
        if member and member.seat:
            return member.seat
        return self.state.seats[max(self.state.rotation, 0) % len(self.state.seats)]

    def next_seat(self, members: list[Character], ready: list[str]) -> str | None:
        """The next seat to give orders to its own among these members, or None when all have."""
        seats = [seat for seat in self.state.seats if any(member.seat == seat for member in members)]
        return self.next_turn(seats or [self.seat()], ready)

    def next_turn(self, seats: list[str], done: Collection[str]) -> str | None:
        """The first of these seats that is not done. One that is being asked keeps its turn if the table changes."""
        seat = self.state.picks.get(TURN)
        if seat not in self.state.seats or seat in done:
            seat = next((seat for seat in seats if seat not in done), None)
        if seat:
            self.state.picks[TURN] = seat
        return seat

    def ask(self, name: str, prompt: Callable[[], Prompt]) -> str:
        """The id of the option taken."""
        if (pick := self.state.picks.get(name)) is None:
            self.wait(name, prompt())
        return pick

    def choose(self, name: str, kind: str, who: str, question: str, options: list[Option]) -> str:
        member = self.members.get(who)  # an ally is nobody's
        # What the lead has to spend is the whole gang's concern, so the table decides when the computer plays her.
        self.sizings = None
        if member is None or len(options) == 1:
            return options[0].id
        if member.computer and kind != "point":  # kept, so that it stands if the member changes hands in mid-step
            return self.state.picks.setdefault(name, options[0].id)
        return self.ask(name, lambda: Prompt(kind, self.seat(member), who, options, question))

    def wait(self, name: str, prompt: Prompt) -> NoReturn:
        self.state.asking, self.state.prompt = name, prompt
        raise Waiting

    def lot(self, name: str, count: int) -> int:
        if name not in self.state.picks:
            self.state.picks[name] = str(self.state.dice.below(count))
        return int(self.state.picks[name])

    def once(self, name: str) -> bool:
        """True the first time in a step, for words that must not be said again when it is replayed."""
        first = name not in self.state.picks
        self.state.picks[name] = "said"
        return first

    def settle(self) -> None:
        """The step is over."""
        self.state.rolls.clear()
        self.state.picks.clear()
