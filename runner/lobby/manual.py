"""What a new player needs to know, in a minute."""

from rules.display import Section
from runner.lobby.menus import Flow, tell

HOW_TO_PLAY = [
    Section(
        "An episode",
        [
            ("Meet", "Something is wrong in town. Go and look at it, and come back alive."),
            ("Research", "Give the gang jobs each day and night. Clues and leads show how to beat it."),
            ("Kill", "Start the showdown when you are ready. When the days run out, it starts anyway."),
        ],
    ),
    Section(
        "Good to know",
        [
            ("Odds", "Every percentage is exact. Undoing does not change the dice."),
            ("Fights", "Orders stand until somebody is hurt. Pick a member to change theirs."),
            ("Nights", "Somebody should patrol. Whoever stays up reading is slower tomorrow."),
            ("Saves", "The game is saved after every answer, so quit whenever you like."),
        ],
    ),
]


def how_to_play() -> Flow[None]:
    yield from tell("How to play", sections=HOW_TO_PLAY)
