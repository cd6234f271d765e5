"""Puts an author's menu to the players."""

from rules.message import Words
from rules.table import Option, PromptKind
from runner.engine import voting
from runner.engine.context import Context
from runner.engine.events import Prompt
from runner.engine.story import checks
from runner.engine.story.state import Story
from runner.script.nodes import Choice, Menu, Node

ANSWER = "menu"  # the name that a menu's answer is kept under
_CHOICE = PromptKind.CHOICE


def offer(ctx: Context, frame: Story, node: Menu) -> Node | Choice | None:
    """What plays next, unless it has put a prompt up."""
    story, world, seating = ctx.state.story, ctx.world, ctx.seating
    options: list[Option[Words]] = []
    for choice in node.choices:
        if (choice.once and choice.name in story.spent) or (choice.when and not choice.when(world)):
            continue
        if not choice.who:
            options.append(_option(ctx, choice))
        elif (member := world.character(choice.who)) in ctx.gang.party():
            actor, story.actor = story.actor, member.name
            options.append(option := _option(ctx, choice))
            option.who, story.actor = member.name, actor
    if not options:
        return node.next
    frame.at = node.name
    if seating.voting and len(options) > 1:
        winner = voting.vote(ctx, ANSWER, Prompt(_CHOICE, "", story.actor, options))
        ctx.step.end()
        return ctx.episode.choices[winner]
    seating.rotation += 1
    # This is the commonest prompt, so it goes up without the cost of raising Waiting.
    ctx.step.asking, ctx.step.prompt = ANSWER, Prompt(_CHOICE, chooser(ctx), story.actor, options)
    return None


def chooser(ctx: Context) -> str:
    """Whoever's turn it is; or the next who has a member in the scene, if they have none."""
    if len(ctx.seating.seats) == 1:
        return ctx.seating.seats[0]
    if ctx.state.story.party:
        ctx.seating.skip_to_one_of(ctx.gang.party())
    return ctx.seating.seat_for()


def _option(ctx: Context, choice: Choice) -> Option[Words]:
    if choice.test:
        return checks.option(ctx, choice.test, choice)
    return Option(choice.label(ctx.world), None, choice.name, "", "", "", choice.tags)
