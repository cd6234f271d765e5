"""What a lead or a trouble may ask of those who go. Every branch counts, so it is the same under every truth."""

from collections import defaultdict
from functools import lru_cache

from msgspec import Struct

from rules.message import Message, Words
from runner.engine.context import Context
from runner.script import nodes
from runner.script.acts import Act
from runner.script.episode import Episode, Scene
from runner.script.node_names import scene_of

MAX_SHOWN = 4  # traits


class Demands(Struct, frozen=True):
    attributes: tuple[str, ...]  # in the order written
    skills: tuple[str, ...]
    fight: bool


@lru_cache(maxsize=16)
def _steps(episode: Episode) -> dict[str, list[nodes.Node]]:
    """Each scene's tests, fights and ways into other scenes."""
    found: dict[str, list[nodes.Node]] = defaultdict(list)
    for name, node in episode.nodes.items():
        if isinstance(node, nodes.Check | nodes.Cast | nodes.Fight | nodes.Call | nodes.Go):
            found[scene_of(name)].append(node)
    return found


@lru_cache(maxsize=256)
def of(episode: Episode, scene: str) -> Demands:
    """It covers the scenes that this one calls or goes on to, short of the showdown."""
    steps, reached, seen = _steps(episode), [scene], {scene}
    attributes, skills, fight = list[str](), list[str](), False
    for node in (node for id in reached for node in steps.get(id, ())):
        if isinstance(node, nodes.Check):
            attributes.append(node.attribute)
            skills += [node.skill] if node.skill else []
        elif isinstance(node, nodes.Cast):
            attributes.append("magic")
        elif not isinstance(node, nodes.Call | nodes.Go):
            fight = True
        elif node.scene not in seen and (type(node) is nodes.Call or episode.scenes[node.scene].act is not Act.KILL):
            seen.add(node.scene)
            reached.append(node.scene)
    return Demands(tuple(dict.fromkeys(attributes)), tuple(dict.fromkeys(skills)), fight)


def summary(ctx: Context, scene: Scene) -> list[Words]:
    """Such as `tests Sosh, driving`, `may be a fight` and `last day`."""
    asked, parts = of(ctx.episode, scene.id), list[Words]()
    shown: list[Words] = [Message("research.demands.trait", trait=each) for each in asked.attributes]
    shown += map(skill_name, asked.skills)
    if shown:
        id = "research.demands.tests" if len(shown) <= MAX_SHOWN else "research.demands.tests_more"
        parts.append(Message(id, traits=shown[:MAX_SHOWN]))
    if asked.fight:
        parts.append(Message("research.demands.fight"))
    if scene.until and scene.until < ctx.episode.days:
        id = "research.demands.last_day" if scene.until == ctx.state.day else "research.demands.until"
        parts.append(Message(id, day=scene.until))
    return parts


def skill_name(skill: str) -> str:
    return skill.replace("_", " ")
