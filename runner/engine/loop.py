"""Who plays each kind of frame."""

from collections.abc import Callable
from typing import Any

from runner.engine import effects, morale
from runner.engine import state as frames
from runner.engine.combat import rounds
from runner.engine.context import Master
from runner.engine.dispatch import planner as dispatch_planner
from runner.engine.dispatch import resolve
from runner.engine.research import planner, work
from runner.engine.season import interlude, wrap_up
from runner.engine.story import scenes

PLAYS: dict[type, Callable[[Master, Any], None]] = {
    frames.Training: wrap_up.train,
    frames.Story: scenes.play,
    frames.Cue: scenes.cue,
    frames.Shift: planner.play,
    frames.Briefing: dispatch_planner.play,
    frames.Sortie: resolve.play,
    frames.Moment: effects.play,
    frames.Vigil: work.vigil,
    frames.Reading: work.read,
    frames.Errand: work.errand,
    frames.Patrol: work.patrol,
    frames.Bedtime: work.bedtime,
    frames.Talk: morale.talk,
    frames.Nerve: morale.shake,
    frames.Battle: rounds.play,
    frames.WrapUp: wrap_up.wrap_up,
    frames.Interlude: interlude.play,
}
