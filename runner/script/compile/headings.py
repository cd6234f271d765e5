"""Divides a story into acts and scenes, and reads the tags in their headings."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from rules.names import key
from runner.script.diagnostics import SourceError
from runner.script.episode import ACTS, Scene
from runner.script.expressions.closures import condition
from runner.script.limits import MAX_DAYS, MAX_NAME
from runner.script.scope import Scope
from runner.script.source.dispatch_keys import read_site
from runner.script.source.episode_files import EpisodeFiles
from runner.script.source.shapes import whole_number
from runner.script.source.spans import Span
from runner.script.syntax import prose
from runner.script.syntax.outline import Block
from runner.script.syntax.prose import Instruction, TextRun


def _bare(scene: Scene, rest: Span, scope: Scope) -> None:
    if rest.text:
        raise SourceError(
            "bad-tag", rest, f"{rest.quoted} does not belong in this tag.", "Give each its own backticks."
        )


def _dawn(scene: Scene, rest: Span, scope: Scope) -> None:
    if not rest.text:
        raise SourceError("bad-tag", rest, "`dawn` needs its day.", "Write it like `dawn 2`.")
    scene.day = whole_number(rest, 1, MAX_DAYS)


def _spell(scene: Scene, rest: Span, scope: Scope) -> None:
    scene.spell = scope.find("spell", rest)


def _site(scene: Scene, rest: Span, scope: Scope) -> None:
    if not scope.dispatch:
        raise SourceError("bad-tag", rest, "Only a dispatch game has sites.", "Add dispatch: true to the front matter.")
    scene.site = read_site(rest, scope.report)
    scene.day, scene.again = scene.site.turn, not scene.site.turn


# The tags that say when the runner plays a scene, each with the reader of what follows it.
TAGS: dict[str, Callable[[Scene, Span, Scope], None]] = {
    "clue": _bare,
    "lead": _bare,
    "patrol": _bare,
    "dawn": _dawn,
    "spell": _spell,
    "talk": _bare,
    "spotlight": _bare,
    "deadline": _bare,
    "site": _site,
}
# Each sets the Scene field of its name, and goes with one tag.
QUALIFIERS = {"magic": "clue", "again": "lead"}


class SceneSource(Struct):
    scene: Scene
    tags: list[Instruction]
    blocks: list[Block] = []


class TableOfContents:
    """An episode's acts and scenes. An included file goes on in the act where the one before it stopped."""

    def __init__(self, files: EpisodeFiles, outlines: Iterable[list[Block]], scope: Scope) -> None:
        self.scope, self.report = scope, scope.report
        self.acts: dict[str, Span] = {}
        self.drafts: list[SceneSource] = []  # those with a repeated title too, whose text still needs checking
        self.scenes: dict[str, Scene] = {}
        self._act = ""
        self._title = key(files.front.get("title", ""))
        for blocks in outlines:
            self._divide(blocks)
        if files.stories and "meet" not in self.acts:
            start = files.stories[0]
            fix = "Write # Meet, then ## and the title of the first scene."
            self.report.add("bad-act", start.source.at(start.row), "The story has no Meet act.", fix)
        scope.names["scene"], scope.acts = self.scenes, self.acts
        for draft in self.drafts:
            self._tag(draft.scene, draft.tags)

    def _divide(self, blocks: list[Block]) -> None:
        opened: list[str] = []
        body: list[Block] | None = None
        for block in blocks:
            if block.kind == "act":
                self._open_act(block.span, opened)
                body = None
            elif block.kind == "scene":
                body = self._open_scene(block.span)
            elif body is not None:
                body.append(block)
                self._lookalike(block)
            elif block.kind != "break":
                fix = "Put ## and a scene title above it, or make it a <!-- comment -->."
                self.report.add("outside-scene", block.span, "This is in no scene, so it would never be shown.", fix)
                body = []

    def _lookalike(self, block: Block) -> None:
        """Notes a line that may have been meant to open an act or a scene."""
        text = block.span.text
        if block.kind == "heading" or block.underlined or text.startswith("#"):
            self.scope.subheadings[key(text[:MAX_NAME])] = block.span
        if block.kind in ("prose", "heading") and (act := text.strip("# ").lower()) in ACTS:
            fix = f"To open the act, write # {act.title()}. To keep the word, give it a full stop."
            self.report.add("missing-mark", block.span, "This is shown as text, and opens no act.", fix)
        elif block.underlined and text[-1].isalnum() and len(text) <= MAX_NAME:
            fix = "To open a scene, write ## before its title. For a break, put a blank line above the dashes."
            self.report.add("missing-mark", block.span, "This is text and a break, and opens no scene.", fix)

    def _open_act(self, heading: Span, opened: list[str]) -> None:
        act = key(heading.text[:MAX_NAME])
        if act not in ACTS:
            if act == self._title and not self.acts:
                return  # the episode's title, repeated for the preview
            meant = next((each for each in ACTS if each in act.split("_")), None) or self.report.closest(act, ACTS)
            fix = f"Did you mean # {meant.title()}?" if meant else "The first act is # Meet, and a scene opens with ##."
            self.report.add("bad-act", heading, f"{heading.quoted} is not Meet, Research or Kill.", fix)
            if not meant:
                self.report.muted |= {"off-the-end", "unreachable"}
                return
            act = meant
        elif opened and ACTS.index(act) <= ACTS.index(opened[-1]):
            fix = "Write the acts once each, in the order Meet, Research, Kill."
            self.report.add("bad-act", heading, f"{act.title()} cannot follow {opened[-1].title()}.", fix)
        opened.append(act)
        self.acts.setdefault(act, heading)
        self._act = act

    def _open_scene(self, heading: Span) -> list[Block]:
        if not self._act:
            self.report.add("bad-act", heading, "This scene is in no act.", "Put # Meet above it.")
            self._act = "meet"
            self.acts["meet"] = heading
        try:
            pieces = prose.read(heading, self.scope)
        except SourceError as error:
            self.report.note(error)
            self.report.muted.add("unreachable")
            pieces = [TextRun(heading, heading.text.partition("`")[0])]
        said = [piece for piece in pieces if isinstance(piece, TextRun)]
        title = prose.plain(prose.joined(said)) if said else ""
        name = key(title[:MAX_NAME])
        scene = Scene(id=name, title=title, act=self._act, file=heading.file, line=heading.line, column=heading.column)
        if any(words.holes for words in said):
            self.report.add(
                "bad-heading", heading, "A title cannot change.", "Remove the braces, or write \\{ and \\}."
            )
        elif len(title) > MAX_NAME:
            self.report.add("past-limit", heading, f"A title has at most {MAX_NAME} characters.", "Shorten it.")
        elif not name:
            self.report.add("bad-heading", heading, "This scene has no title.", "Give it one, with a letter or digit.")
        if (first := self.scenes.setdefault(name, scene)) is not scene and name:
            message = f'There is already a scene called "{first.title}", at {first.file}:{first.line}.'
            self.report.add("repeated-name", heading, message, "Rename one. Case and punctuation do not count.")
        self.drafts.append(SceneSource(scene, [piece for piece in pieces if isinstance(piece, Instruction)]))
        return self.drafts[-1].blocks

    def _tag(self, scene: Scene, tags: list[Instruction]) -> None:
        sound = True
        for tag in sorted(tags, key=lambda tag: tag.verb in (*QUALIFIERS, "if")):
            try:
                if tag.verb not in QUALIFIERS and tag.verb != "if":
                    self._occasion(scene, tag)
                elif sound:
                    self._qualify(scene, tag)
            except SourceError as error:
                self.report.note(error)
                self.report.muted.add("unreachable")
                sound = False
        if guards := [tag.rest for tag in tags if tag.verb == "if"]:
            scene.when = condition(self.scope, *guards)

    def _occasion(self, scene: Scene, tag: Instruction) -> None:
        if tag.verb not in TAGS:
            fix = self.report.suggest(tag.verb, [*TAGS, *QUALIFIERS, "if"])
            raise SourceError("bad-tag", tag.at, f"{tag.at.quoted} is not a tag for a heading.", fix)
        if scene.tag:
            fix = "Write a second scene with this tag, which can `go` to the first."
            raise SourceError("bad-tag", tag.at, f"This scene is already a `{scene.tag}`.", fix)
        scene.tag = tag.verb
        TAGS[tag.verb](scene, tag.rest, self.scope)

    def _qualify(self, scene: Scene, tag: Instruction) -> None:
        if tag.verb == "if":
            if not scene.tag:
                fix = "Add a tag such as `clue`, or put the condition on the `go` that leads here."
                raise SourceError("bad-tag", tag.at, "Only a tagged scene can have a guard.", fix)
        elif scene.tag == QUALIFIERS[tag.verb]:
            _bare(scene, tag.rest, self.scope)
            setattr(scene, tag.verb, True)
        else:
            needed = QUALIFIERS[tag.verb]
            raise SourceError(
                "bad-tag", tag.at, f"`{tag.verb}` goes only with `{needed}`.", f"Remove it, or use `{needed}`."
            )

    def openings(self) -> dict[str, Scene | None]:
        """Each act with its first scene. Meet and Kill open with one that the runner does not play by its tag."""
        found: dict[str, Scene | None] = {}
        for act in (act for act in ACTS if act in self.acts):
            scenes = (draft.scene for draft in self.drafts if draft.scene.act == act)
            found[act] = next((scene for scene in scenes if act == "research" or not scene.tag), None)
            if not found[act] and act != "research":
                fix = "Put ## and a title under it, with no tag."
                self.report.add("bad-act", self.acts[act], f"{act.title()} has no scene to open with.", fix)
            elif (first := found[act]) and self.scenes[first.id] is not first:
                found[act] = None  # a repeated title, which has been reported, and is no part of the story
        return found
