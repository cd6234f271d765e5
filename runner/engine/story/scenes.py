"""Plays an author's scenes, one node at a time."""

from collections.abc import Callable
from typing import Any

from rules.characters import Character
from rules.rolls import Option
from runner.engine import absence, acts, case, events, seating
from runner.engine.combat import rounds
from runner.engine.context import MAX_TOLD, Master
from runner.engine.effects import Stage, moment
from runner.engine.events import Event, Prompt, Text
from runner.engine.state import Cue, Nerve, State, Story
from runner.engine.story import checks
from runner.script import nodes
from runner.script.episode import Scene
from runner.script.node_names import scene_of
from runner.script.nodes import Branch, Choice, Go, Menu, Node, Outcomes, Say, Set
from runner.script.world import StoryFault, unstyled

MAX_CALLS = 100
MAX_CLUE = 600  # characters kept in the case file
TOO_MUCH_TEXT = f"the story shows over {MAX_TOLD:,} characters without asking the players anything"
PAUSE = Node()  # the scene has a prompt up, or has handed over to another frame
HARMLESS = {nodes.Check, nodes.Repeat, nodes.Chance}  # these change no member, or say so if they do
EFFECTS = {Set, nodes.Call, nodes.Gloom, nodes.Cheer, nodes.Moment, nodes.Special, nodes.Give, nodes.Take, nodes.Kill}


def play(gm: Master, frame: Story) -> None:
    if not frame.at:
        scene = gm.episode.scenes[frame.scene]
        node = scene.first if frame.past else _enter(gm, frame, scene)  # past, if an edit has sent it back here
    else:
        node = gm.episode.nodes[frame.at]
        node = node.next if frame.past else node
    frame.past = False
    run(gm, frame, node)


def run(gm: Master, frame: Story, node: Any) -> None:
    """Plays on from a node, or from a choice just taken, until the scene asks something, hands over or runs out.

    Most of a story is text, conditions, counters and jumps, so those are done here, without the cost of a call each.
    """
    world, told, mark, fuel, room = gm.world, gm.events, gm.trail.append, gm.fuel, gm.room
    start = len(told)
    try:
        while node is not None:
            mark(node)
            kind = type(node)
            if kind is Say:
                fuel -= 1
                if node.ready is not None:
                    told.append(node.ready)
                    room -= len(node.ready.text)
                    gm.paragraph = None
                else:
                    fuel -= node.weight - 1
                    room -= _say(gm, node)
                if room < 0:
                    raise fault(node, TOO_MUCH_TEXT)
                node = node.next
            elif kind is Branch:
                fuel -= node.weight
                node = node.then if node.when(world) else node.next
            elif kind is Menu:
                fuel -= node.weight
                if (node := _menu(gm, frame, node)) is PAUSE:
                    return
            elif kind is Choice:
                if node.once:
                    gm.state.spent.append(node.name)
                if node.who:
                    gm.state.actor = world.character(node.who).name
                node = node.then
            elif (fuel := fuel - node.weight) < 0:  # every loop has a jump, so it comes by here
                raise fault(node, "the story goes round and round without asking the players anything")
            elif kind is Go:
                scene = gm.episode.scenes[node.scene]
                if scene.act == "kill" and gm.state.act != "kill" and not _calls(gm):
                    acts.trigger(gm, "stray")
                node = _enter(gm, frame, scene)
            elif (frame.skip or gm.state.skip) and _has_happened(gm, frame, node):
                node = node.next
            elif kind is Set:
                world.vars[node.variable] = node.value(world)
                frame.done[node.name] = True
                node = node.next
            elif kind is Outcomes:
                node = node.routes.get(frame.outcome, node.next)
            elif kind is nodes.Aside:
                if (room := room - _aside(gm, node)) < 0:
                    raise fault(node, TOO_MUCH_TEXT)
                node = node.next
            else:
                if kind not in HARMLESS:
                    gm.sizings = None
                    if kind in EFFECTS:
                        frame.done[node.name] = True
                if (node := STEPS[kind](gm, frame, node)) is PAUSE:
                    return
        gm.pop()
    finally:
        gm.fuel, gm.room = fuel, room
        if frame.clue:
            _file_clue(gm, frame.clue, told[start:])


def _say(gm: Master, node: Say, secret: str = "") -> int:
    """Returns the length of the text."""
    text = node.text(gm.world)
    if node.glue is not None and gm.paragraph is not None and gm.paragraph.secret == secret:
        gm.paragraph.text = node.continued(gm.paragraph.text, text)
    elif text or node.style == "break":
        gm.paragraph = Text(text, node.style, secret=secret)
        gm.events.append(gm.paragraph)
        if node.fixed:  # it is shared between games, so nothing may be added to it
            node.ready, gm.paragraph = gm.paragraph, None
    else:
        gm.paragraph = None
    return len(text)


