"""Fits a saved game to an episode that has been edited since."""

from runner.engine.master import Master
from runner.engine.state import AnyFrame, Errand, Reading, Story
from runner.script import places
from runner.script.episode import Episode


def revise(gm: Master) -> None:
    state, episode = gm.state, gm.episode
    state.digest = episode.digest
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
    # The step is played again and asks afresh; the dice that it has rolled stand.
    state.picks = {name: pick for name, pick in state.picks.items() if name == "introduced"}
    state.prompt = state.pending = None


def _refit(gm: Master, frame: AnyFrame) -> bool:
    """Whether the frame can still play."""
    episode = gm.episode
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
        if first is None:
            return False
        frame.scene, frame.at, frame.past = first.id, "", False
    elif frame.at:
        title = episode.scenes[frame.scene].title
        gm.note("notice", f"The episode has changed, so you are back at the start of “{title}”.")
        frame.at, frame.past, frame.retread = "", False, True
    return True
