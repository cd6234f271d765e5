import os
import random
import sys

import pytest

from runner.saves import slots
from runner.saves.folder import Refused
from runner.saves.session import Session
from runner.saves.storage import read_safely
from tests.fuzz.loaders import Episodes, Saves


def share_accepted(loader, count):
    rng = random.Random(1)
    assert all(map(loader.feed, loader.seeds))
    return sum(loader.feed(loader.mutate(rng.choice(loader.seeds), rng)) for _ in range(count)) / count


def test_a_mutated_episode_plays_or_is_cleanly_refused():
    assert 0.1 < share_accepted(Episodes(), 250) < 0.9


def test_a_damaged_save_plays_or_is_cleanly_refused():
    assert 0.1 < share_accepted(Saves(forged=0), 100) < 0.9


def test_a_forged_save_plays_or_is_cleanly_refused():
    assert 0.1 < share_accepted(Saves(forged=1), 300) < 0.9


@pytest.mark.parametrize("split", [b"\xc2\xc2\x9b\x9b", b"\\u00\x7f1b", rb"\u00\u001b1b"])
def test_taking_out_one_escape_code_does_not_make_another(split, tmp_path):
    (tmp_path / "save").write_bytes(b"a" + split + b"z")
    assert read_safely(tmp_path / "save") == b"a?z"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such pipes")
@pytest.mark.parametrize("suffix", [".json", ".journal"])
def test_a_pipe_in_place_of_a_save_is_refused(suffix):
    path = Saves().path.with_suffix(suffix)
    path.unlink()
    os.mkfifo(path)
    assert bool(slots.summary("fuzzed").problem) == (suffix == ".json")
    with pytest.raises(Refused, match="ordinary file"):
        Session.resume("fuzzed")
