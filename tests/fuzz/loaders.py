"""What is fuzzed. Each loader has `seeds`, a `mutate`, and a `feed` that raises on anything but a clean refusal."""

import json
import random
import re
import zlib
from contextlib import closing, suppress

import msgspec

from runner.engine.events import BadAnswer
from runner.engine.game import Game, Setup
from runner.saves import catalogue, slots, storage
from runner.saves.folder import Refused
from runner.saves.session import Session
from runner.script.compile import compiler
from runner.script.world import StoryFault
from tests.harness import overdue, stock_cast

FRONT = """---
title: T
monster: imp
days: 2
vars: {n: 1, on: false, word: "x"}
npcs:
  imp: {like: vampire, buff: Good, shielded: not cast(ward), weakened: n, weak_spot: {name: eye, needs: has(bell)}}
items: {bell: {name: a bell, tags: [holy]}}
spells: {ward: {importance: major, helpers: 1, needs: on}}
---
# Meet
## Start
"""
STORIES = [
    "*Hi* {slayer}, {on: {~a|b}|{n * 2}} {actor.They} &amp;\n\n- `once` A `ask word` `repeat`\n- `if n` On `go start`",
    '`set n += roll("2d6") / n`\n\n- `when n > 3` A\n- `else` `call two`\n\n`go two`\n## Two\n1. `chance 2` > B',
    "- `for watcher` Try `check brains vs Good bonus 1`\n  - `pass` `give bell` `teach ward`\n  - `fail` `kill scooby`",
    "`fight imp, thug x(n) for 2 rounds helped by thug`\n- `won` `turn thug`\n- `else` `leave slayer` `gloom`",
    "<!-- c -->\n```\nmap\n```\n# Research\n## A `clue`\n`learn warmer`\n## B `dawn 1` `if on`\n"
    "`only slayer` Hm `showdown`\n# Kill\n## C",
    "`showdown`\n# Kill\n## Last\n`cast ward by best`\n- `pass` `id x` `end pyrrhic`\n- `fail` `retreat`",
]
ODD_VALUES = [None, -1, 0, 1, 7, 99, 10**9, 10**30, 1.5, "", "x", "\x1b[2J", [], {}, [[]], ["x"], {"x": 1}, True, False]


def answer(game, rng):
    """`game` is a Game or a Session."""
    if options := game.prompt.options:
        game.choose(rng.randrange(len(options)))
    else:
        game.write("0")


class Episodes:
    def __init__(self):
        self.path = catalogue.home() / "fuzzed.md"
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.seeds = [f"{FRONT}{story}\n\n`end victory`\n".encode() for story in STORIES]
        self.pieces = re.findall(rb"`[^`\n]+`|\w+|\W", b"".join(self.seeds) + b"\x1b\xff-1 0 1000000000 &#27;")

    def mutate(self, data, rng):
        """Swaps a word, mark, instruction or line for another, or for nothing."""
        pattern = rng.choice([rb"\w+|\W|$", rb"`[^`\n]+`|$", rb".*\n|$"])
        start, end = rng.choice(list(re.finditer(pattern, data))).span()
        new = rng.choice([b"", rng.choice(self.pieces), rng.choice(re.findall(pattern, rng.choice(self.seeds)))])
        return data[:start] + new + data[rng.choice([start, end]) :]

    def feed(self, data):
        """Whether it was accepted."""
        self.path.write_bytes(data)
        episode, faults = compiler.load(self.path)
        assert episode or any(fault.severity == "error" for fault in faults)
        assert "\x1b" not in "".join(map(str, faults))
        if episode is None:
            return False
        rng = random.Random(data)
        with suppress(StoryFault):
            game = Game.start(episode, Setup(cast=stock_cast(), seed=1, board_odds=False))
            for _ in range(8):
                game.view()
                if game.prompt:
                    answer(game, rng)
        return True


class Saves:
    """An input is a slot's file, with its history's states in place of their checksums, and then the journal."""

    def __init__(self, forged=0.5):
        """`forged` is the share of inputs whose checksums are made to match."""
        self.forged = forged
        rng, self.seeds = random.Random(1), {}
        with closing(Session.start(overdue(), Setup(cast=stock_cast(), seed=3), "fuzzed")) as session:
            self.path, self.journal = session.slot.path, session.slot.path.with_suffix(".journal")
            while session.prompt:
                slot = json.loads(self.path.read_bytes())
                slot["game"]["1"]["history"] = [json.loads(session.before())] if session.can_undo else []
                entries = list(storage.decode_lines(self.journal.read_bytes()))[-2:]
                lines = map(msgspec.json.encode, [slot, *entries])
                self.seeds.setdefault((session.prompt.kind, session.game.state.phase), b"\n".join(lines))
                answer(session, rng)
        self.seeds = list(self.seeds.values())

    def mutate(self, data, rng):
        lines = data.split(b"\n")
        row = rng.choice([0, 0, rng.randrange(len(lines))])
        with suppress(ValueError):
            lines[row] = json.dumps(_mangled(json.loads(lines[row]), rng), separators=(",", ":")).encode()
        return b"\n".join(lines)

    def feed(self, data):
        rng = random.Random(data)
        slot, _, journal = data.partition(b"\n")
        with suppress(ValueError, LookupError, TypeError):
            slot = self._stored(json.loads(slot), forged=rng.random() < self.forged)
        self.path.write_bytes(slot)
        self.journal.write_bytes(journal)
        slots.summary("fuzzed").when()
        try:
            session = Session.resume("fuzzed")
        except Refused:
            return False
        with closing(session), suppress(Refused, BadAnswer, StoryFault):
            session.game.view(), session.log()
            if rng.random() < 0.3:
                session.undo()
            if session.prompt:
                answer(session, rng)
            session.game.view()
        return True

    def _stored(self, slot, forged):
        """Writes its history, and returns its own file. A forger would leave a checksum that matches."""
        record = slot["game"]["1"]
        if forged:
            record["checksum"] = zlib.crc32(msgspec.json.encode(record["state"]))
        states = {zlib.crc32(msgspec.json.encode(state)): state for state in record["history"]}
        for checksum, state in states.items():
            file = self.path.with_suffix(".history") / f"{checksum}.json"
            storage.write_new(file, msgspec.json.encode({"game": {"1": {"state": state}}}))
        record["history"] = list(states)
        return msgspec.json.encode(slot)


def _mangled(whole, rng):
    """With one value, at any depth, dropped or replaced."""
    places, holders = [], [whole]
    for holder in holders:
        if isinstance(holder, dict | list):
            for place in holder if isinstance(holder, dict) else range(len(holder)):
                places.append((holder, place))
                holders.append(holder[place])
    if places:
        holder, place = rng.choice(places)
        alike = [each for each in holders if type(each) is type(holder[place])]
        if rng.random() < 0.15:
            del holder[place]
        else:
            holder[place] = json.loads(json.dumps(rng.choice(rng.choice([ODD_VALUES, alike]))))
    return whole
