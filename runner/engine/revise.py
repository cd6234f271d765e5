"""Fits a saved game to an episode that has been edited since."""

from difflib import get_close_matches

from runner.engine.master import Master
from runner.engine.state import AnyFrame, Briefing, Errand, Reading, Shift, Sortie, Story
from runner.engine.story import EFFECTS
from runner.script import nodes, places
from runner.script.episode import Episode

ALIKE = 0.8
MAX_GUESSES = 2000  # titles, which are slow to compare


def revise(gm: Master) -> None:
    state, episode = gm.state, gm.episode
    state.digest = episode.digest
    _follow_renames(gm)
    kept = {name: value for name, value in state.vars.items() if type(value) is type(episode.vars.get(name))}
    state.vars.clear()
    state.vars.update(episode.vars | kept)
    state.spent = [choice.name for name in state.spent if (choice := places.nearest_choice(name, episode))]
    state.seen = {scene: count for scene, count in state.seen.items() if scene in episode.scenes}

    case = state.case
    case.items = [item for item in case.items if item in episode.items]
    case.found = [spell for spell in case.found if spell in episode.spells]
    case.clues = {scene: text for scene, text in case.clues.items() if scene in episode.scenes}

    top = state.stack[-1] if state.stack else None
    state.stack[:] = [frame for frame in state.stack if _refit(gm, frame)]
    if not state.stack or state.stack[-1] is not top or (isinstance(top, Story) and not top.at):
        gm.settle()
    # The step is played again. Its dice and answers stand, but for the planner's, which may name a job that is gone.
    if isinstance(top, Shift):
        state.picks = {name: pick for name, pick in state.picks.items() if name == "introduced"}
    state.prompt = state.pending = None


def _follow_renames(gm: Master) -> None:
    """A scene that is gone has only been retitled if one that is new to this game holds the very place where the
    game stands, or has nearly its title.
    """
    state, episode = gm.state, gm.episode
    stories = [frame for frame in state.stack if isinstance(frame, Story)]
    for old in [scene for scene in state.seen if scene not in episode.scenes]:
        unseen = [scene for scene in episode.scenes if scene not in state.seen]
        held = [frame.at for frame in stories if frame.at and frame.scene == old]
        held += [name for name in state.spent if places.scene_of(name) == old]
        heirs = [
            new
            for new in unseen
            if any(
                _moved(name, old, new) in episode.nodes or _moved(name, old, new) in episode.choices for name in held
            )
        ]
        for new in heirs[:1] if len(heirs) == 1 else get_close_matches(old, unseen[:MAX_GUESSES], 1, ALIKE):
            state.spent = [_moved(name, old, new) for name in state.spent]
            state.seen = {_moved(scene, old, new): count for scene, count in state.seen.items()}
            state.case.clues = {_moved(scene, old, new): text for scene, text in state.case.clues.items()}
            for frame in stories:
                frame.scene, frame.at, frame.clue = (
                    _moved(each, old, new) for each in (frame.scene, frame.at, frame.clue)
                )
                frame.done = {_moved(name, old, new): True for name in frame.done}


def _moved(name: str, old: str, new: str) -> str:
    return new + name.removeprefix(old) if places.scene_of(name) == old else name


def _refit(gm: Master, frame: AnyFrame) -> bool:
    """Whether the frame can still play."""
    episode = gm.episode
    if isinstance(frame, Shift):
        frame.offers = {}
    if isinstance(frame, Briefing | Sortie):
        scene = episode.scenes.get(frame.site) if isinstance(frame, Sortie) else None
        return bool(episode.dispatch and (isinstance(frame, Briefing) or (scene and scene.site)))
    if isinstance(frame, Story):
        return _refit_story(gm, frame)
    return not isinstance(frame, Errand | Reading) or _is_job(episode, frame.job)


def _is_job(episode: Episode, job: str) -> bool:
    kind, _, id = job.partition(":")
    return not id or id in (episode.spells if kind == "spell" else episode.scenes)


def _refit_story(gm: Master, frame: Story) -> bool:
    episode, state = gm.episode, gm.state
    if frame.clue not in episode.scenes:
        frame.clue = ""
    frame.done, frame.skip = (_still_there(names, episode) for names in (frame.done, frame.skip))
    if node := frame.at and places.nearest(frame.at, episode):
        frame.at, frame.scene = node.name, places.scene_of(node.name)
        return True
    if frame.scene not in episode.scenes:
        first = episode.acts.get(state.act)
        gm.note("notice", "The episode has changed, and the scene that you were in is gone.")
        if first is None or frame is not state.stack[0]:  # whatever led to the scene goes on
            return False
        frame.scene, frame.at, frame.past, frame.astray = first.id, "", first.id in state.seen, True
        frame.skip = {name: True for name, node in episode.nodes.items() if _would_tell(gm, node)}
    elif frame.at:
        title = episode.scenes[frame.scene].title
        gm.note("notice", f"The episode has changed, so you are back at the start of “{title}”.")
        frame.at, frame.past, frame.skip = "", True, frame.skip | frame.done
    return True


def _still_there(names: dict[str, bool], episode: Episode) -> dict[str, bool]:
    return {node.name: True for name in names if (node := places.nearest(name, episode))}


def _would_tell(gm: Master, node: nodes.Node) -> bool:
    """Whether it may have had its effect already, and a second time would show."""
    if type(node) not in EFFECTS or places.scene_of(node.name) not in gm.state.seen:
        return False
    if isinstance(node, nodes.Set):
        return type(gm.episode.vars[node.variable]) is int
    return not isinstance(node, nodes.Give | nodes.Take)
