"""Prints each figure of docs/performance.md. Name some to run only those: python -m benchmarks keys"""

import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.maze import maze
from benchmarks.terminal import Terminal
from runner.engine.game import Game, Setup
from runner.saves import shelf

STAKEOUT = Path(sys.executable).with_name("stakeout")


def written(scenes: int) -> Path:
    path = shelf.home() / f"maze-{scenes}.md"
    path.write_text(maze(scenes))
    return path


def engine() -> None:
    cast, rng = shelf.open_cast(None, "slayer"), random.Random(1)
    for scenes in (200, 2000):
        story = shelf.open_episode(written(scenes))
        choices, start = 0, time.perf_counter()
        for seed in range(2000):
            game = Game.start(story, Setup(cast=cast, seed=seed))
            while game.prompt:
                game.choose(int(rng.random() * len(game.prompt.options)))
                choices += 1
        print(f"engine, {scenes} scenes: {choices / (time.perf_counter() - start):,.0f} choices a second")


def keys() -> None:
    for size in ((80, 24), (140, 40)):
        times, memory = [], 0.0
        for seed in range(4):
            with Terminal(STAKEOUT, "play", "overdue", "--seed", seed, size=size) as terminal:
                terminal.wait_for("Overdue")
                while "Title screen" not in (pressed := terminal.press("1"))[1]:
                    times.append(pressed[0] * 1000)
                memory = max(memory, terminal.peak_megabytes())
        spread = f"median {statistics.median(times):.1f} ms, 95% under {statistics.quantiles(times, n=20)[-1]:.1f} ms"
        print(f"key to repaint at {size[0]}x{size[1]}, {len(times)} keys: {spread}; {memory:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["STAKEOUT_HOME"] = home
        for benchmark in (engine, keys):
            if benchmark.__name__ in sys.argv[1:] or len(sys.argv) == 1:
                benchmark()
