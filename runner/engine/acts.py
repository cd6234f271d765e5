"""The shape of an episode: meet the monster, research it by day and night, kill it."""

from collections.abc import Callable
from typing import Any

from transitions import Machine

from runner.engine import events
from runner.engine.context import Master
from runner.engine.effects import moment
from runner.engine.state import Briefing, Cue, Interlude, Moment, Shift, Training, WrapUp
from runner.script.episode import ACTS, Scene
from runner.script.node_names import scene_of
from runner.script.world import StoryFault

STORY = ["meet", "day", "night", "dispatch", "deadline", "kill"]
CARDS = {"meet": "Meet the monster", "research": "Hit the books", "kill": "The showdown"}


def trigger(gm: Master, move: str) -> None:
    """`hand_over` when the act has nothing left to play; any other move when the story says so."""
    if not MACHINE.events[move].trigger(gm):
        raise StoryFault(f"{gm.episode.path.name}: the story ran out before it reached an `end`.")


def skip_to(gm: Master, scene: Scene) -> None:
    """For authors. It goes round the machine's guards, as no move leads to the middle of an act."""
    _clear(gm)
    research = scene.act == "research"
    act = {"patrol": "night", "deadline": "deadline"}.get(scene.tag or "", "day") if research else scene.act
    act = "dispatch" if gm.episode.dispatch and act in ("day", "night") else act
    MACHINE.set_state(act, gm)
    if research:
        gm.state.day = gm.episode.days if act == "deadline" else scene.day or max(gm.state.day, 1)
    if act == "day":
        gm.push(Shift())
    gm.stage(scene)


def is_written(gm: Master) -> bool:
    """Whether the episode has the act that the game is in, as an edit may have cut it."""
    act = "research" if gm.state.act in ("day", "night", "dispatch", "deadline") else gm.state.act
    return act not in ACTS or act in gm.episode.acts


def enter(gm: Master, act: str) -> None:
    """After an edit, with no effects. Research goes on from the end of the present day."""
    MACHINE.set_state(act if act != "research" else "dispatch" if gm.episode.dispatch else "night", gm)


def _card(gm: Master, act: str) -> None:
    if gm.episode.monster:
        subtitle = "Split up and cover the town" if act == "research" and gm.episode.dispatch else CARDS[act]
        number = list(gm.episode.acts).index(act)
        gm.events.append(events.Act(f"Act {('One', 'Two', 'Three')[number]}", subtitle))


def _open(gm: Master, act: str) -> None:
    _card(gm, act)
    if first := gm.episode.acts[act]:
        gm.stage(first)


def _clear(gm: Master) -> None:
    gm.state.stack.clear()


def _moment(gm: Master, name: str) -> Moment:
    return moment(name, gm.state.cast)


def begin(gm: Master) -> None:
    gm.events.append(events.Act(gm.episode.title, gm.episode.blurb))
    gm.push(_moment(gm, "start"), *([Training()] if gm.episode.monster else []))


def _day(gm: Master) -> None:
    gm.push(_moment(gm, "dawn"), *_begin(gm, "Day"), Shift())


def _turn(gm: Master) -> None:
    gm.push(*_begin(gm, "Turn"), Briefing())


def _begin(gm: Master, period: str) -> list[Cue]:
    gm.state.day += 1
    if gm.state.day == 1:
        _card(gm, "research")
    gm.events.append(events.Time(f"{period} {gm.state.day} of {gm.episode.days}"))
    return [Cue("dawn")] + [Cue("spotlight")] * bool(gm.state.day == 1 and gm.state.series.spotlight)


def _night(gm: Master) -> None:
    gm.events.append(events.Time(f"Night {gm.state.day}"))
    gm.push(_moment(gm, "dusk"), Shift())


def _stray(gm: Master) -> None:
    del gm.state.stack[:-1]
    gm.state.party = []
    _card(gm, "kill")


def _fall_back(gm: Master) -> None:
    _clear(gm)
    scenes = gm.episode.scenes
    gm.state.spent = [name for name in gm.state.spent if scenes[scene_of(name)].act != "kill"]
    gm.record("The gang fell back.")


def _lose_a_day(gm: Master) -> None:
    gm.state.day += 1


def _out_of_time(gm: Master) -> None:
    gm.state.outcome = "defeat"
    gm.note("notice", "There is no time left to regroup.")


def _has(act: str) -> Callable[[Master], bool]:
    return lambda gm: act in gm.episode.acts


def _dispatches(gm: Master) -> bool:
    return gm.episode.dispatch is not None


def _days_left(gm: Master) -> bool:
    return gm.world.days_left() > 0


def _move(name: str, source: str | list[str], to: str, guards: list[Any], *effects: Callable[[Master], None]) -> Any:
    def on_model(function: Callable[[Master], Any]) -> Callable[[Any], Any]:
        return lambda event: function(event.model)

    conditions, after = list(map(on_model, guards)), list(map(on_model, effects))
    return {"trigger": name, "source": source, "dest": to, "conditions": conditions, "after": after}


def _kill(gm: Master) -> None:
    _open(gm, "kill")
    gm.push(_moment(gm, "showdown"))


def _wrap_up(gm: Master) -> None:
    gm.push(_moment(gm, "end"), WrapUp())


# Built once: each trigger is handed its game. Of the moves with one name, the first whose guards hold is made.
MACHINE = Machine(
    model=None,
    model_attribute="act",
    states=["opening", *STORY, "wrap_up", "interlude"],
    initial="opening",
    auto_transitions=False,
    send_event=True,
    transitions=[
        _move("hand_over", "opening", "meet", [], lambda gm: _open(gm, "meet")),
        _move("hand_over", ["meet", "dispatch"], "dispatch", [_dispatches, _days_left], _turn),
        _move("hand_over", ["meet", "night"], "day", [_has("research"), _days_left], _day),
        _move("hand_over", "day", "night", [], _night),
        _move(
            "hand_over",
            ["meet", "night", "dispatch"],
            "deadline",
            [_has("research")],
            lambda gm: gm.push(Cue("deadline")),
        ),
        _move("hand_over", ["meet", "night", "dispatch", "deadline"], "kill", [_has("kill")], _kill),
        _move("showdown", STORY, "kill", [_has("kill")], _clear, _kill),
        _move("stray", STORY, "kill", [], _stray),  # a `go` from another act into one of Kill's scenes
        _move("retreat", STORY, "dispatch", [_dispatches, _days_left], _fall_back, _turn),
        _move("retreat", STORY, "day", [_days_left, _has("research")], _fall_back, _day),
        _move("retreat", STORY, "kill", [_days_left, _has("kill")], _fall_back, _lose_a_day, _kill),
        _move("retreat", STORY, "wrap_up", [], _clear, _out_of_time, _wrap_up),
        _move("end", STORY, "wrap_up", [], _clear, _wrap_up),
        _move("go_on", ["opening", "wrap_up"], "interlude", [], lambda gm: gm.push(Interlude())),
    ],
    ignore_invalid_triggers=True,
)
