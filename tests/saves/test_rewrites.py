"""Any edit under any save. Each effect in these stories has a counter of its own, and no game can meet it twice."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from runner.engine.events import Note
from runner.saves import shelf
from runner.saves.session import Session
from tests.tui.driver import session

WORDS = "attic bell crypt dowel ember ferry ghoul hinge ivy jackdaw kettle lantern moth nettle organ pew".split()  # noqa: SIM905


class Draft:
    def __init__(self, rng):
        self.rng, self.count, self.extras = rng, 0, []
        self.scenes = [self.scene() for _ in range(4)]

    def thing(self):
        self.count += 1
        return {"id": self.count, "words": " ".join(self.rng.sample(WORDS, 5))}

    def scene(self):
        return self.thing() | {"blocks": [self.thing(), self.menu(), self.thing(), self.menu(), self.thing()]}

    def menu(self):
        return [self.thing() for _ in range(3)]

    def edit(self):
        rng = self.rng
        scene = rng.choice(self.scenes)
        menus = [block for block in scene["blocks"] if isinstance(block, list)]
        among, fresh = rng.choice(
            [
                (self.scenes, self.scene),
                (scene["blocks"], self.thing),
                (scene["blocks"], self.menu),
                (self.extras, self.thing),
            ]
            + [(menu, self.thing) for menu in menus]
        )
        verb, place = rng.choice(["add", "delete", "reword", "move"]), rng.randrange(len(among) or 1)
        if verb == "add" or len(among) < 2:
            among.insert(place, fresh())
        elif verb == "delete":
            del among[place]
        elif verb == "reword" and isinstance(among[place], dict):
            among[place]["words"] += " again"
        elif verb == "move" and among is not self.scenes and (among is not scene["blocks"] or not menus):
            among.insert(0, among.pop(place))

    def text(self):
        names = [f"Room {scene['words']}" for scene in self.scenes]
        lines = ["---\ntitle: Draft\nvars: {" + ", ".join(f"n{n}: 0" for n in range(self.count + 1)) + "}"]
        lines += [
            "npcs: {"
            + ", ".join(f"x{each['id']}: {{name: {each['words']}}}" for each in self.extras)
            + "}\n---\n# Meet"
        ]
        for scene, name, after in zip(
            self.scenes, names, [*(f"go {name}" for name in names[1:]), "end victory"], strict=True
        ):
            lines.append(f"## {name}")
            for block in scene["blocks"]:
                if isinstance(block, dict):
                    lines.append(f"{block['words']}. `set n{block['id']} += 1`")
                else:
                    once = [
                        f"- `once` {each['words']} no{each['id']} `set n{each['id']} += 1` `repeat`" for each in block
                    ]
                    lines += ["\n".join([*once, "- Go on"]), "Well."]
            lines.append(f"`{after}`")
        return "\n\n".join(lines)


@settings(max_examples=120)
@given(st.randoms(use_true_random=True))
def test_spent_choices_stay_spent_and_nothing_is_applied_twice(tmp_path_factory, rng):
    draft, path = Draft(rng), tmp_path_factory.mktemp("draft") / "draft.md"
    path.write_text(draft.text())
    game = session(shelf.open_episode(path))

    def play(answers):
        for _ in range(answers):
            if game.prompt:
                counters = game.game.state.vars
                assert not any(
                    counters.get(f"n{n}") for each in game.prompt.options for n in re.findall(r"no(\d+)", each.label)
                )
                game.choose(rng.randrange(len(game.prompt.options)))
        assert max(game.game.state.vars.values()) <= 1

    play(rng.randrange(12))
    game.close()
    asked = game.prompt and {each.label.split(" no")[-1] for each in game.prompt.options}
    for _ in range(rng.randint(1, 3)):
        draft.edit()
    path.write_text(draft.text())
    game = Session.resume(game.slot.name)
    told = any(isinstance(event, Note) and "has changed" in event.text for event in game.entries[-1].events)
    assert told or not asked or asked & {each.label.split(" no")[-1] for each in game.prompt.options}
    for _ in range(rng.randrange(3)):
        if game.can_undo:
            game.undo()
    play(200)
    assert game.prompt is None
    game.close()
