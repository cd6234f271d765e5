"""The spaces round braces, emphasis, instructions and line ends."""

import random
import re

import pytest
from markdown_it import MarkdownIt

from runner.engine.events import Text
from runner.script.world import BOLD, ITALIC, unstyled
from tests.harness import episode
from tests.script.drafts import diagnostics, draft, play

WEATHER = 'vars: {wet: true, cold: false, none: "", spaced: " very "}'


def markdown(text):
    return text.replace(BOLD, "**").replace(ITALIC, "*")


def said(story):
    return [markdown(event.text) for event in play(story, WEATHER).events if isinstance(event, Text)]


EMPTY_BRACES = [
    ("It is dark {cold: and cold}.", "It is dark."),
    ("It is dark {wet: and wet}.", "It is dark and wet."),
    ("It is dark {cold: a} {none} {cold: b}, yes", "It is dark, yes"),
    ("It is {cold: very} dark", "It is dark"),
    ('"{cold: Brr.} Come in."', '"Come in."'),
    ('"Come in {cold: quickly}" she says', '"Come in" she says'),
    ('She says {cold: coldly }"Come in"', 'She says "Come in"'),
    ('"Go"{cold: , please} she says', '"Go" she says'),
    ("“{none} Come in {none}”", "“Come in”"),
    ("„{none} Herein {none}“ sagt sie", "„Herein“ sagt sie"),
    ("Dark ({cold: cold and} wet {cold: too}) out", "Dark (wet) out"),
    ("Dark {cold: and cold}—or not", "Dark—or not"),
    ("{slayer} {cold: Junior}'s hat", "Val's hat"),
    ("{cold: Brr.} Dark {cold: and cold}", "Dark"),
    ("Dark {wet: and wet {cold: and cold}}.", "Dark and wet."),
    ("Dark {wet: {cold: and cold}}.", "Dark."),
    ("Dark {cold: a|}{~|}.", "Dark."),
    ("Il fait noir {cold: et froid} !", "Il fait noir !"),
    ("«\xa0{cold: Brr.} Entrez {cold: vite}\u202f!\xa0»", "«\xa0Entrez\u202f!\xa0»"),
]
EDGES = [
    ("It is dark.{wet: It is wet.}", "It is dark. It is wet."),
    ("It is dark.{cold: It is cold.|It is mild.}", "It is dark. It is mild."),
    ("It is dark.{cold: It is cold.} Go.", "It is dark. Go."),
    ("{wet: It is wet.}{wet: Very.}", "It is wet. Very."),
    ('"Go."{wet: She drips.}', '"Go." She drips.'),
    ("Well,{wet: *damn*}.", "Well, *damn*."),
    ('"{wet: Damp} out"', '"Damp out"'),
    ("At 11:{wet: 30}, l'{wet: eau}, a.{wet:m}.", "At 11:30, l'eau, a.m."),
    ("{slayer}{wet:  the Damp}", "Val the Damp"),
    ("{slayer}{cold:  the Cold | the Damp}", "Val the Damp"),
    ("**{slayer}**{wet:  the Damp}", "**Val** the Damp"),
    ("{wet: Damp }{slayer}", "Damp Val"),
    ("A reply{wet:  casually}.", "A reply casually."),
    ("cat{wet: s}, wol{wet: ves|f}, (cat){wet: s}", "cats, wolves, (cat)s"),
    ("({wet: damp | dry}) {wet: Bel | Mor}{cold: ath | gar}.", "(damp) Belgar."),
    ("Tu viens{wet:\xa0?}", "Tu viens\xa0?"),
]
EMPHASIS = [
    ("*Run {cold: fast}* now.", "*Run* now."),
    ("Now *{cold: please} run*.", "Now *run*."),
    ("Run *{cold: fast}* now.", "Run now."),
    ("Run ***{none}***.", "Run."),
    ("So*{spaced}*dark", "So *very* dark"),
    ("*So {wet: *very*} dark*", "*So* very *dark*"),
    ("Dark *{cold: and cold}, I say*", "Dark, *I say*"),
    ("*Run `cheer`.*", "*Run.*"),
]
AS_TYPED = [
    ("«\xa0Bonsoir\u202f!\xa0»", "«\xa0Bonsoir\u202f!\xa0»"),
    ("*M.\xa0{slayer}*, {wet: 10\xa0km}", "*M.\xa0Val*, 10\xa0km"),
    ("\xa0\xa0Un\xa0\n\xa0deux\xa0", "Un deux"),
    ("Tu viens `give stake` ?", "Tu viens ?"),
    ("Tu viens `give\xa0stake`\xa0? Oui.", "Tu viens\xa0? Oui."),
    ("Tu viens\xa0`give stake`?", "Tu viens\xa0?"),
    ("«\xa0Viens `cheer`\xa0»", "«\xa0Viens\xa0»"),
    ("Coming `give stake`?", "Coming?"),
    ("She nods `cheer` .", "She nods."),
    ('"Come in `cheer`" she says', '"Come in" she says'),
    ('"`cheer` Come in."', '"Come in."'),
]
LINE_ENDS = [
    ("门开了，\n外面没有\n人\n。", "门开了，外面没有人。"),
    ("ドアが\n  *開いた*\nよ", "ドアが*開いた*よ"),
    ("他说\n“你好”\n就走了", "他说“你好”就走了"),
    ("门开了，\n{slayer}和\n{wet: 雨|风}", "门开了，Val和雨"),
    ("门开了 `cheer`\n没有人", "门开了没有人"),
    ("门开了 没有人", "门开了 没有人"),
    ("The sign says\n地下室\nin red", "The sign says 地下室 in red"),
    ("문이\n열린다", "문이 열린다"),
    ("👻\n👻", "👻 👻"),
]
ACROSS_INSTRUCTIONS = [
    ("It is dark `cheer` {cold: and cold}.", "It is dark."),
    ("It is dark `cheer` {wet: and wet}.", "It is dark and wet."),
    ("It is dark {cold: and cold} `cheer`.", "It is dark."),
    ('"{cold: Brr.} `cheer` Come in."', '"Come in."'),
    ("Tu viens `cheer` {cold: vite} ?", "Tu viens ?"),
    ("*Run `cheer`, I say*", "*Run, I say*"),
]
EVERY = EMPTY_BRACES + EDGES + EMPHASIS + AS_TYPED + LINE_ENDS


