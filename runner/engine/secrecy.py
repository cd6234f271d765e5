"""A secret belongs to a member. This is the one place that decides which player, if any, may see it."""

from msgspec import structs

from rules.characters import Character
from rules.rolls import Roll
from runner.engine.events import BaseEvent, Event
from runner.engine.state import State


def addressed(events: list[Event], state: State[Character]) -> list[Event]:
    """The events for the table as it is now.

    A secret is left out unless a player has its member, and is marked `only` for that player if there are others.
    """
    shown = []
    for event in events:
        if isinstance(event, Roll) or not (event.secret or event.only):
            shown.append(event)
        elif (seat := reader(event, state)) in state.seating.seats:
            shown.append(structs.replace(event, only=seat if len(state.seating.seats) > 1 else None, secret=""))
    return shown


def reader(event: BaseEvent, state: State[Character]) -> str | None:
    """The seat that a secret is for. The first release recorded that, and not the member."""
    return next((member.seat for member in state.cast if member.name == event.secret), event.only)
