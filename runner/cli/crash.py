"""When Stakeout itself is at fault: says so, and leaves what a bug report needs."""

import traceback
from datetime import datetime

from runner.authoring.walkthroughs.writer import replay_text
from runner.engine.game import Setup
from runner.saves import catalogue
from runner.saves.folder import Refused, home
from runner.saves.session import Session
from runner.saves.storage import write_files


def report(error: Exception) -> str:
    trace = "".join(traceback.format_exception(error))
    stem = home() / "crashes" / f"{datetime.now():%Y%m%d-%H%M%S}"
    said = [f"Stakeout has crashed, which is its own fault and not yours: {type(error).__name__}."]
    session = _session_in(error)
    if session:
        said.append(f'The game is saved as it was before that. To go on: stakeout resume "{session.slot_name}"')
    try:
        write_files({stem.with_suffix(".txt"): trace})
        said.append(f"For a bug report, the details are in {stem}.txt")
        if session:
            game, answers = session.game, [] if session.attempt is None else [session.attempt]
            setup = Setup(
                cast=catalogue.open_cast(None, game.state.rules), rules=game.state.rules, seed=game.state.seed
            )
            replay = stem.with_suffix(".yaml")
            story = str(game.season.path.resolve())
            write_files({replay: replay_text(replay, story, setup, answers, type(error).__name__, session.snapshot)})
            said.append(f"and `stakeout replay` plays it again from {replay}")
            said.append("Before you share that file: it holds the whole game, with every player's secret Deals.")
    except Refused:
        said.append(trace)
    return "\n".join(said)


def _session_in(error: Exception) -> Session | None:
    """The game that was being played: the innermost that the traceback has, as a variable or as a front end's."""
    for frame, _ in reversed(list(traceback.walk_tb(error.__traceback__))):
        for value in frame.f_locals.values():
            for candidate in (value, getattr(value, "__dict__", {}).get("session")):
                if isinstance(candidate, Session):
                    return candidate
    return None
