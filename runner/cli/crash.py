"""When Stakeout itself is at fault: says so, and leaves what a bug report needs."""

import traceback
from datetime import datetime

from runner.authoring.walkthrough import write_replay
from runner.engine.game import Setup
from runner.saves import shelf
from runner.saves.folder import home
from runner.saves.session import Session


def report(error: Exception) -> str:
    trace = "".join(traceback.format_exception(error))
    stem = home() / "crashes" / f"{datetime.now():%Y%m%d-%H%M%S}"
    said = [f"Stakeout has crashed, which is its own fault and not yours: {type(error).__name__}."]
    session = Session.latest
    if session:
        said.append(f'The game is saved as it was before that. To go on: stakeout resume "{session.slot.name}"')
    try:
        stem.parent.mkdir(parents=True, exist_ok=True)
        stem.with_suffix(".txt").write_text(trace, encoding="utf-8", errors="replace")
        said.append(f"For a bug report, the details are in {stem}.txt")
        if session:
            game, answers = session.game, [] if session.attempt is None else [session.attempt]
            setup = Setup(cast=shelf.open_cast(None, game.state.rules), rules=game.state.rules, seed=game.state.seed)
            replay = stem.with_suffix(".yaml")
            write_replay(
                replay, str(game.season.path.resolve()), setup, answers, type(error).__name__, session.snapshot
            )
            said.append(f"and `stakeout replay` plays it again from {replay}")
    except OSError:
        said.append(trace)
    return "\n".join(said)
