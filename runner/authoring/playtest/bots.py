"""Players that work on any episode. Each sees the prompt and nothing more, and answers with an option's index."""

from collections import Counter
from random import Random

from rules.message import Words
from rules.table import Option
from runner.engine.events import Prompt

HOPELESS = 0.1  # odds
UNKNOWN = 0.6  # how a choice with no roll is rated beside one with odds
WHIM = 0.35  # how much a careful bot's taste varies, so that it does not always take one road


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self.random = rng.random

    def answer(self, prompt: Prompt[Words]) -> int:
        return int(self.random() * len(prompt.options))


class Reckless(RandomBot):
    """Goes straight to the showdown, and never backs out of anything."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.taken: Counter[str] = Counter()
        self.last: Option[Words] = Option("", None, "")

    def answer(self, prompt: Prompt[Words]) -> int:
        if prompt.kind == "choice":
            # Whatever has been tried least comes first, which gets a bot out of any loop that has a way out.
            options = prompt.options
            ranks = [(-self.taken[option.id], self.rate(option)) for option in options]
            index = ranks.index(max(ranks))
            self.taken[options[index].id] += 1
            self.last = options[index]
            return index
        return self.other(prompt, [option.id for option in prompt.options])

    def rate(self, option: Option[Words]) -> float:
        return self.random() - 2 * ("retreat" in option.tags) - ("returns" in option.tags)

    def other(self, prompt: Prompt[Words], ids: list[str]) -> int:
        return next((ids.index(id) for id in ("showdown", "pace:out") if id in ids), 0)


class Careful(Reckless):
    """Takes the game's advice on plans and fights, looks round first, and uses what it has prepared."""

    def rate(self, option: Option[Words]) -> float:
        odds = UNKNOWN if option.odds is None else option.odds
        keen = odds > HOPELESS and 2 * ("prepared" in option.tags) + 3 * ("returns" in option.tags)
        return odds + keen + WHIM * self.random() - 9 * ("retreat" in option.tags)

    def other(self, prompt: Prompt[Words], ids: list[str]) -> int:
        if prompt.kind == "point":  # worth it only to make the preparation count
            return int("prepared" in self.last.tags)
        if prompt.kind in ("plan", "fight"):
            self.last = prompt.options[0]
        return next((index for index, option in enumerate(prompt.options) if "advised" in option.tags), 0)


BOTS = {"random": RandomBot, "reckless": Reckless, "careful": Careful}
