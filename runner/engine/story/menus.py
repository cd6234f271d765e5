"""Puts an author's menu to the players."""

from rules.characters import Character
from rules.message import Words
from rules.table import Option, PromptKind
from runner.engine import voting
from runner.engine.context import Context
from runner.engine.events import Prompt
from runner.engine.story import checks
from runner.engine.story.instructions import PAUSE
from runner.engine.story.state import Story
from runner.script.nodes import Choice, Menu, Node

ANSWER = "menu"  # the name that a menu's answer is kept under
_CHOICE = PromptKind.CHOICE


def offer(ctx: Context, frame: Story, node: Menu) -> Node | Choice | None:
    """What plays next, or PAUSE if it has put a prompt up."""
    story, world, seating = ctx.state.story, ctx.world, ctx.seating
    options: list[Option[Words]] = []
    for choice in node.choices:
        if (choice.once and choice.name in story.spent) or (choice.when and not choice.when(world)):
            continue
        if choice.who:
            options += _for_member(ctx, choice, world.character(choice.who))
        elif choice.test:
            options.append(checks.option(ctx, choice.test, choice))
        else:
            options.append(Option(choice.literal or choice.label(world), None, choice.name, "", "", "", choice.tags))
    if not options:
        return node.next
    frame.at = node.name
    if seating.voting and len(options) > 1:
        winner = voting.vote(ctx, ANSWER, Prompt(_CHOICE, "", story.actor, options))
        ctx.step.end()
        return ctx.episode.choices[winner]
    seating.rotation += 1
    # This is the commonest prompt, so it goes up without the cost of raising Waiting.
    seat = seating.seats[0] if len(seating.seats) == 1 else chooser(ctx)
    ctx.step.asking, ctx.step.prompt = ANSWER, Prompt(_CHOICE, seat, story.actor, options)
    return PAUSE


def chooser(ctx: Context) -> str:
    """Whoever's turn it is; or the next who has a member in the scene, if they have none."""
    if ctx.state.story.party:
        ctx.seating.skip_to_one_of(ctx.gang.party())
    return ctx.seating.seat_for()


def _for_member(ctx: Context, choice: Choice, member: Character) -> list[Option[Words]]:
    """A choice that is offered only while this member is there, with them as its actor."""
    if member not in ctx.gang.party():
        return []
    story = ctx.state.story
    actor, story.actor = story.actor, member.name
    if choice.test:
        option = checks.option(ctx, choice.test, choice)
    else:
        option = Option(choice.label(ctx.world), None, choice.name, tags=choice.tags)
    option.who, story.actor = member.name, actor
    return [option]
