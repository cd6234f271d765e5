"""`stakeout roll`."""

import secrets
from itertools import accumulate
from typing import Any

import click

from rules import ladder, ruleset
from rules.dice import Notation, Stream
from rules.fudge import SIGNS
from rules.rolls import Dice
from runner.cli.options import RULESET, json_option
from runner.cli.output import echo_json, echo_table

BAR = 30  # the width of the likeliest total's bar
RARE = 1e-5  # rarer totals are left out, because exploding dice have no highest total

Record = dict[str, Any]  # what --json prints


@click.command()
@click.argument("dice", nargs=-1, required=True)
@click.option("--seed", type=int, help="Fix the dice.")
@click.option("--odds", is_flag=True, help="Show the exact chance of each total, and roll nothing.")
@click.option("--rules", type=RULESET, help="Roll as this game does.")
@json_option
def roll(dice: tuple[str, ...], seed: int | None, odds: bool, rules: str | None, as_json: bool) -> None:
    """Roll DICE for the table: 4dF+1, 2d6, or with --rules a trait such as Good or 3D+1.

    \b
    stakeout roll 4dF+1 --odds
    stakeout roll --rules d6 3D+1
    """
    text, stream = " ".join(dice), Stream(secrets.randbits(63) if seed is None else seed % 2**63)
    try:
        if odds:
            rows = _trait_odds(ruleset(rules).dice, text) if rules else _notation_odds(_notation(text))
            return (echo_json if as_json else _print_odds)(rows)
        record, line = _roll_trait(ruleset(rules).dice, text, stream) if rules else _roll(_notation(text), stream)
    except ValueError as error:
        hint = "" if rules else " For a trait such as Good, add --rules."
        raise click.BadParameter(f"{error}{hint}", param_hint="DICE") from None
    return echo_json(record) if as_json else click.echo(line)


def _notation(text: str) -> Notation:
    return Notation.parse(text.replace("−", "-"))


def _roll(dice: Notation, stream: Stream) -> tuple[Record, str]:
    faces = dice.throw(stream)
    result = _result(dice, sum(faces) + dice.plus)
    shown = " ".join(SIGNS[face] if dice.low < 0 else str(face) for face in faces)
    plus = f" {dice.plus:+}" if dice.plus else ""
    return {"dice": faces, "modifier": dice.plus, **result}, f"[{shown}]{plus} = {_worded(result)}"


def _roll_trait(dice: Dice, text: str, stream: Stream) -> tuple[Record, str]:
    test = dice.loose(text)
    roll = dice.score(test, dice.throw(test, stream))
    working = dice.explain(roll)
    line = f"{working.level} [{' '.join(working.faces)}] = {working.result}"
    return {"dice": roll.dice, "total": roll.result, "name": dice.name(roll.result)}, line


def _trait_odds(dice: Dice, text: str) -> list[Record]:
    rows, left = [], 1.0
    for total, chance in sorted(dice.spread(dice.loose(text)).items()):
        if chance >= RARE:
            rows.append({"total": total, "name": dice.name(total), "chance": chance, "at_least": left})
        left -= chance
    return rows


def _result(dice: Notation, total: int) -> Record:
    return {"total": total, **({"name": ladder.name(total)} if (dice.count, dice.low) == (4, -1) else {})}


def _worded(result: Record) -> str:
    total = str(result["total"])
    return f"{result['total']} ({result['name']})" if result.get("name", total) != total else total


def _notation_odds(dice: Notation) -> list[Record]:
    sides, ways = dice.high - dice.low + 1, [1]
    for _ in range(dice.count):  # each total is the sum of a window of the totals with one die fewer
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [end - start for start, end in zip(running, running[sides:], strict=False)]
    throws, at_least = sides**dice.count, list(accumulate(reversed(ways)))[::-1]
    return [
        {**_result(dice, total), "chance": count / throws, "at_least": above / throws}
        for total, (count, above) in enumerate(zip(ways, at_least, strict=True), dice.count * dice.low + dice.plus)
    ]


def _print_odds(rows: list[Record]) -> None:
    peak = max(row["chance"] for row in rows)
    table: list[tuple[str, ...]] = [
        (_worded(row), f"{row['chance']:7.2%}", f"{row['at_least']:8.2%}", "█" * round(BAR * row["chance"] / peak))
        for row in rows
    ]
    echo_table([("Total", " Chance", "At least", ""), *table])
