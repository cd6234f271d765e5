import pytest

from runner.menus.manual import look_up


def topics(rules, question):
    flow = look_up(rules)
    next(flow)
    return [topic for topic, _ in flow.send(question).sections[0].rows]


@pytest.mark.parametrize(
    ("rules", "question", "best"),
    [
        ("slayer", "what is gloom?", ["Gloom", "Gaining Gloom", "Doom"]),
        ("slayer", "How do I gain Gloom", ["Gaining Gloom"]),
        ("slayer", "how do I stake a vampire?", ["Staking"]),
        ("slayer", "Can we run away?", ["Running"]),
        ("slayer", "what happens when I’m injured", ["Injured"]),
        ("slayer", "injuries", ["Injured"]),
        ("slayer", "outnum", ["Outnumbered"]),
        ("slayer", "wolf", ["Werewolf (Deal)"]),
        ("d6", "what's strain?", ["Strain", "Gaining Strain"]),
        ("d6", "how does the wild die work", ["Wild die"]),
        ("garou", "What is Harano?", ["Harano", "Gaining Harano"]),
        ("operative", "tell me about doubt", ["Doubt", "Gaining Doubt", "Burnout"]),
    ],
)
def test_a_question_finds_its_rules_best_first(rules, question, best):
    assert topics(rules, question)[: len(best)] == best


def test_the_small_words_of_a_question_find_nothing_by_themselves():
    assert topics("slayer", "what is a zeppelin?") == []
