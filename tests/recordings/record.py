"""Finds a short game of Overdue for each ending."""

import json
from pathlib import Path
from random import Random

from runner.authoring.playtest.bots import Careful
from runner.engine.game import Game, Setup
from tests.harness import overdue, stock_cast

games = {}
for seed in range(100):
    game, bot, answers = Game.start(overdue(), Setup(cast=stock_cast(), seed=seed)), Careful(Random(seed)), []
    while game.prompt:
        index = bot.answer(game.prompt)
        answers.append(game.prompt.options[index].label)
        game.choose(index)
    end = game.events[-1]
    if end.ending not in games or len(answers) < len(games[end.ending]["answers"]):
        games[end.ending] = {"ending": end.ending, "outcome": end.outcome, "seed": seed, "answers": answers}
text = json.dumps([games[ending] for ending in sorted(games)], indent=1, ensure_ascii=False)
Path(__file__).with_name("overdue.json").write_text(text + "\n", encoding="utf-8")
