"""The game as an episode's expressions see it."""

from typing import Any

from rules.characters import Character, lead, mentor
from rules.dice import Notation
from rules.protocol import Ruleset
from runner.engine.state import State
from runner.script.episode import Episode
from runner.script.world import Person


class StoryWorld:
    def __init__(self, episode: Episode, rules: Ruleset[Any], state: State[Character]) -> None:
        self.episode = episode
        self.rules = rules
        self.state = state
        self.vars = state.vars
        scooby = next(member for member in state.cast if member.role == "scooby")
        self.roles = {"slayer": lead(state.cast), "watcher": mentor(state.cast), "scooby": scooby}
        self.roles["spotlight"] = next((each for each in state.cast if each.name == state.series.spotlight), scooby)

    def member(self, who: str) -> Character | None:
        if who == "actor":
            return next(member for member in self.state.cast if member.name == self.state.actor)
        return self.roles.get(who)

    def character(self, who: str) -> Character:
        return self.member(who) or self.rules.npc(self.episode.npcs[who].block)

    def party(self) -> list[Character]:
        names = self.state.party
        return [member for member in self.state.cast if member.name in names] if names else self.state.cast

    def days_left(self) -> int:
        return max(self.episode.days - self.state.day, 0)

    def fact(self, name: str) -> int:
        match name:
            case "day":
                return self.state.day
            case "days_left":
                return self.days_left()
            case "gang":
                return len(self.state.cast)
            case "degree":
                return self.state.degree
        gloom, doom = self.rules.nerve.state(self.roles["slayer"])
        return gloom if name == "gloom" else doom

    def person(self, who: str) -> Person:
        return self.member(who) or self.episode.npcs[who].block

    def level(self, who: str, attribute: str) -> int:
        member = self.member(who)
        return self.rules.level(member, attribute) if member else self.episode.npcs[who].block.attributes[attribute]

    def seen(self, scene: str) -> int:
        return self.state.seen.get(scene, 0)

    def has(self, item: str) -> bool:
        return item in self.state.case.items

    def found(self, spell: str) -> bool:
        return spell in self.state.case.found

    def cast(self, spell: str) -> bool:
        return spell in self.state.case.cast

    def knows(self, level: int) -> bool:
        return self.state.case.knowledge >= level

    def skill(self, name: str) -> bool:
        return any(self.rules.has_skill(member, name) for member in self.party())

    def deal(self, name: str) -> bool:
        return any(self.rules.has_deal(member, name) for member in self.party())

    def roll(self, dice: Notation) -> int:
        return dice.roll(self.state.dice)

    def vary(self, count: int) -> int:
        return self.state.flavour.below(count)
