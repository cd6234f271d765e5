"""Fits a saved game to an episode that has been edited since."""

from collections.abc import Callable
from itertools import dropwhile, takewhile
from typing import TypeVar

from rules.characters import Character
from runner.engine import acts, inspector
from runner.engine.context import TURN, Master
from runner.engine.state import AnyFrame, Battle, Briefing, Cue, Errand, Reading, Shift, Sortie, State, Story
from runner.engine.story.scenes import EFFECTS
from runner.script import editions, nodes
from runner.script.editions import Edition
from runner.script.episode import Episode
from runner.script.node_names import scene_of

T = TypeVar("T")


def remembered(state: State[Character]) -> Edition:
    """The episode as the game last knew it. A save from the first release knows only what it refers to."""
    old = state.edition or editions.of_scenes(state.seen)
    offered = [option.id for option in state.prompt.options] if state.prompt and state.prompt.kind == "choice" else []
    places = [name for frame in _stories(state) for name in (*frame.done, *frame.skip, frame.at) if name]
    others = {name: 0 for name in (*state.spent, *offered, *places, *state.skip) if name not in old.places}
    return Edition(old.title, old.scenes, old.places | others, old.id)


def revise(gm: Master) -> None:
    state, episode = gm.state, gm.episode
    state.digest = episode.digest
    old = _follow_titles(gm, remembered(state))
    now = editions.successors(old.places, episode)
    kept = {name: value for name, value in state.vars.items() if type(value) is type(episode.vars.get(name))}
    state.vars.clear()
    state.vars.update(episode.vars | kept)
    state.spent = [now[name] for name in state.spent if name in now]
    state.skip = {now[name]: count for name, count in state.skip.items() if name in now}
    state.seen = {scene: count for scene, count in state.seen.items() if scene in episode.scenes}

    case = state.case
    case.items = [item for item in case.items if item in episode.items]
    case.found = [spell for spell in case.found if spell in episode.spells]
    case.clues = {scene: text for scene, text in case.clues.items() if scene in episode.scenes}

    top = state.stack[-1] if state.stack else None
    if not acts.is_written(gm):
        _leave_act(gm)
    _refit_stack(gm, list(old.places), now)
    if not state.stack or state.stack[-1] is not top or (isinstance(top, Story) and not top.at):
        gm.settle()
    elif state.prompt and state.prompt.kind == "choice" and not state.prompt.voting:
        state.rotation -= 1  # the menu is put to the same player again
    # The step is played again. Its dice and answers stand, but for the planner's, which may name a job that is gone.
    if isinstance(top, Shift):
        state.picks = {name: pick for name, pick in state.picks.items() if name == "introduced"}
    if state.prompt and state.prompt.kind == "choice":  # and for votes, which may be for a choice that is gone
        state.picks = {name: pick for name, pick in state.picks.items() if name == TURN or pick in episode.choices}
    state.prompt = state.pending = None


def _stories(state: State[Character]) -> list[Story]:
    return [frame for frame in state.stack if isinstance(frame, Story)]


def _follow_titles(gm: Master, old: Edition) -> Edition:
    """Renames whatever is in a retitled scene: in the game, and in the edition that it returns."""
    state = gm.state
    titles = editions.retitled(old, gm.episode, [scene for scene in state.seen if scene not in gm.episode.scenes])

    def moved(name: str) -> str:
        scene, slash, rest = name.partition("/")
        return titles.get(scene, scene) + slash + rest

    state.spent = list(map(moved, state.spent))
    state.seen, state.skip = _renamed(state.seen, moved), _renamed(state.skip, moved)
    state.case.clues = _renamed(state.case.clues, moved)
    for frame in state.stack:
        if isinstance(frame, Story):
            frame.scene, frame.at, frame.clue = map(moved, (frame.scene, frame.at, frame.clue))
            frame.done, frame.skip = _renamed(frame.done, moved), _renamed(frame.skip, moved)
        elif isinstance(frame, Cue):
            frame.played = list(map(moved, frame.played))
    return Edition(old.title, old.scenes, _renamed(old.places, moved))


def _renamed(table: dict[str, T], rename: Callable[[str], str]) -> dict[str, T]:
    return {rename(name): value for name, value in table.items()}


