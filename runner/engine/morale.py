"""The Slayer's nerve, and the heart-to-hearts that restore it."""

from runner.engine.context import Master
from runner.engine.effects import moment
from runner.engine.research import jobs
from runner.engine.state import Nerve, Talk


def shake(gm: Master, frame: Nerve) -> None:
    if gm.slayer.away:
        return gm.pop()
    before = gm.rules.nerve.state(gm.slayer)
    gm.rules.nerve.shake(gm, gm.state.cast, frame.difficulty, frame.cause)
    gm.pop()
    if gm.rules.nerve.state(gm.slayer) != before:
        gm.banter(gm.slayer, "low")
    return None


def talk(gm: Master, frame: Talk) -> None:
    friend, nerve = gm.members[frame.friend], gm.rules.nerve
    names = {"name": friend.name, "slayer": gm.slayer.name}
    if friend not in nerve.comforters(gm.state.cast):
        return gm.pop()
    if not frame.begun:
        if (test := jobs.noticing_test(gm, friend)) and not gm.roll("notice", test).passed:
            gm.narrate("hearts.unnoticed", **names)
            return gm.pop()
        frame.begun = True
        if scene := gm.next_scene("talk", friend, [friend, gm.slayer]):
            return gm.stage(scene, friend, [friend, gm.slayer])
        gm.narrate("hearts.opening", **names)
        return gm.banter(friend, "talk")

    outcome = nerve.comfort(gm, gm.state.cast, friend)
    gm.pop()
    gm.narrate(f"hearts.{outcome}", **names)
    if outcome == "pass":
        gm.record(f"{friend.name} got through to {gm.slayer.name}.")
        gm.push(moment("joy", [friend]))
    elif outcome == "botch":
        gm.push(Nerve())
    return None
