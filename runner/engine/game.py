"""The one door to the engine: a front end or a bot reads events and a prompt, and answers the prompt."""

import secrets
from collections.abc import Callable
from copy import copy, deepcopy
from functools import cache

import msgspec
from msgspec import structs

import rules
from rules.characters import Character
from rules.dice import Stream
from rules.effects import LUNATION
from rules.rolls import Roll, Working
from runner.engine import acts, bestiary, inspector, reload, seating, secrecy, view_builder
from runner.engine.context import MAX_STEPS, MAX_TOLD, NO_TRAIL, Master, Trail, Waiting
from runner.engine.dispatch import resolve
from runner.engine.effects import moment
from runner.engine.events import Chosen, End, EpisodeEnd, Event, Prompt
from runner.engine.loop import PLAYS
from runner.engine.season import series
from runner.engine.state import Case, Series, State, Story
from runner.engine.story import scenes
from runner.engine.view import Beast, View
from runner.script.editions import edition
from runner.script.episode import Episode
from runner.script.seasons import REDEMPTION, Season, one_off
from runner.script.source.spans import clean, straighten
from runner.script.world import StoryFault

PAST = "/past"  # stands for the entry of an episode played before this season
MAX_EVENTS = 100_000  # between one prompt and the next
MAX_STATE = 5_000_000  # bytes of a snapshot
MAX_TYPED = 200  # characters


class BadAnswer(Exception):
    """The prompt still stands, and nothing has changed."""


class Setup(msgspec.Struct, kw_only=True):
    cast: list[Character]
    rules: str = "slayer"
    seed: int | None = None
    players: list[str] = []
    voting: bool = False
    dice: str = "auto"
    may_undo: bool = True
    ease: int = 0
    board_odds: bool = True
    series: Series | None = None  # what the gang has been through already
    spotlight: str = ""  # a member, for a gang that has not
    scene: str = ""  # for authors: where to start


