"""What a playtest has found, in the terms that an author thinks in. `playtest --json` prints one of these."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt

from msgspec import Struct

from runner.authoring.playtest.runs import Story, Tally
from runner.script import nodes
from runner.script.episode import Episode, SceneTag
from runner.script.node_names import scene_of
from runner.script.nodes import ENDINGS

WORDS_A_MINUTE = 200
SECONDS_A_CHOICE = 5


class Clue(Struct):
    title: str
    found: int  # runs
    by_day: list[int]  # runs that had found it by the end of day 1, 2 ...


class Fights(Struct):
    against: str
    count: int
    median_rounds: int
    most_rounds: int
    outcomes: dict[str, int]


class Unplayed(Struct):
    kind: str  # line, choice or ending
    file: str
    line: int
    text: str


class FailureSummary(Struct):
    run: int
    bot: str
    kind: str
    message: str
    replay: str = ""  # the file that plays it back


class Findings(Struct, kw_only=True):
    title: str
    runs: int
    choices: int
    seconds: float
    outcomes: dict[str, int]
    margins: dict[str, float]  # on each outcome's rate, at 95%
    bots: dict[str, dict[str, int]]  # each one's outcomes
    endings: dict[str, int]
    clues: list[Clue]
    fights: list[Fights]
    gloom: dict[str, int]  # runs by how the lead ended
    victims: float  # a run
    minutes: dict[str, float]  # to read and answer, by bot
    unreached: list[str]  # scenes
    unplayed: list[Unplayed]  # in the scenes that were reached
    failed: int
    failures: list[FailureSummary]


def margin(count: int, runs: int) -> float:
    """The longer arm of the 95% Wilson interval, which stays honest at 0 and at 100%."""
    z, rate = 1.96, count / runs
    centre = (rate + z * z / (2 * runs)) / (1 + z * z / runs)
    arm = z * sqrt(rate * (1 - rate) / runs + z * z / (4 * runs * runs)) / (1 + z * z / runs)
    return round(abs(centre - rate) + arm, 4)


def findings(story: Story, tally: Tally, morale: str) -> Findings:
    """`morale` is what the ruleset calls Gloom."""
    episodes = [story] if isinstance(story, Episode) else list({e.open(): 0 for e in story.entries.values()})
    bots: dict[str, dict[str, int]] = {}
    for (bot, outcome), count in sorted(tally.of("outcome").items()):
        bots.setdefault(bot, dict.fromkeys(ENDINGS, 0))[outcome] = count
    outcomes = {outcome: sum(each[outcome] for each in bots.values()) for outcome in ENDINGS}
    endings, gloom = Counter[str](), Counter[str]()
    for (title, ending, _), count in sorted(tally.of("ending").items()):
        endings[ending if len(episodes) == 1 else f"{title}: {ending}"] += count
    for (points, doom), count in sorted(tally.of("gloom").items()):
        gloom["Doom" if doom else f"{morale} {points}" if points else "none"] += count
    entered = tally.scenes
    return Findings(
        title=story.title,
        runs=tally.runs,
        choices=tally.choices,
        seconds=round(tally.seconds, 6),
        outcomes=outcomes,
        margins={outcome: margin(count, tally.runs) for outcome, count in outcomes.items()},
        bots=bots,
        endings=dict(endings.most_common()),
        clues=[clue for episode in episodes for clue in _clues(episode, tally)],
        fights=list(_fights(tally)),
        gloom=dict(gloom),
        victims=round(sum(victims * count for victims, count in tally.of("victims").items()) / tally.runs, 2),
        minutes={bot: _minutes(tally, bot) for bot in bots},
        unreached=[s.title for e in episodes for s in e.scenes.values() if (s.file, s.id) not in entered],
        unplayed=[place for episode in episodes for place in _unplayed(episode, tally)],
        failed=sum(tally.of("failure").values()),
        failures=[FailureSummary(each.run, each.bot, each.kind, each.message) for each in tally.failures],
    )


def _clues(episode: Episode, tally: Tally) -> Iterator[Clue]:
    finds = tally.of("find")
    for title in [scene.title for scene in episode.tagged[SceneTag.CLUE]] + [
        spell.name for spell in episode.spells.values()
    ]:
        days = [finds.get((episode.title, title, day), 0) for day in range(episode.days + 1)]
        yield Clue(title, sum(days), [sum(days[: day + 1]) for day in range(1, len(days))])


def _fights(tally: Tally) -> Iterator[Fights]:
    fought = tally.of("fight")
    for against in sorted({against for against, _, _ in fought}):
        rounds, outcomes = Counter[int](), Counter[str]()
        for (foes, length, outcome), count in sorted(fought.items()):
            if foes == against:
                rounds[length] += count
                outcomes[outcome] += count
        lengths = list(rounds.elements())
        yield Fights(against, len(lengths), lengths[len(lengths) // 2], lengths[-1], dict(outcomes.most_common()))


def _minutes(tally: Tally, bot: str) -> float:
    total = tally.facts["words", bot] / WORDS_A_MINUTE + tally.facts["answers", bot] * SECONDS_A_CHOICE / 60
    return round(total / max(tally.facts["sampled", bot], 1), 1)


def _unplayed(episode: Episode, tally: Tally) -> Iterator[Unplayed]:
    played, entered = tally.places, tally.scenes
    places: list[nodes.Choice | nodes.Node] = [*episode.choices.values()]
    places += [node for node in episode.nodes.values() if isinstance(node, nodes.Say | nodes.End)]
    lines = set()
    for place in sorted(places, key=lambda place: (place.file, place.line, place.column)):
        scene = episode.scenes[scene_of(place.name)]
        missed = (scene.file, scene.id) in entered and (place.file, place.name) not in played
        if missed and (place.file, place.line) not in lines:
            lines.add((place.file, place.line))
            kind = "choice" if isinstance(place, nodes.Choice) else "ending" if isinstance(place, nodes.End) else "line"
            yield Unplayed(kind, place.file, place.line, place.wording)
