"""Fits a saved game to an episode that has been edited since."""

from runner.engine.master import Master
from runner.engine.state import AnyFrame, Briefing, Errand, Reading, Shift, Sortie, Story
from runner.script import places
from runner.script.episode import Episode


def revise(gm: Master) -> None:
    state, episode = gm.state, gm.episode
    state.digest = episode.digest
    for frame in state.stack:
        if isinstance(frame, Story) and frame.at and frame.scene not in episode.scenes:
            _follow_rename(gm, frame.at)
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


def _follow_rename(gm: Master, place: str) -> None:
    """A scene that is gone has only been retitled if one scene, new to this game, holds the very same place."""
    state, old = gm.state, places.scene_of(place)
    unseen = (scene for scene in gm.episode.scenes if scene not in state.seen)
    heirs = [scene for scene in unseen if scene + place.removeprefix(old) in gm.episode.nodes]
    if len(heirs) != 1:
        return

    def moved(name: str) -> str:
        return heirs[0] + name.removeprefix(old) if places.scene_of(name) == old else name

    state.spent = list(map(moved, state.spent))
    state.seen = {moved(scene): count for scene, count in state.seen.items()}
    state.case.clues = {moved(scene): text for scene, text in state.case.clues.items()}
    for frame in state.stack:
        if isinstance(frame, Story):
            frame.scene, frame.at, frame.clue = moved(frame.scene), moved(frame.at), moved(frame.clue)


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
    episode = gm.episode
    if frame.clue not in episode.scenes:
        frame.clue = ""
    if node := frame.at and places.nearest(frame.at, episode):
        frame.at, frame.scene = node.name, places.scene_of(node.name)
        return True
    if frame.scene not in episode.scenes:
        first = episode.acts.get(gm.state.act)
        gm.note("notice", "The episode has changed, and the scene that you were in is gone.")
        if first is None or frame is not gm.state.stack[0]:  # whatever led to the scene goes on
            return False
        frame.scene, frame.at, frame.past, frame.retread = first.id, "", False, first.id in gm.state.seen
    elif frame.at:
        title = episode.scenes[frame.scene].title
        gm.note("notice", f"The episode has changed, so you are back at the start of “{title}”.")
        frame.at, frame.past, frame.retread = "", False, True
    return True
