"""What the author's inspector shows of a running game, as plain data."""

from msgspec import Struct

from rules.characters import KNOWLEDGE
from runner.engine.game import Game
from runner.script.world import Value


class SceneListing(Struct, frozen=True):
    id: str
    title: str
    kind: str  # its tag, or else its act


class Truth(Struct, frozen=True):
    question: str  # its id
    ask: str
    answer: str  # the id of the true one
    answers: dict[str, str]  # each id and its words
    fixed: bool  # by the author, so no other can be set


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
    truths: list[Truth]
    notes_found: list[str]  # those that the gang has, and nobody's secrets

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
        truths=[
            Truth(each.id, each.ask, state.mystery.truth_of(each), each.answers, bool(each.truth))
            for each in episode.mystery.values()
        ],
        notes_found=list(dict.fromkeys(filed.id for filed in state.mystery.shared())),
        items=list(episode.items),
        spells=list(episode.spells),
        scenes=[SceneListing(scene.id, scene.title, scene.tag or scene.act) for scene in episode.scenes.values()],
    )
