"""Random mysteries, and a brute force that plays every game of one under every truth, without the compiler."""

import random
from itertools import product

QUESTIONS = {"who": ("a", "b", "c"), "how": ("x", "y")}
ANSWERS = [answer for answers in QUESTIONS.values() for answer in answers]
DEALS = list(product(*QUESTIONS.values()))  # in the order of their numbers
FRONT = """---
title: T
days: 1
mystery:
  who: {ask: Who, answers: {a: A, b: B, c: C}}
  how: {ask: How, answers: {x: X, y: Y}}
vars: {tall: false, wet: false, count: 0}
---
"""
# Conditions that a game, as a dict, answers by their own text.
STORED = ("tall", "wet", "has(sword)", "noted(n0)", "noted(n1)", "seen(one)", "seen(aside)", "named(a)")


class RandomMystery:
    """A step is a tuple that opens with its kind. A condition is its text, and a function of the game and the deal."""

    def __init__(self, seed):
        self.rng, self.notes = random.Random(seed), []
        self.scenes = {"aside": self.block(1, calls=False)}
        self.scenes |= {name: self.block(2) for name in ("start", "dawn", "one", "two")}
        self.scenes["last"] = [self.note("n0"), self.note("n1"), *self.block(1)]
        self.guard = self.condition(1)  # of the second lead
        # As an author would, it takes the conclusion from each unfair note; but every other mystery has one left.
        unfair = sorted(
            {number for deal in DEALS for number in self.brute_force(deal)[0] if self.notes[number] in deal}
        )
        self.unfair = self.rng.sample(unfair, min(seed % 2, len(unfair)))
        self.notes = [None if n in unfair and n not in self.unfair else each for n, each in enumerate(self.notes)]

    def condition(self, depth=2):
        rng = self.rng
        kind = rng.choice(["fact", "fact", "stored", "stored", "other", *(["and", "or", "not"] if depth else [])])
        if kind == "fact":
            answer = rng.choice(ANSWERS)
            return f"fact({answer})", lambda game, deal: answer in deal
        if kind == "stored":
            name = rng.choice(STORED)
            return name, lambda game, deal: name in game
        if kind == "other":
            solved = "solved(who)", lambda game, deal: f"named({deal[0]})" in game
            return rng.choice([solved, ("count == 2", lambda game, deal: game.get("count") == 2)])
        (left, holds), (right, also) = self.condition(depth - 1), self.condition(depth - 1)
        if kind == "not":
            return f"not ({left})", lambda *both: not holds(*both)
        return f"({left} {kind} {right})", lambda *both: (all if kind == "and" else any)((holds(*both), also(*both)))

    def note(self, id=None):
        self.notes.append(self.rng.choice(ANSWERS))  # what it is against
        return "note", id or f"n{self.rng.randrange(3)}", len(self.notes) - 1

    def block(self, depth, calls=True):
        return [self.step(depth, calls) for _ in range(self.rng.randint(1, 3))]

    def step(self, depth, calls):
        rng = self.rng
        kinds = ["note", "set", "set", "flag", "count", "item", rng.choice(["theory", "call" if calls else "count"])]
        match kind := rng.choice(kinds + (["when"] * 6 + ["menu", "check"] if depth else [])):
            case "note":
                return self.note()
            case "set":
                return kind, rng.choice(["tall", "wet"]), self.condition(1)
            case "flag":
                return "set", rng.choice(["tall", "wet"]), ("true", lambda *_: True)
            case "item":
                return rng.choice(["give", "give", "take"]), "sword"
            case "when" | "menu" | "check":
                return kind, self.condition(), self.block(depth - 1, calls), self.block(depth - 1, calls)
        return (kind,)

    def text(self):
        headings = {
            "start": "# Meet\n## Start",
            "aside": "## Aside",
            "dawn": "# Research\n## Dawn `dawn 1`",
            "one": "## One `lead`",
            "two": f"## Two `lead` `if {self.guard[0]}`",
            "last": "# Kill\n## Last",
        }
        scenes = (f"{heading}\n{_written(self.scenes[name], self.notes)}" for name, heading in headings.items())
        return FRONT + "\n\n".join(scenes) + "\n\n`end victory`\n"

    def brute_force(self, deal):
        """The notes that can appear, by number; and for each question, the answers ruled out before its theory."""
        self.deal, self.read, self.out = deal, set(), set()
        morning = self.play("dawn", self.play("start", [{}]))
        games = list(morning)
        for order in (("one", "two"), ("two", "one")):
            going = morning
            for lead in order:
                going = self.play(lead, [game for game in going if lead == "one" or self.guard[1](game, deal)])
                games += going
        self.play("last", self.run([("theory",)], games))
        return self.read, self.out

    def play(self, scene, games):
        return self.run(self.scenes[scene], [game | {f"seen({scene})": True} for game in games])

    def run(self, block, games):
        for step in block:
            after = [each for game in games for each in self.after(step, game)]
            games = list({frozenset(game.items()): game for game in after}.values())
        return games

    def after(self, step, game):
        def having(name, value):
            return [game | {name: True} if value else {key: each for key, each in game.items() if key != name}]

        match step:
            case "note", id, number:
                self.read.add(number)
                against = self.notes[number]
                if not (against in QUESTIONS["who"] and "asked" in game) and "seen(last)" not in game:
                    self.out.add(against)
                return having(f"noted({id})", True)
            case "set", name, (_, holds):
                return having(name, holds(game, self.deal))
            case ("give" | "take") as verb, _:
                return having("has(sword)", verb == "give")
            case "when", (_, holds), yes, no:
                return self.run(yes if holds(game, self.deal) else no, [game])
            case kind, (_, holds), first, second:
                offered = kind == "check" or holds(game, self.deal)
                return self.run(first, [game] if offered else []) + self.run(second, [game])
            case ("count",):
                return [game | {"count": game.get("count", 0) + 1}]
            case ("call",):
                return self.play("aside", [game])
        return [game] if "asked" in game else [game | {"asked": True, f"named({each})": True} for each in "abc"]


def _written(block, notes, indent=""):
    lines = []
    for step in block:
        match step:
            case "note", id, number:
                against = f" against {notes[number]}" if notes[number] else ""
                lines.append(f"{indent}`note {id}{against} because {number}` Evidence.")
            case "set", name, (text, _):
                lines.append(f"{indent}`set {name} = not not ({text})`")
            case verb, item:
                lines.append(f"{indent}`{verb} {item}`")
            case kind, (text, _), *arms:
                lines.append(indent + ("`check luck vs Fair`" if kind == "check" else "Then."))
                labels = {
                    "when": (f"`when {text}`", "`else`"),
                    "menu": (f"`if {text}`", ""),
                    "check": ("`pass`", "`fail`"),
                }
                for label, arm in zip(labels[kind], arms, strict=True):
                    lines += [f"{indent}- {label} On.".replace("-  ", "- "), _written(arm, notes, indent + "  ")]
            case (kind,):
                lines.append(
                    indent + {"count": "`set count += 1`", "call": "`call aside`", "theory": "`theory who`"}[kind]
                )
    return "\n\n".join(lines)