def _aside(gm: Master, node: nodes.Aside) -> int:
    name = gm.world.character(node.who).name
    if (length := _say(gm, node, name)) and name not in gm.state.confided:
        gm.state.confided.append(name)
    return length


def _has_happened(gm: Master, frame: Story, node: Node) -> bool:
    """Whether an edit has sent the game back over this effect, which it now passes."""
    if not frame.skip.pop(node.name, False):
        if not gm.state.skip.get(node.name):
            return False
        gm.state.skip[node.name] -= 1
    frame.done[node.name] = True
    return True


def _file_clue(gm: Master, clue: str, told: list[Event]) -> None:
    clues = gm.state.case.clues
    text = [unstyled(event.text) for event in told if isinstance(event, Text) and not event.secret]
    clues[clue] = " ".join([clues.get(clue, ""), *text]).strip()[:MAX_CLUE]


def cue(gm: Master, frame: Cue) -> None:
    gm.state.actor, gm.state.party = gm.world.leader().name, []
    for scene in gm.episode.tagged[frame.tag]:
        due = scene.day in (None, gm.state.day) and scene.id not in frame.played
        if due and (scene.when is None or scene.when(gm.world)):
            frame.played.append(scene.id)
            return gm.stage(scene, gm.world.member("spotlight") if frame.tag == "spotlight" else None)
    return gm.pop()


def fault(node: Node, why: str) -> StoryFault:
    return StoryFault(f"{node.file}:{node.line}: {why}.")


def _enter(gm: Master, frame: Story, scene: Scene) -> Node | None:
    frame.scene = scene.id
    seen = gm.state.seen
    if frame.done:
        frame.done.clear()
    if frame.skip:
        frame.skip = {}
    if gm.state.skip:
        _retrace(gm.state, scene)
    if scene.id in seen:
        seen[scene.id] += 1
    else:
        seen[scene.id] = 1
        gm.trail.append(scene)
        if not scene.site:  # whose name comes before its dice
            gm.events.append(events.Scene(scene.title))
    return scene.first


def _retrace(state: State[Character], scene: Scene) -> None:
    if scene.id not in state.seen:
        state.skip = {name: count for name, count in state.skip.items() if scene_of(name) not in state.retraced}
    elif scene.id not in state.retraced:
        state.retraced.append(scene.id)


def _chance(gm: Master, frame: Story, node: nodes.Chance) -> Node | None:
    items = [item for item in node.items if item.when is None or item.when(gm.world)]
    mark = gm.state.dice.below(sum(item.weight for item in items)) if items else 0
    for item in items:
        mark -= item.weight
        if mark < 0:
            return item.then
    return node.next


def _menu(gm: Master, frame: Story, node: Menu) -> Node | Choice | None:
    state, world, options = gm.state, gm.world, []
    for choice in node.choices:
        if (choice.once and choice.name in state.spent) or (choice.when and not choice.when(world)):
            continue
        if choice.ready is not None:
            options.append(choice.ready)
        elif choice.who:
            options += _for_member(gm, choice, choice.who)
        elif choice.test:
            options.append(checks.option(gm, choice.test, choice))
        else:
            options.append(Option(choice.label(world), None, choice.name, tags=choice.tags))
            choice.ready = options[-1] if choice.fixed else None
    if not options:
        return node.next
    frame.at = node.name
    if state.voting and len(options) > 1:
        picked = seating.vote(gm, "menu", Prompt("choice", "", state.actor, options))
        gm.settle()
        return gm.episode.choices[picked]
    state.rotation += 1
    # The commonest prompt of all goes up without the cost of raising Waiting.
    state.prompt = Prompt(
        "choice", state.seats[0] if len(state.seats) == 1 else seating.chooser(gm), state.actor, options
    )
    return PAUSE


def _for_member(gm: Master, choice: nodes.Choice, who: str) -> list[Option]:
    member = gm.world.character(who)
    if member not in gm.world.party():
        return []
    actor, gm.state.actor = gm.state.actor, member.name
    if choice.test:
        option = checks.option(gm, choice.test, choice)
    else:
        option = Option(choice.label(gm.world), None, choice.name, tags=choice.tags)
    option.who, gm.state.actor = member.name, actor
    return [option]


def _ask(gm: Master, frame: Story, node: nodes.Ask) -> Node | None:
    frame.at = node.name
    current = gm.state.vars[node.variable]
    options = [Option(f"Keep “{current}”" if current else "Say nothing", None, "")]
    seat = gm.seat(gm.members[gm.state.actor])
    typed = gm.ask("text", lambda: Prompt("text", seat, gm.state.actor, options, "Type your answer.", free_text=True))
    gm.state.vars[node.variable] = typed or current
    gm.settle()
    return node.next


