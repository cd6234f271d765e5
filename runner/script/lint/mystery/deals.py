"""Sets of deals. Each is an int with a bit for every `deal_number`, so one operation tries every truth at once."""

from math import prod

from runner.script.mystery import Mystery, candidates


class Deals:
    def __init__(self, mystery: Mystery) -> None:
        self.mystery = mystery
        self.count = stride = prod(len(candidates(question)) for question in mystery.values())
        self.every = (1 << self.count) - 1
        self.where: dict[str, int] = {}  # for each answer, the deals in which it is the truth
        self._strides: dict[str, int] = {}  # for each question, how far apart two deals are that differ only in it
        for question in mystery.values():
            period, stride = stride, stride // len(candidates(question))
            first = int(("1" * stride).zfill(period) * (self.count // period), 2)
            self.where |= dict.fromkeys(question.answers, 0)
            self.where |= {answer: first << place * stride for place, answer in enumerate(candidates(question))}
            self._strides[question.id] = stride

    def deciding(self, deals: int) -> frozenset[str]:
        """The questions whose truth has a say in whether a deal is among these."""
        if deals in (0, self.every):
            return frozenset()
        return frozenset(id for id in self.mystery if self._decides(id, deals))

    def _decides(self, question: str, deals: int) -> bool:
        first, *others = candidates(self.mystery[question])
        usual, stride = deals & self.where[first], self._strides[question]
        return any(deals & self.where[answer] != usual << place * stride for place, answer in enumerate(others, 1))

    def truths(self, deals: int) -> dict[str, str]:
        """Each question's answer in the first of these deals."""
        first = deals & -deals
        return {id: next(a for a in each.answers if self.where[a] & first) for id, each in self.mystery.items()}
