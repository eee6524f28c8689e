"""One sentence of a plan: what is done, and what it costs and gains in all."""

from collections import Counter
from collections.abc import Callable

from black_angel.content.messages import Message, msg
from black_angel.content.nouns import Countable, amount


def amounts(goods: Counter[Countable]) -> list[Message]:
    return [amount(thing, n) for thing, n in goods.items()]


def with_aside(clause: Message, aside: Message | None) -> Message:
    return msg("plan-with-aside", clause=clause, aside=aside) if aside else clause


def sentence_of(clauses: list[Message]) -> Message:
    return msg("plan-sentence", clauses=clauses)


class Sentence:
    """Gathers clauses, under a `title` if there is one. One that `uses_die` says so if idle."""

    def __init__(self, title: Message | None = None, uses_die: bool = False) -> None:
        self.title = title
        self.uses_die = uses_die
        self.clauses: list[Message] = []
        self.paid: Counter[Countable] = Counter()
        self.gained: Counter[Countable] = Counter()
        self._counts: Counter[str] = Counter()
        self._places: dict[str, int] = {}

    def add(self, clause: Message, aside: Message | None = None) -> None:
        self.clauses.append(with_aside(clause, aside))

    def count(self, key: str, n: int, clause: Callable[[int], Message]) -> None:
        """Adds to a total. The steps with one key make one clause, where the first of them was."""
        self._counts[key] += n
        if key in self._places:
            self.clauses[self._places[key]] = clause(self._counts[key])
        else:
            self._places[key] = len(self.clauses)
            self.add(clause(n))

    def drop_opening(self) -> None:
        """Leaves out the title, or else the first clause. Nothing may be added afterwards."""
        if self.title:
            self.title = None
        else:
            del self.clauses[0]

    def message(self) -> Message | None:
        """Returns the sentence, unless there is nothing to say."""
        clauses = self.body()
        if self.title and clauses:
            return msg("plan-titled", title=self.title, clauses=clauses)
        if self.title:
            idle = msg("plan-titled-idle", title=self.title)
            return idle if self.uses_die else sentence_of([self.title])
        if clauses:
            return sentence_of(clauses)
        return msg("plan-idle") if self.uses_die else None

    def body(self) -> list[Message]:
        """Returns the clauses. One that would come again is told once, with how many times."""
        told = []
        for index, clause in enumerate(self.clauses):
            if clause not in self.clauses[:index]:
                times = self.clauses.count(clause)
                told.append(msg("plan-repeated", clause=clause, n=times) if times > 1 else clause)
        paid, gained = amounts(self.paid), amounts(self.gained)
        if paid and gained:
            told.append(msg("plan-trade", cost=paid, gains=gained))
        elif paid:
            told.append(msg("plan-pay", cost=paid))
        elif gained:
            told.append(msg("plan-gain", gains=gained))
        return told