def _calls(gm: Master) -> int:
    return sum(isinstance(frame, Story) for frame in gm.state.stack) - 1


def _hand_over(frame: Story, node: Node) -> Node:
    frame.at, frame.past = node.name, True
    return PAUSE


def _call(gm: Master, frame: Story, node: nodes.Call) -> Node | None:
    if _calls(gm) >= MAX_CALLS:
        raise fault(node, f"scenes call each other more than {MAX_CALLS} deep")
    gm.push(Story(node.scene, clue=frame.clue))
    return _hand_over(frame, node)


def _test(gm: Master, frame: Story, node: nodes.Check | nodes.Cast) -> Node | None:
    frame.at = node.name
    frame.outcome = checks.play(gm, node)
    gm.settle()
    return node.next if gm.state.stack[-1] is frame else _hand_over(frame, node)


def _fight(gm: Master, frame: Story, node: nodes.Fight) -> Node | None:
    try:
        rounds.stage(gm, node)
    except ValueError as error:
        raise fault(node, str(error)) from None
    return _hand_over(frame, node)


def _kill(gm: Master, frame: Story, node: nodes.Kill) -> Node | None:
    member = gm.world.character(node.who)
    if member.away != "dead" and absence.leave(gm, member, "dead"):
        gm.push(Nerve())
    return _hand_over(frame, node)


def _moment(gm: Master, frame: Story, node: nodes.Moment) -> Node | None:
    gm.push(moment(node.moment, [gm.world.character(node.who)] if node.who else gm.world.party()))
    return _hand_over(frame, node)


def _special(gm: Master, frame: Story, node: nodes.Special) -> Node | None:
    frame.at, who = node.name, gm.world.character(node.by)
    applies = node.rules == gm.rules.name and not who.away
    passed = applies and gm.rules.nature.cue(Stage(gm), who, node.verb, node.word)
    if isinstance(node, nodes.Feat):
        frame.outcome = "pass" if passed else "fail"
    gm.settle()
    return node.next if gm.state.stack[-1] is frame else _hand_over(frame, node)


def _gloom(gm: Master, frame: Story, node: nodes.Gloom) -> Node | None:
    gm.push(Nerve(node.difficulty))
    return _hand_over(frame, node)


def _leave(gm: Master, frame: Story, node: nodes.Showdown | nodes.Retreat | nodes.End) -> Node | None:
    if isinstance(node, nodes.End):
        gm.state.outcome = node.outcome
    gm.state.ending = gm.episode.scenes[frame.scene].title
    acts.trigger(gm, type(node).__name__.lower())
    return PAUSE


def _simply(effect: Callable[[Master, Any], object]) -> Callable[[Master, Story, Node], Node | None]:
    def step(gm: Master, frame: Story, node: Node) -> Node | None:
        effect(gm, node)
        return node.next

    return step


STEPS: dict[type[Node], Callable[[Master, Story, Any], Node | None]] = {
    nodes.Chance: _chance,
    nodes.Repeat: lambda gm, frame, node: node.next,
    nodes.Ask: _ask,
    nodes.Call: _call,
    nodes.Check: _test,
    nodes.Cast: _test,
    nodes.Improvise: _test,
    nodes.Revoke: _test,
    nodes.Fight: _fight,
    nodes.Invite: _simply(lambda gm, node: case.remember(gm.state.case.invited, node.npc)),
    nodes.Turn: _simply(lambda gm, node: case.remember(gm.state.case.turned, node.npc)),
    nodes.Leave: _simply(lambda gm, node: absence.leave(gm, gm.world.character(node.who))),
    nodes.Rejoin: _simply(lambda gm, node: absence.rejoin(gm, gm.world.character(node.who))),
    nodes.Kill: _kill,
    nodes.Moment: _moment,
    nodes.Special: _special,
    nodes.Feat: _special,
    nodes.Gloom: _gloom,
    nodes.Cheer: _simply(lambda gm, node: gm.rules.nerve.cheer(gm, gm.slayer)),
    nodes.Learn: _simply(lambda gm, node: case.learn(gm, node.level)),
    nodes.Give: _simply(lambda gm, node: case.give(gm, node.item)),
    nodes.Take: _simply(lambda gm, node: case.take(gm, node.item)),
    nodes.Teach: _simply(lambda gm, node: case.teach(gm, node.spell)),
    nodes.Showdown: _leave,
    nodes.Retreat: _leave,
    nodes.End: _leave,
}
