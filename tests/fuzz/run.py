"""Coverage-guided fuzzing: python -m tests.fuzz.run episodes|saves FOLDER [libFuzzer's options]"""

import os
import random
import sys
import traceback
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["runner"]):
    from tests.fuzz.loaders import Episodes, Saves

name, folder, *options = sys.argv[1:]
os.environ["STAKEOUT_HOME"] = str(Path(folder, "home"))
loader = {"episodes": Episodes, "saves": Saves}[name]()
(corpus := Path(folder, "corpus")).mkdir(exist_ok=True)
for number, seed in enumerate(loader.seeds):
    (corpus / f"seed-{number}").write_bytes(seed)


def feed(data):
    """Keeps the first input that fails at each line, with its traceback, and goes on."""
    try:
        loader.feed(data)
    except Exception as error:
        at = traceback.extract_tb(error.__traceback__)[-1]
        kept = Path(folder, f"{type(error).__name__}-{Path(at.filename).stem}-{at.lineno}.input")
        if not kept.exists():
            kept.write_bytes(data)
            kept.with_suffix(".log").write_text(traceback.format_exc(), encoding="utf-8")


def mutate(data, size, seed):
    rng = random.Random(seed)
    return atheris.Mutate(data, size) if rng.random() < 0.3 else loader.mutate(data, rng)[:size]


atheris.Setup([name, str(corpus), f"-artifact_prefix={folder}/", *options], feed, custom_mutator=mutate)
atheris.Fuzz()
