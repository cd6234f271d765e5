"""Members who leave the story, die in it, or come back."""

from rules.characters import Character
from runner.engine.context import Master


def leave(gm: Master, member: Character, why: str = "away") -> bool:
    """Whether they are gone. The last of the gang always stays."""
    state = gm.state
    if gm.world.present() == [member]:
        return False
    if member.away not in (why, "dead"):
        member.away = why
        gm.note("notice", f"{member.name} {'is dead' if why == 'dead' else 'is no longer with the gang'}.")
        if why == "dead":
            gm.record(f"{member.name} died.")
    if state.actor == member.name:
        state.actor = gm.world.party()[0].name
    return True


def rejoin(gm: Master, member: Character) -> None:
    if member.away:
        member.away = ""
        gm.note("notice", f"{member.name} is back.")
        if gm.state.party and member.name not in gm.state.party:
            gm.state.party.append(member.name)
