"""The planner that research and dispatch share: each seat gives its members jobs, and then the gang sets off."""

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import Generic, Protocol, TypeVar

from rules.characters import Character
from rules.message import Message, Words
from rules.table import ADVISED, Control, Option, PromptKind
from runner.engine import acts, voting
from runner.engine.context import Context
from runner.engine.events import Prompt
from runner.engine.frame import Planning
from runner.script.acts import Move


class AnyJob(Protocol):
    @property
    def id(self) -> str: ...


F = TypeVar("F", bound=Planning)
J = TypeVar("J", bound=AnyJob)


class Command(StrEnum):
    GO = "go"
    SUGGEST = "suggest"
    SHOWDOWN = "showdown"


def member_id(member: Character) -> str:
    """The id of an option that stands for a member."""
    return f"member:{member.name}"


class Planner(ABC, Generic[F, J]):
    """One step of planning. A subclass says what the jobs are, and what comes of them."""

    def __init__(self, ctx: Context, frame: F) -> None:
        self.ctx, self.frame = ctx, frame

    @classmethod
    def play(cls, ctx: Context, frame: F) -> None:
        planner = cls(ctx, frame)
        if ctx.step.answers.get(PromptKind.PLAN) == Command.GO:
            planner._finish_turn()
        elif planner.prepare():
            planner._take_turn()

    @property
    @abstractmethod
    def plan(self) -> dict[str, J]:
        """Each member's job, by name."""

    @abstractmethod
    def prepare(self) -> bool:
        """Finds the jobs on offer, and plans for the computer's members. False if that has used up this step."""

    @abstractmethod
    def offers(self, member: Character) -> list[J]: ...
    @abstractmethod
    def label(self, member: Character, job: J) -> Words: ...
    @abstractmethod
    def job_option(self, member: Character, job: J) -> Option[Words]:
        """The job as a line in one member's list."""

    @abstractmethod
    def job_question(self, member: Character) -> Words: ...
    @abstractmethod
    def overview(self, seat: str, mine: list[Character]) -> Prompt[Words]:
        """The planner itself, for one seat."""

    @abstractmethod
    def assign(self, member: Character, job: J) -> None: ...
    @abstractmethod
    def suggest(self, members: list[Character]) -> None: ...
    @abstractmethod
    def set_off(self) -> None:
        """Pushes the frames that carry out the plan."""

    def other_action(self, id: str, seat: str, mine: list[Character]) -> None:
        """For an option that only the subclass's overview has."""
        raise KeyError(id)

    def prompt(self, seat: str, mine: list[Character], question: Words, options: list[Option[Words]]) -> Prompt[Words]:
        """Its hint says what the rest of the gang will do, for a player who is planning only their own members."""
        crews: dict[Words, list[str]] = {}
        for member in self.ctx.gang.present():
            if member not in mine:
                crews.setdefault(self.label(member, self.plan[member.name]), []).append(member.name)
        others = [Message("research.planner.crew", names=names, job=label) for label, names in crews.items()]
        hint = Message("common.spaces", parts=others) if others else ""
        return Prompt(PromptKind.PLAN, seat, self.ctx.gang.slayer.name, options, question, hint=hint)

    def member_row(self, option: Option[Words]) -> Option[Words]:
        """Turns an option that is labelled with a member's job into their row of the planner."""
        option.control, option.task = Control.MEMBER, option.label
        option.label = Message("common.row", name=option.who, text=option.task)
        return option

    def suggest_option(self) -> Option[Words]:
        label = Message("research.planner.suggest")
        return Option(label, None, Command.SUGGEST.value, tags=ADVISED, control=Control.SUGGEST)

    def showdown_option(self, advised: bool = False) -> Option[Words]:
        label, tags = Message("research.planner.showdown"), ADVISED if advised else ()
        return Option(label, None, Command.SHOWDOWN.value, tags=tags, control=Control.SHOWDOWN)

    def _next_seat(self) -> str | None:
        return self.ctx.seating.next_to_order(self.ctx.step, self.ctx.gang.present(), self.frame.ready)

    def _take_turn(self) -> None:
        ctx = self.ctx
        seat = self._next_seat() or ctx.seating.seat_for()
        mine = [member for member in ctx.gang.present() if member.seat == seat]
        id = ctx.step.ask(PromptKind.PLAN, lambda: self.overview(seat, mine))
        if member := next((member for member in mine if member_id(member) == id), None):
            self._change_job(member)
        elif id == Command.SUGGEST:
            self.suggest(mine)
            self.frame.advised.append(seat)
        elif id != Command.SHOWDOWN:
            self.other_action(id, seat, mine)
        elif voting.agrees(ctx, "showdown", seat, Message("research.planner.proposal", seat=seat)):
            acts.trigger(ctx, Move.SHOWDOWN)

    def _change_job(self, member: Character) -> None:
        jobs = {job.id: job for job in [self.plan[member.name], *self.offers(member)]}

        def prompt() -> Prompt[Words]:
            options = [self.job_option(member, job) for job in jobs.values()]
            return Prompt(PromptKind.JOB, member.seat, member.name, options, self.job_question(member))

        self.assign(member, self.ctx.step.pick(PromptKind.JOB, jobs, prompt))

    def _finish_turn(self) -> None:
        self.frame.ready.append(self._next_seat() or self.ctx.seating.seat_for())
        if self._next_seat() is None:
            self.ctx.stack.pop()
            self.set_off()