@pytest.mark.parametrize(("story", "shown"), EVERY + ACROSS_INSTRUCTIONS)
def test_a_paragraph(story, shown):
    assert said(story) == [shown]


@pytest.mark.parametrize(("story", "shown"), EVERY + ACROSS_INSTRUCTIONS)
def test_a_label_reads_the_same(story, shown):
    labels = play("- " + story.replace("\n", "\n  "), WEATHER).labels
    assert list(map(unstyled, labels)) == [shown.replace("*", "")]


def test_a_line_that_comes_to_nothing_is_left_out():
    assert play("> One {none}\\\n> {cold: Two}\\\n> {none} Three\\\n> {none}", WEATHER).prose == ["One\nThree"]


def test_a_fence_and_an_entity_keep_their_spaces():
    assert play("```\n\xa0 a  b\n```\n&nbsp;&nbsp;c").prose == ["\xa0 a  b", "\xa0\xa0c"]


def test_the_names_that_saves_hold_do_not_depend_on_spacing():
    story = episode(draft("- Tu\xa0viens `cheer` ? Oui\n- 门开\n  了"))
    assert list(story.choices) == ["start/choice/tu viens? oui", "start/choice/门开 了"]


@pytest.mark.parametrize(
    "story", ["A reply{wet: casually}.", "{slayer}{wet: the Damp}", "*Go*{wet: home}", "Ответ{wet: небрежно|сухо}"]
)
def test_a_word_joined_to_the_one_before_is_warned_of(story):
    assert [found.code for found in diagnostics(story, WEATHER)] == ["missing-mark"]


@pytest.mark.parametrize(
    "story",
    [
        *(story for story, _ in EDGES),
        "them{wet:selves}",
        "act{wet: rice|eur}",
        "{wet: Hello}{cold: Goodbye}",
        "他{wet: 浑身都湿透了}",
    ],
)
def test_an_ending_is_not(story):
    assert "missing-mark" not in [found.code for found in diagnostics(story, WEATHER)]


def sentence(rng, depth=0, styles=("*", "**")):
    """Well-spaced English, with some of its words in braces, quotes, brackets or emphasis."""

    def phrase():
        forms = ["word", "word", "{none}", "{cold: %s}", "{wet: %s}", "(word %s)", "“%s word”", "style"]
        form = rng.choice(forms if depth < 3 else forms[:3])
        if form == "style":
            style = rng.choice(styles) if styles else ""
            return style + sentence(rng, depth + 1, tuple(set(styles) - {style})) + style
        return form % sentence(rng, depth + 1, ()) if "%" in form else form

    return " ".join(phrase() for _ in range(rng.randint(1, 3)))


def test_whatever_comes_out_empty_the_text_is_well_spaced_and_valid_markdown():
    rng = random.Random(1)
    paragraphs = said("\n\n".join(f"{sentence(rng)} word, {sentence(rng)}." for _ in range(500)))
    assert len(paragraphs) == 500
    for text in paragraphs:
        assert not re.search(r"^ | $|  | [.,)”]|[(“] |dw|[,)”]w|d[(“]", text.replace("*", "")), text
        assert "*" not in MarkdownIt().renderInline(text), text
