"""From one episode to the next: which comes next, and what is carried into it."""

from msgspec import structs

from rules.characters import Character
from rules.display import Section
from rules.effects import LUNATION
from runner.engine import events
from runner.engine.context import Master
from runner.engine.state import Case, Played, Series, State
from runner.engine.world import StoryWorld
from runner.script.episode import Episode
from runner.script.seasons import Entry, Season

WEEK = 7  # days
HIGHLIGHTS = 2  # deeds recalled from the last episode


def record(gm: Master, season: Season) -> None:
    """An episode has ended."""
    state, series = gm.state, gm.state.series
    deeds = [deed for _, deed in state.deeds[-HIGHLIGHTS:]]
    series.played.append(Played(series.at, gm.episode.title, state.outcome, state.ending, deeds))
    series.vars |= {name: value for name, value in state.vars.items() if name in season.vars}
    series.moon = (series.moon + max(state.day + 1, WEEK)) % LUNATION


def upcoming(gm: Master, season: Season) -> Entry | None:
    """The first entry still to come whose condition holds."""
    series, ids = gm.state.series, list(season.entries)
    if not (rest := _to_come(series, season)):
        return None
    played = {each.entry: each for each in series.played}
    last = series.played[-1]
    results = {id.partition("#")[0]: "" for id in ids} | {id.partition("#")[0]: played[id].outcome for id in played}
    known = {"victims": gm.state.vars["victims"], "outcome": last.outcome, "ending": last.ending}
    world = StoryWorld(gm.episode, gm.rules, structs.replace(gm.state, vars=results | known | carried(series, season)))
    return next((entry for id in rest if (entry := season.entries[id]).when is None or entry.when(world)), None)


def _to_come(series: Series, season: Season) -> list[str]:
    """Those below the latest entry, and any that an edit has since moved from below it to above."""
    ids, played = list(season.entries), [each.entry for each in series.played]
    below = next((ids[ids.index(id) + 1 :] for id in reversed(played) if id in ids), ids)
    return [id for id in ids if id not in played and (id in below or id in series.ahead)]


def carried(series: Series, season: Season) -> dict[str, int | str]:
    """The season's variables. One whose type has been edited since takes its new default."""
    return {
        name: kept if type(kept := series.vars.get(name)) is type(default) and kept is not None else default
        for name, default in season.vars.items()
    }


def open_episode(state: State[Character], season: Season, entry: Entry, episode: Episode) -> State[Character]:
    """The state in which it starts: the same table, dice and cast, and a clean case file."""
    series, ids = state.series, list(season.entries)
    if entry.id in ids:  # whatever stands above it has had its chance
        series.ahead = ids[ids.index(entry.id) + 1 :]
    series.at = entry.id
    for member in state.cast:
        member.sleepless, member.away = 0, ""
    shared = carried(series, season).items()
    return State(
        rules=state.rules,
        digest=episode.digest,
        seed=state.seed,
        dice=state.dice,
        flavour=state.flavour,
        dice_mode=state.dice_mode,
        may_undo=state.may_undo,
        ease=state.ease,
        board_odds=state.board_odds,
        seats=state.seats,
        voting=state.voting,
        rotation=state.rotation,
        series=series,
        cast=state.cast,
        tips=state.tips,
        lines=state.lines,
        actor=state.cast[0].name,
        vars=episode.vars | {name: value for name, value in shared if type(value) is type(episode.vars.get(name))},
        case=Case(items=["stake"]),
    )


def previously(gm: Master) -> None:
    played = gm.state.series.played
    rows = [(each.title, f"{each.outcome.capitalize()}: {each.ending}.") for each in played[-6:]]
    gang = [(member.name, ", ".join(mark.text for mark in gm.rules.marks(member))) for member in gm.state.cast]
    sections = [
        Section("So far", rows),
        Section("Last time", [(deed, "") for deed in played[-1].deeds]),
        Section("The gang", [row for row in gang if row[1]]),
    ]
    gm.events.append(events.Recap("Previously", sections))
