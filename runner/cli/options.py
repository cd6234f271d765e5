"""The arguments and options that several commands share, with their shell completion."""

from pathlib import Path

import click
from click.shell_completion import CompletionItem

from rules import RULESETS
from runner.saves import catalogue
from runner.saves.folder import Refused
from runner.script.source.spans import clean


def check_slot(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    from runner.saves import slots  # `check` does not wait for the database library

    if value is not None:
        try:
            slots.path_of(value)
        except Refused as refusal:
            raise click.BadParameter(str(refusal)) from None
    return value


def episode_names(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    ids = [CompletionItem(name) for id in catalogue.by_id() if (name := id.replace("_", "-")).startswith(typed)]
    if not ids:
        return [CompletionItem(typed, type="file")]
    # The shell completes either files or our words, so beside ids the files are listed as words.
    files = sorted(path for path in Path().iterdir() if path.name.startswith(typed) and not path.name.startswith("."))
    return ids + [CompletionItem(clean(f"{path}/" if path.is_dir() else str(path))) for path in files]


def slot_names(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from runner.saves import slots

    return [name for name in slots.names() if name.startswith(typed)]


episode_argument = click.argument("episode", shell_complete=episode_names)
slot_argument = click.argument("slot", required=False, callback=check_slot, shell_complete=slot_names)
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON, for other programs.")
RULESET = click.Choice(RULESETS, case_sensitive=False)
truth_option = click.option(
    "--truth",
    metavar="ANSWER",
    multiple=True,
    help="For authors: make this a mystery's truth. Repeat for each question.",
)
rules_option = click.option("--rules", type=RULESET, help="In place of the episode's own.")
