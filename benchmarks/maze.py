"""A generated branching story of any size, in which every game makes forty choices."""

import random

DEPTH = 40
WORDS = "the a fog lamp crypt bell creaks waits under behind wet cold attic rook you it and of".split()  # noqa: SIM905


def maze(scenes: int, seed: int = 1) -> str:
    rng = random.Random(seed)
    floors = [[f"room {floor} {n}" for n in range(max(min(3**floor, scenes // 37), 1))] for floor in range(DEPTH)]

    def words(count: int) -> str:
        return " ".join(rng.choices(WORDS, k=count)).capitalize()

    text = ["---\ntitle: Maze\nvars: {dread: 0, keys: 0}\n---\n# Meet"]
    for rooms, below in zip(floors, [*floors[1:], ["daylight"]], strict=True):
        for number, room in enumerate(rooms):
            plain, passed, failed = (below[(3 * number + door) % len(below)] for door in range(3))
            counter = rng.choice(["dread", "keys"])
            text += [
                f"## {room}\n\n{words(40)}.\n\n{words(20)} {{{counter}}} {words(20)}.",
                f"`if dread > {rng.randrange(4)}` {words(40)}.",
                f"- {words(5)} `set {counter} += 1` `go {plain}`\n"
                f"- `if keys > {rng.randrange(4)}` {words(5)} `go {rng.choice(below)}`\n"
                f"- {words(5)} `check luck vs Good by scooby`\n  - `pass` `go {passed}`\n  - `fail` `go {failed}`",
            ]
    return "\n\n".join([*text, "## daylight\n\nOut. `end victory`\n"])
