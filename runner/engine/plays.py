"""Who plays each kind of frame."""

from collections.abc import Callable
from typing import Any

from runner.engine import battle, bookends, briefing, hearts, interlude, moments, planner, shift, sorties, story
from runner.engine import state as frames
from runner.engine.master import Master

PLAYS: dict[type, Callable[[Master, Any], None]] = {
    frames.Training: bookends.train,
    frames.Story: story.play,
    frames.Cue: story.cue,
    frames.Shift: planner.play,
    frames.Briefing: briefing.play,
    frames.Sortie: sorties.play,
    frames.Moment: moments.play,
    frames.Vigil: shift.vigil,
    frames.Reading: shift.read,
    frames.Errand: shift.errand,
    frames.Patrol: shift.patrol,
    frames.Bedtime: shift.bedtime,
    frames.Talk: hearts.talk,
    frames.Nerve: hearts.shake,
    frames.Battle: battle.play,
    frames.WrapUp: bookends.wrap_up,
    frames.Interlude: interlude.play,
}
