"""From format 1, in which the state was one flat record and a job was a string such as `lead:the_pub`."""

import re
from typing import Any

from runner.saves.migrations import format_1_combat

Record = dict[str, Any]

FRAME_NAMES = {
    "cue": "duescenes",
    "moment": "applyeffects",
    "nerve": "moraletest",
    "vigil": "stayawake",
    "errand": "followlead",
    "talk": "hearttoheart",
    "briefing": "turn",
    "sortie": "sitevisit",
}
CONTROLS = {  # by the kind of prompt, and the option's id
    "who": {"nobody": "cancel"},
    "plan": {"suggest": "suggest", "showdown": "showdown"},
    "fight": {"run": "run", "special": "spend", "pace:out": "play_out", "pace:rounds": "pace", "pace:orders": "pace"},
}
ACT_NUMBERS = {"Act One": 1, "Act Two": 2, "Act Three": 3}


def characters(rules: str, old: list[Record]) -> list[Record]:
    """Those that are stored outside a state, in a journal's opening or a walkthrough, change as a state's do."""
    format_1_combat.upgrade({"rules": rules, "cast": old})
    return old


def journal_entry(old: Record) -> Record:
    for event in old["events"]:
        if event["type"] == "act":
            event["act_number"] = ACT_NUMBERS.get(event["title"], 0)
        elif event["type"] == "blow" and (label := re.match(r"Rounds? [0-9–]+\. ", event["text"])):
            event["round_label"] = label[0]
    if setup := old.get("opening"):
        setup["cast"] = characters(setup["rules"], setup["cast"])
    return old


def state(old: Record) -> Record:
    format_1_combat.upgrade(old)
    for frame in old.get("stack", ()):
        if frame.pop("astray", False):  # in the first release: its `skip` lasts until a scene that is new
            old |= {"skip": dict.fromkeys(frame.pop("skip", ()), 1), "retraced": list(old.get("seen", ()))}
    case, jobs = old["case"], old.pop("jobs", {})
    roster = {name: _posting(job) for name, job in jobs.pop("dispatch", {}).items()}
    plans = {phase: {name: _job(job) for name, job in plan.items()} for phase, plan in jobs.items()}
    parts = {
        "phase": old.pop("act", "opening"),
        "options": {"dice": old.pop("dice_mode", "auto"), **_take(old, "may_undo", "ease", "board_odds")},
        "seating": _take(old, "seats", "voting", "rotation"),
        "narration": _take(old, "flavour", "tips", "lines"),
        "step": _step(old),
        "stack": list(map(_frame, old.pop("stack", []))),
        "story": _take(old, "vars", "seen", "spent", "actor", "party", "degree", "confided", "skip", "retraced"),
        "research": {"plans": plans, **_take(case, "recalled", "shelves_bare", "database_bare", "night_lost")},
        "dispatch": {"roster": roster, **_take(old, "standings")},
        "combat": _take(old, "foes", "allies") | _take(case, "shots", "wounds"),
    }
    return old | parts


def _take(record: Record, *names: str) -> Record:
    return {name: record.pop(name) for name in names if name in record}


def _job(id: str) -> Record:
    kind, _, target = id.partition(":")
    return {"kind": kind, "target": target}


def _posting(id: str) -> Record:
    duty, _, site = id.partition(":")
    return {"duty": duty, "site": site}


def _frame(frame: Record) -> Record:
    match frame["type"]:
        case "shift" | "briefing" as kind:
            convert = _job if kind == "shift" else _posting
            frame["offers"] = {name: list(map(convert, jobs)) for name, jobs in frame.get("offers", {}).items()}
        case "reading":
            frame["job"] = _job(frame["job"])
        case "errand":
            frame["scene"] = _job(frame.pop("job"))["target"]
        case "moment":
            frame["moment"] = frame.pop("name")
        case "interlude":
            frame["part"] = frame.pop("step", "close")
    return frame | {"type": FRAME_NAMES.get(frame["type"], frame["type"])}


def _step(old: Record) -> Record:
    answers = {"fight" if name == "huddle" else name: answer for name, answer in old.pop("picks", {}).items()}
    step = {"turn": answers.pop("turn", ""), "answers": answers, **_take(old, "rolls", "prompt", "asking")}
    if not (prompt := step.get("prompt")):
        return step
    for option in prompt["options"]:
        option["quotes_odds"] = "%" in option.get("detail", "")
        option["control"] = CONTROLS.get(prompt["kind"], {}).get(option["id"])
        if prompt["kind"] in ("plan", "fight") and option["id"].startswith("member:"):
            option["control"] = "member"
            option["task"] = option["label"].removeprefix(f"{option['who']}: ") if prompt["kind"] == "plan" else ""
    if test := old.pop("pending", None):
        step |= {"test": test, "asking": f"dice {step['asking']}"}
    elif prompt["kind"] == "dice":
        step["percentile_dice"] = int(prompt["expects"].partition("d")[0])
    elif prompt["kind"] == "choice" and not prompt.get("voting"):
        step["asking"] = "menu"
    elif prompt["kind"] == "fight":
        step["asking"] = "fight"
    return step