def _leave_act(gm: Master) -> None:
    """The act is gone. A scene of it that is now in another act plays on there."""
    stack, scenes = gm.state.stack, gm.episode.scenes
    if stack and isinstance(stack[0], Story) and stack[0].scene in scenes:
        return acts.enter(gm, scenes[stack[0].scene].act)
    gm.note("notice", "The episode has changed, and the act that you were in is gone.")
    inspector.call_off_fight(gm)
    stack.clear()
    if gm.state.act != "kill" and "kill" in gm.episode.acts:
        return acts.enter(gm, "deadline")  # the research is over
    _skip_what_has_happened(gm)
    acts.enter(gm, "research" if "research" in gm.episode.acts else "meet")
    if first := gm.episode.acts.get(gm.state.act):
        gm.stage(first)
    return None


def _refit_stack(gm: Master, order: list[str], now: dict[str, str]) -> None:
    state, kept, displaced = gm.state, [], False
    for frame in state.stack:
        if isinstance(frame, Story):
            displaced = bool(frame.at) and frame.at not in now
            fits = _refit_story(gm, frame, order, now)
        elif isinstance(frame, Battle) and displaced:  # the fight has been cut from its scene
            inspector.call_off_fight(gm)
            fits = False
        else:
            fits = _refit(gm.episode, frame)
        if fits:
            kept.append(frame)
    state.stack[:] = kept


def _refit(episode: Episode, frame: AnyFrame) -> bool:
    """Whether the frame can still play."""
    if isinstance(frame, Shift):
        frame.offers = {}
    if isinstance(frame, Briefing | Sortie):
        scene = episode.scenes.get(frame.site) if isinstance(frame, Sortie) else None
        return bool(episode.dispatch and (isinstance(frame, Briefing) or (scene and scene.site)))
    return not isinstance(frame, Errand | Reading) or _is_job(episode, frame.job)


def _is_job(episode: Episode, job: str) -> bool:
    kind, _, id = job.partition(":")
    return not id or id in (episode.spells if kind == "spell" else episode.scenes)


def _refit_story(gm: Master, frame: Story, order: list[str], now: dict[str, str]) -> bool:
    """`order` has the places of the old edition as they were written, and `now` their new names."""
    episode, state = gm.episode, gm.state
    if frame.clue not in episode.scenes:
        frame.clue = ""
    behind = [name for name in takewhile(frame.at.__ne__, order) if name in frame.done and name in now]
    frame.done = {now[name]: True for name in frame.done if name in now}
    frame.skip = {now[name]: True for name in frame.skip if name in now}
    if frame.at in now:
        frame.at = now[frame.at]
        ahead = set(dropwhile(frame.at.__ne__, episode.nodes)) if behind else set()
        frame.skip |= {now[name]: True for name in behind if now[name] in ahead}  # moved from above here to below
    elif frame.scene not in episode.scenes:
        first = episode.acts.get(state.act)
        gm.note("notice", "The episode has changed, and the scene that you were in is gone.")
        if first is None or frame is not state.stack[0]:  # whatever led to the scene goes on
            return False
        frame.scene, frame.at, frame.past = first.id, "", first.id in state.seen
        _skip_what_has_happened(gm)
        state.retraced.append(first.id)
    elif frame.at:
        title = episode.scenes[frame.scene].title
        gm.note("notice", f"The episode has changed, so you are back at the start of “{title}”.")
        frame.at, frame.past, frame.skip = "", True, frame.skip | frame.done
    return True


def _skip_what_has_happened(gm: Master) -> None:
    """For a game that goes back over scenes that it has seen."""
    state, episode = gm.state, gm.episode
    unplayed = editions.unplayed(episode, set(state.spent))
    again = {id for id in state.seen if episode.scenes[id].tag in (None, "deadline")}  # others come only in their turn
    state.retraced = []
    state.skip = {
        name: state.seen[scene_of(name)]
        for name, node in episode.nodes.items()
        if scene_of(name) in again and node not in unplayed and _shows_twice(episode, node)
    }


def _shows_twice(episode: Episode, node: nodes.Node) -> bool:
    """Whether a second time would differ from the first."""
    if isinstance(node, nodes.Set):
        return type(episode.vars[node.variable]) is int
    return type(node) in EFFECTS and not isinstance(node, nodes.Give | nodes.Take | nodes.Call)
