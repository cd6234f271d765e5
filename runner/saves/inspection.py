"""What the author's inspector shows of a running game, as plain data."""

from msgspec import Struct

from rules.characters import KNOWLEDGE
from runner.engine.game import Game
from runner.script.world import Value


class SceneListing(Struct, frozen=True):
    id: str
    title: str
    kind: str  # its tag, or else its act


class Inspection(Struct, frozen=True, kw_only=True):
    where: str
    variables: dict[str, Value]
    day: int
    actor: str
    gloom: int
    degree: int
    knowledge: str
    items_held: list[str]
    spells_found: list[str]
    scenes_seen: list[str]

    # All that the episode has, to choose from.
    items: list[str]
    spells: list[str]
    scenes: list[SceneListing]


def inspect(game: Game) -> Inspection:
    state, episode = game.state, game.episode
    return Inspection(
        where=game.where(),
        variables=dict(state.story.vars),
        day=state.day,
        actor=state.story.actor,
        gloom=game.morale()[0],
        degree=state.story.degree,
        knowledge=KNOWLEDGE[state.case.knowledge],
        items_held=list(state.case.items),
        spells_found=list(state.case.found),
        scenes_seen=list(state.story.seen),
        items=list(episode.items),
        spells=list(episode.spells),
        scenes=[SceneListing(scene.id, scene.title, scene.tag or scene.act) for scene in episode.scenes.values()],
    )
