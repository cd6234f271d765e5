"""Dice for the table."""

import secrets
from itertools import accumulate
from typing import Any

import click

from rules import ladder, ruleset
from rules.dice import Notation, Stream
from rules.fudge import SIGNS
from runner.cli.common import echo_json, echo_table

BAR = 30
RARE = 1e-5


def show(text: str, seed: int | None, odds: bool, as_json: bool) -> None:
    try:
        dice = Notation.parse(text.replace("−", "-"))
    except ValueError as error:
        raise click.BadParameter(f"{error} For a trait such as Good, add --rules.", param_hint="DICE") from None
    if odds:
        return (echo_json if as_json else _print_odds)(_odds(dice))
    faces = dice.throw(_stream(seed))
    result = _result(dice, sum(faces) + dice.plus)
    if as_json:
        return echo_json({"dice": faces, "modifier": dice.plus, **result})
    shown = " ".join(SIGNS[face] if dice.low < 0 else str(face) for face in faces)
    return click.echo(f"[{shown}]{f' {dice.plus:+}' * bool(dice.plus)} = {_worded(result)}")


def show_trait(text: str, rules: str, seed: int | None, odds: bool, as_json: bool) -> None:
    dice = ruleset(rules).dice
    try:
        test = dice.loose(text)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="DICE") from None
    if odds:
        rows, left = [], 1.0
        for total, chance in sorted(dice.spread(test).items()):
            if chance >= RARE:  # exploding dice have no highest total
                rows.append({"total": total, "name": dice.name(total), "chance": chance, "at_least": left})
            left -= chance
        return (echo_json if as_json else _print_odds)(rows)
    roll = dice.score(test, dice.throw(test, _stream(seed)))
    if as_json:
        return echo_json({"dice": roll.dice, "total": roll.result, "name": dice.name(roll.result)})
    working = dice.explain(roll)
    return click.echo(f"{working.level} [{' '.join(working.faces)}] = {working.result}")


def _stream(seed: int | None) -> Stream:
    return Stream(secrets.randbits(63) if seed is None else seed % 2**63)


def _result(dice: Notation, total: int) -> dict[str, Any]:
    return {"total": total, **({"name": ladder.name(total)} if (dice.count, dice.low) == (4, -1) else {})}


def _worded(result: dict[str, Any]) -> str:
    total = str(result["total"])
    return f"{result['total']} ({result['name']})" if result.get("name", total) != total else total


def _odds(dice: Notation) -> list[dict[str, Any]]:
    sides, ways = dice.high - dice.low + 1, [1]
    for _ in range(dice.count):  # each total is the sum of a window of the totals with one die fewer
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [end - start for start, end in zip(running, running[sides:], strict=False)]
    throws, at_least = sides**dice.count, list(accumulate(reversed(ways)))[::-1]
    return [
        {**_result(dice, total), "chance": count / throws, "at_least": above / throws}
        for total, (count, above) in enumerate(zip(ways, at_least, strict=True), dice.count * dice.low + dice.plus)
    ]


def _print_odds(rows: list[dict[str, Any]]) -> None:
    peak = max(row["chance"] for row in rows)
    table: list[tuple[str, ...]] = [
        (_worded(row), f"{row['chance']:7.2%}", f"{row['at_least']:8.2%}", "█" * round(BAR * row["chance"] / peak))
        for row in rows
    ]
    echo_table([("Total", " Chance", "At least", ""), *table])
