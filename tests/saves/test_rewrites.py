"""Any edit under any save. Each effect in these stories has a counter of its own, and no game can meet it twice.

Choices are worded much alike, so that one is easily taken for another.
"""

import random

import pytest

from runner.engine.game import Game, Setup
from tests.harness import episode, stock_cast

WORDS = "attic bell crypt dowel ember ferry ghoul hinge ivy jackdaw kettle lantern moth nettle organ pew".split()  # noqa: SIM905
THINGS = [f"{first} {second}" for first in WORDS for second in WORDS]


class Draft:
    def __init__(self, rng):
        self.rng, self.things = rng, rng.sample(THINGS, 200)
        self.made = []
        self.acts = {"Meet": [self.scene(), self.scene()], "Research": [], "Kill": [self.scene(), self.scene()]}

    def thing(self):
        self.made.append({"id": len(self.made), "words": f"Ask about the {self.things.pop()}"})
        return self.made[-1]

    def scene(self):
        fight = ["`fight thug for 2 rounds`"] if self.rng.random() < 0.3 else []
        blocks = [self.thing(), self.menu(), *fight, self.thing(), self.menu(), self.thing()]
        return {"words": f"{self.things.pop()} {self.things.pop()}", "blocks": blocks}

    def menu(self):
        return [self.thing() for _ in range(3)]

    def edit(self):
        rng = self.rng
        scenes = rng.choice([scenes for scenes in self.acts.values() if scenes])
        blocks = rng.choice(scenes)["blocks"]
        menus = [(block, self.thing) for block in blocks if isinstance(block, list)]
        among, fresh = rng.choice([(scenes, self.scene), (blocks, self.thing), (blocks, self.menu), *menus])
        verb, place = rng.choice(["add", "delete", "reword", "reword", "move", "cut an act"]), rng.randrange(len(among))
        if verb == "cut an act":
            self.acts.pop(rng.choice(["Research", "Kill"]), None)
        elif verb == "add" or len(among) < 2:
            among.insert(place, fresh())
        elif verb == "delete":
            del among[place]
        elif verb == "reword" and isinstance(among[place], dict):
            words = among[place]["words"].replace("Ask about", rng.choice(["Ask after", "Mention"]))
            among[place]["words"] = rng.choice([f"The {words}", self.things.pop()]) if among is scenes else words
        elif verb == "move" and among is not scenes:
            among.insert(rng.randrange(len(among)), among.pop(place))

    def episode(self):
        lines = [
            "---\ntitle: Draft\ndays: 1\nvars: {" + ", ".join(f"n{each['id']}: 0" for each in self.made) + "}\n---"
        ]
        for act, scenes in self.acts.items():
            last = "`end victory`" if act == "Kill" or "Kill" not in self.acts else ""
            lines += [f"# {act}", *([f"## Too late `deadline`\n{last}"] if act == "Research" else [])]
            for scene, following in zip(scenes, [*scenes[1:], None], strict=False):
                lines += [f"## {scene['words']}", *map(self.block, scene["blocks"])]
                lines.append(f"`go {following['words']}`" if following else last)
        return episode("\n\n".join(lines))

    def block(self, block):
        if isinstance(block, list):
            once = [f"- `once` {each['words']} `set n{each['id']} += 1` `repeat`" for each in block]
            return "\n".join([*once, "- Go on", "", "Well."])
        return block if isinstance(block, str) else f"{block['words']}. `set n{block['id']} += 1`"


@pytest.mark.parametrize("seed", range(150))
def test_the_game_finishes_nothing_unspent_is_spent_and_nothing_happens_twice(seed):
    rng = random.Random(seed)
    draft = Draft(rng)
    game = Game.start(draft.episode(), Setup(cast=stock_cast(), seed=seed, board_odds=False))

    def play(answers):
        for _ in range(answers):
            if prompt := game.prompt:
                game.choose(rng.randrange(len(prompt.options)) if prompt.kind == "choice" else 0)

    for _ in range(2):
        play(rng.randrange(16))
        for _ in range(rng.randint(1, 4)):
            draft.edit()
        game = Game.load(draft.episode(), "slayer", game.snapshot())
        counters = {each["words"].lower(): game.state.story.vars[f"n{each['id']}"] for each in draft.made}
        for choice in game.episode.choices.values():
            assert (choice.name in game.state.story.spent) == bool(counters.get(choice.wording)), choice.name
    play(300)
    assert game.prompt is None
    assert max(count for name, count in game.state.story.vars.items() if name != "victims") <= 1