class Game:
    """`events` holds what has happened since the last answer. `prompt` is None once it is all over.

    It plays a season, or one episode, which is a season of one.
    """

    def __init__(self, season: Season, state: State[Character], trail: Trail = NO_TRAIL) -> None:
        self.season, self._trail = season, trail
        self._stage(season.entry(state.series.at).open(), state, [])

    def _stage(self, episode: Episode, state: State[Character], told: list[Event]) -> None:
        self.episode, self.state = episode, state
        self._gm = Master(episode, rules.ruleset(state.rules), state)
        self._gm.events, self._gm.trail = told, self._trail

    @classmethod
    def start(cls, work: Episode | Season, setup: Setup, trail: Trail = NO_TRAIL) -> "Game":
        season = work if isinstance(work, Season) else one_off(work)
        source = Stream((secrets.randbelow(10**6) if setup.seed is None else setup.seed) % 2**63)
        cast = [structs.replace(member) for member in setup.cast]
        seats = seating.seat_cast(cast, setup.players)
        blank = State(
            rules=setup.rules,
            digest="",
            seed=source.seed,
            dice=source.split(),
            flavour=source.split(),
            dice_mode=setup.dice,
            may_undo=setup.may_undo,
            ease=setup.ease,
            board_odds=setup.board_odds,
            seats=seats,
            voting=setup.voting and len(seats) > 1,
            series=deepcopy(setup.series)
            if setup.series
            else Series(spotlight=setup.spotlight, moon=source.below(LUNATION)),
            cast=cast,
            vars={},
            case=Case(),
        )
        first = next(iter(season.entries.values()))
        game = cls(season, series.open_episode(blank, season, first, first.open()), trail)
        if game.state.series.played:
            for member, before in zip(cast, setup.cast, strict=True):
                member.away = before.away
            acts.trigger(game._gm, "go_on")
            game._gm.push(moment("new season", cast))
        elif setup.scene:
            game._attempt(lambda: inspector.jump(game._gm, setup.scene))
        else:
            acts.begin(game._gm)
        game._run()
        return game

    @classmethod
    def load(cls, work: Episode | Season, ruleset: str, snapshot: bytes) -> "Game":
        """Takes up a snapshot, in a story that may have been edited since."""
        game = cls(work if isinstance(work, Season) else one_off(work), decode(ruleset, snapshot))
        if game.state.digest != game.episode.digest:
            reload.revise(game._gm)
            game._run()
        return game

    def sequel(self) -> Setup:
        """The same gang and table, ready to go on from this finished game to any other."""
        state = self.state
        played = [structs.replace(each, entry=PAST) for each in state.series.played]
        return Setup(
            cast=state.cast,
            rules=state.rules,
            seed=copy(state.dice).split().seed,
            players=state.seats,
            voting=state.voting,
            dice=state.dice_mode,
            may_undo=state.may_undo,
            ease=state.ease,
            series=structs.replace(state.series, played=played),
        )

    def snapshot(self) -> bytes:
        state = self.state
        scenes = [frame.scene for frame in state.stack if isinstance(frame, Story)]
        snapshot = msgspec.json.encode(structs.replace(state, edition=edition(self.episode, scenes, state.spent)))
        if len(snapshot) > MAX_STATE:
            raise StoryFault(f"{self.episode.path.name}: the game's text variables and menu pass {MAX_STATE:,} bytes.")
        return snapshot

    @property
    def events(self) -> list[Event]:
        return secrecy.addressed(self._gm.events, self.state)

    @property
    def record(self) -> list[Event]:
        """The same for keeping: each secret names its member, whoever may play them later. Never for showing."""
        return self._gm.events

    @property
    def prompt(self) -> Prompt | None:
        return self.state.prompt

    @property
    def title(self) -> str:
        return ": ".join(dict.fromkeys([self.season.title, self.episode.title]))

    def view(self, seat: str | None = None) -> View:
        """What everyone may see; or one seat, secrets and all. A lone player has none to keep."""
        seats = self.state.seats
        return view_builder.look(self._gm, seats[0] if len(seats) == 1 else seat)

    def bestiary(self) -> list[Beast]:
        return bestiary.pages(self._gm)

    def explain(self, roll: Roll) -> Working:
        return self._gm.rules.dice.explain(roll)

    def nerve(self) -> tuple[int, bool]:
        """An episode's `gloom` and `doom`."""
        return self._gm.rules.nerve.state(self._gm.slayer)

    def where(self) -> str:
        """How far the game has got, in a few words."""
        return view_builder.where(self._gm)

    def number(self, line: str) -> int | None:
        """The option that a typed line names, counting from 1."""
        numbers = range(1, len(self._prompt().options) + 1)
        return int(line) if line.strip() in map(str, numbers) else None

    def choose(self, index: int) -> None:
        gm, state = self._gm, self.state
        prompt = state.prompt or self._prompt()
        option = prompt.options[index]
        if prompt.kind != "choice" or prompt.voting:
            return self._take(option.id, [])
        # An author's menu leaves nothing to be played again, so the story goes straight on from the choice.
        gm.events, state.prompt = [Chosen(option.label, prompt.seat)], None
        gm.fuel, gm.room = MAX_STEPS, MAX_TOLD
        try:
            scenes.run(gm, state.stack[-1], self.episode.choices[option.id])  # type: ignore[arg-type]
        except Waiting:
            return None
        return None if state.prompt else self._run()

    def write(self, text: str) -> None:
        prompt, text, state = self._prompt(), " ".join(clean(text).split()), self.state
        if state.pending:
            dice = self._gm.rules.dice
            try:
                roll = dice.score(state.pending, dice.read(state.pending, text))
            except ValueError as error:
                raise BadAnswer(str(error)) from None
            self._gm.events = []
            self._gm.land(state.asking, roll)
            state.pending = state.prompt = None
            self._run()
        elif prompt.kind == "dice":
            if not resolve.is_throw(prompt, text):
                raise BadAnswer(prompt.hint)
            self._take(text, [])
        elif not prompt.free_text:
            count = len(prompt.options)
            raise BadAnswer(
                f"Choose {'1' if count == 1 else '1 or 2' if count == 2 else f'a number from 1 to {count}'}."
            )
        elif not 0 < len(text) <= MAX_TYPED:
            raise BadAnswer(f"Type between 1 and {MAX_TYPED} characters, or choose 1.")
        else:
            self._take(straighten(text), [Chosen(f"“{text}”", prompt.seat)] * (prompt.kind == "text"))

    def arrange(self, command: str) -> None:
        """Changes who is at the table (see `table.arrange`), or the game itself (see `inspector.obey`)."""
        self._prompt()
        command = " ".join(clean(command).split())
        obey = inspector.obey if command.partition(" ")[0].lower() in inspector.COMMANDS else seating.arrange
        self._attempt(lambda: obey(self._gm, command))
        self._run()

    def _attempt(self, change: Callable[[], None]) -> None:
        told, self._gm.events, self._gm.sizings = self._gm.events, [], None
        try:
            change()
        except ValueError as error:
            self._gm.events = told
            raise BadAnswer(str(error)) from None

    def _prompt(self) -> Prompt:
        if self.state.prompt is None:
            raise BadAnswer("The episode is over.")
        return self.state.prompt

    def _take(self, pick: str, told: list[Event]) -> None:
        state, self._gm.events = self.state, told
        state.picks[state.asking] = pick
        state.prompt = None
        self._run()

    def _run(self) -> None:
        gm, state = self._gm, self.state
        gm.fuel, gm.room, gm.paragraph = MAX_STEPS, MAX_TOLD, None
        stack = state.stack
        try:
            while state.prompt is None:
                if stack:
                    frame = stack[-1]
                    if type(frame) is not Story:
                        gm.sizings = None
                    PLAYS[type(frame)](gm, frame)
                    if state.rolls or state.picks:
                        gm.settle()
                elif state.act == "wrap_up":
                    if not self._end_episode():
                        return None
                elif state.act == "interlude":
                    return self._next_episode()
                else:
                    acts.trigger(gm, "hand_over")
                if len(gm.events) > MAX_EVENTS:
                    raise StoryFault(f"{self.episode.path.name}: the story goes on and on without asking anything.")
        except Waiting:
            pass

    def _end_episode(self) -> bool:
        """Whether there is more to play."""
        gm, state = self._gm, self.state
        if state.over:
            return False
        series.record(gm, self.season)
        state.over = series.upcoming(gm, self.season) is None
        gm.events.append((End if state.over else EpisodeEnd)(state.outcome, state.ending))
        if not state.over:
            acts.trigger(gm, "go_on")
        return not state.over

    def _next_episode(self) -> None:
        gm, season = self._gm, self.season
        entry = season.entry(REDEMPTION) if gm.rules.growth.has_turned(gm.slayer) else series.upcoming(gm, season)
        if entry is None:  # the interlude has changed what the season's conditions ask about
            self.state.act, self.state.over = "wrap_up", True
            return gm.events.append(End(self.state.outcome, self.state.ending))
        episode = entry.open()
        series.previously(gm)
        self._stage(episode, series.open_episode(self.state, season, entry, episode), gm.events)
        acts.begin(self._gm)
        return self._run()


def decode(ruleset: str, snapshot: bytes) -> State[Character]:
    return _decoder(ruleset).decode(snapshot)


@cache
def _decoder(ruleset: str) -> msgspec.json.Decoder[State[Character]]:
    return msgspec.json.Decoder(State[rules.ruleset(ruleset).character])  # type: ignore[misc]
