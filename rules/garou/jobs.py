"""What only a Garou can do with a shift: the Umbra, the trail, meditation and rites."""

from rules import ladder
from rules.characters import lead
from rules.effects import Job, Stage, roll_or_attempt
from rules.garou import checks, harm, umbra
from rules.garou.gifts import RITES
from rules.garou.morale import Harano
from rules.garou.sheet import Sheet
from rules.garou.tribes import FORMS, title
from rules.rolls import Modifier, Test
from rules.table import NoteKind

NO_PEACE = {"town": "red_talons", "wild": "glass_walkers"}  # who regains no Gnosis where


def can_meditate(who: Sheet, place: str) -> bool:
    return who.tribe != NO_PEACE[place]


def _place(stage: Stage[Sheet]) -> str:
    """By day the caern is full of dog walkers."""
    return "caern" if stage.night else "town"


def _tracking(who: Sheet) -> Test:
    test = checks.trial(who, "tracking", ladder.SUPERB + 1)
    if senses := FORMS["lupus"].senses - FORMS[who.form].senses:
        test.modifiers += (Modifier("Lupus", senses),)
    return test


def _rite(who: Sheet) -> Test:
    return checks.trial(who, "rituals", ladder.GOOD, "rite")


def offered(stage: Stage[Sheet], who: Sheet) -> list[Job]:
    found, pack = [], stage.cast
    if stage.puzzled and not who.sought:
        where = "at the caern" if stage.night else "in town"
        found.append(
            Job("sideways", f"Step sideways {where}, and ask the spirits", umbra.test(who, pack, _place(stage)))
        )
        found.append(Job("track", "Follow the monster's scent in Lupus", _tracking(who)))
    if not stage.night and who.gnosis < who.gnosis_rating:
        place = "wild" if can_meditate(who, "wild") else "town"
        found.append(Job("meditate", f"Rest in the {place}, to regain Gnosis"))
    rites = [rite for rite in RITES if who.grade(rite) and is_needed(stage, who, rite)]
    return found + [Job(rite, f"Lead a rite: {title(rite)}", _rite(who)) for rite in rites]


def is_needed(stage: Stage[Sheet], who: Sheet, rite: str) -> bool:
    return {
        "washing": any(each.wounds for each in stage.cast),
        "long_howl": lead(stage.cast).harano > 0,
        "hanging_stone": stage.puzzled and not who.sought,
        "waking_the_caern": any(each.gnosis < each.gnosis_rating for each in stage.cast),
    }[rite]


def seek(stage: Stage[Sheet], who: Sheet, job: str) -> None:
    if job == "sideways":
        found = umbra.step(stage, who, _place(stage))
    else:
        found = roll_or_attempt(stage, "track", _tracking(who), stage.puzzled).passed
        stage.table.narrate(f"garou.track.{'found' if found else 'lost'}", name=who.name)
    who.sought = True
    if found and stage.puzzled:
        stage.learn()


def meditate(stage: Stage[Sheet], who: Sheet) -> None:
    who.gain(gnosis=1)
    stage.table.note(NoteKind.POINTS, f"{who.name} sits very still all day, and has Gnosis {who.gnosis}.")


def perform(stage: Stage[Sheet], who: Sheet, rite: str, matters: bool = True) -> bool:
    passed = roll_or_attempt(stage, "rite", _rite(who), matters).passed
    stage.table.narrate(f"garou.rites.{rite if passed else 'fails'}", name=who.name)
    who.sought |= rite == "hanging_stone"
    if not passed:
        return False
    if rite == "long_howl":
        Harano().cheer(stage.table, lead(stage.cast))
    elif rite == "hanging_stone" and stage.puzzled:
        stage.learn()
    for member in stage.cast:
        if rite == "washing":
            harm.heal(member, aggravated=True)
        member.gain(gnosis=rite == "waking_the_caern")
    return True
