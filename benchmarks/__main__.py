"""Prints each figure of docs/performance.md. Name some to run only those: python -m benchmarks keys start"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.hostile import hostile
from benchmarks.maze import maze
from benchmarks.terminal import Terminal
from benchmarks.whodunit import whodunit
from rules import RULESETS
from runner.engine.game import Setup
from runner.saves import catalogue
from runner.saves.folder import home
from runner.saves.session import Session
from runner.saves.watch import Watch
from runner.script.limits import MAX_BYTES

STAKEOUT = Path(sys.executable).with_name("stakeout")
ROUNDS = 5  # the best is kept, as other work on the machine only ever adds time
SCENES = (200, 2000, 4800)  # the last is near the limit on size
ENDLESS = "---\ntitle: Endless\n---\n# Meet\n## Round\n{}\n\n- Again `go round`\n- Stop `end victory`\n"


def written(name: str, text: str) -> Path:
    (path := home() / name).parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def run(*arguments: object) -> tuple[str, float, float]:
    """What the command prints, its seconds, and its peak megabytes."""
    start = time.perf_counter()
    with subprocess.Popen([STAKEOUT, *map(str, arguments)], stdout=subprocess.PIPE, text=True) as process:
        said = process.stdout.read()
        _, _, usage = os.wait4(process.pid, 0)
    return said, time.perf_counter() - start, usage.ru_maxrss / 1024


def rate(counted: str, *arguments: object, rounds: int = 3) -> float:
    reports = (json.loads(run("playtest", "--json", *arguments)[0]) for _ in range(rounds))
    return max(report[counted] / report["seconds"] for report in reports)


def check() -> None:
    for scenes in SCENES:
        path = written("maze.md", maze(scenes))
        _, seconds, peak = min((run("check", path) for _ in range(ROUNDS)), key=lambda r: r[1])
        print(f"check, {scenes:,} scenes, {path.stat().st_size / 1e6:.1f} MB: {seconds:.2f} s, {peak:.0f} MB")


def mystery() -> None:
    path = written("whodunit.md", text := whodunit())
    said, seconds, peak = min((run("check", path) for _ in range(ROUNDS)), key=lambda r: r[1])
    assert "error[" not in said and "warning[" not in said, said
    print(f"check, six questions of six answers, {text.count('`note ')} notes: {seconds:.2f} s, {peak:.0f} MB")


def limits() -> None:
    """With a quarter of the size beside each, to show how the time grows."""
    for (what, quarter), (_, whole) in zip(hostile(MAX_BYTES // 4), hostile(MAX_BYTES), strict=True):
        (_, less, _), (said, seconds, peak) = (run("check", written("hostile.md", text)) for text in (quarter, whole))
        verdict = "refused" if "error[" in said else "sound"
        print(f"check, full of {what}: {verdict} in {seconds:.1f} s, {seconds / less:.1f}x a quarter's; {peak:.0f} MB")


def playtest() -> None:
    for scenes in SCENES:
        options = (written("maze.md", maze(scenes)), "--bot", "random", "--runs", 6000)
        one, two = (rate("choices", *options, "--jobs", jobs) for jobs in (1, 2))
        print(f"playtest, {scenes:,} scenes: {one:,.0f} choices a second on one job, and {two / one:.2f}x on two")


def memory() -> None:
    """It goes first, as a child's peak starts from its parent's size."""
    path = written("maze.md", maze(200))
    few, many = (run("playtest", path, "--bot", "random", "--runs", runs, "--jobs", 1)[2] for runs in (1000, 100000))
    print(f"playtest memory: {few:.0f} MB for 1,000 runs, and {many:.0f} MB for 100,000")


def games() -> None:
    for rules in RULESETS:
        options = ("--bot", "careful", "--runs", 100, "--jobs", 1, "--rules", rules)
        rates = [rate("runs", each.id, *options, rounds=1) for each in catalogue.listings()]
        print(
            f"full games a second, {rules}: {min(rates):.0f} to {max(rates):.0f}, median {statistics.median(rates):.0f}"
        )


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.1f} ms, 95% under {statistics.quantiles(times, n=20)[-1]:.1f} ms"


def keys() -> None:
    for size in ((80, 24), (140, 40)):
        times, memory = [], 0.0
        for seed, episode in enumerate(("overdue", "overdue", "last-orders", "the-honesty-box")):
            with Terminal(STAKEOUT, "play", episode, "--seed", seed, size=size) as terminal:
                terminal.wait_for("Quit")
                while "Title screen" not in (pressed := terminal.press("1"))[1]:
                    times.append(pressed[0] * 1000)
                memory = max(memory, terminal.peak_megabytes())
        print(f"key to repaint at {size[0]}x{size[1]}, {len(times)} keys: {spread(times)}; {memory:.0f} MB")
    story = catalogue.open_episode(written("endless.md", ENDLESS.format("The fog is {~thick|thin|rising|back}. " * 20)))
    for answers in (10, 2000):
        session = Session.start(story, Setup(cast=catalogue.open_cast(None, "slayer")))
        for _ in range(answers):
            session.choose(0)
        session.close()
        with Terminal(STAKEOUT, "resume", session.slot.name) as terminal:
            terminal.wait_for("Again")
            print(
                f"key to repaint from answer {answers:,}: {spread([terminal.press('1')[0] * 1000 for _ in range(60)])}"
            )


def start() -> None:
    text, cast = catalogue.find("last-orders").read_text(), catalogue.open_cast(None, "slayer")
    for number in range(200):
        story = catalogue.open_episode(written(f"episodes/copy-{number}.md", text))
        session = Session.start(story, Setup(cast=cast))
        for _ in range(30):
            if session.prompt:
                session.choose(0)
        session.close()
    starts = {
        "a bare Textual app": ((sys.executable, Path(__file__).with_name("bare.py")), "Ready"),
        "the title screen": ((STAKEOUT,), "Monster of the week"),
        "resume": ((STAKEOUT, "resume", session.slot.name), "Quit"),
        "a new game": ((STAKEOUT, "play", "last-orders"), "Quit"),
    }
    best = dict.fromkeys(starts, 99.0)
    for _ in range(2 * ROUNDS):
        for name, (command, text) in starts.items():
            with Terminal(*command) as terminal:
                best[name] = min(best[name], terminal.wait_for(text))
    for name, seconds in best.items():
        print(f"start to {name}: {seconds * 1000:.0f} ms, {seconds / best['a bare Textual app']:.2f}x")


def watch() -> None:
    path = written("maze.md", text := maze(150))
    session = Session.start(story := catalogue.open_episode(path), Setup(cast=catalogue.open_cast(None, "slayer")))
    session.choose(0)
    watcher, times = Watch(session), []
    for edit in range(1, 1 + 2 * ROUNDS):
        path.write_text(text + "Dawn. " * edit)
        began = time.perf_counter()
        assert watcher.poll()
        times.append(time.perf_counter() - began)
    print(f"--watch reload of {story.words:,} words: {min(times) * 1000:.0f} ms")


if __name__ == "__main__":
    for benchmark in (memory, check, mystery, limits, playtest, games, keys, start, watch):
        if benchmark.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as folder:
                os.environ["STAKEOUT_HOME"] = folder
                benchmark()
