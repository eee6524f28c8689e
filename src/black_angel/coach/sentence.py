"""One sentence of a plan: what is done, and what it costs and gains in all."""

from collections import Counter
from collections.abc import Callable

from black_angel.content.sentences import amount, listed, plain
from black_angel.content.shapes import Icon, Word
from black_angel.present.words import say

Phrase = str | Word | list[Word]


def amounts(goods: Counter[Icon]) -> list[Word]:
    return listed([amount(icon, n) for icon, n in goods.items()])


class Sentence:
    """`idle` is said if nothing follows the title."""

    def __init__(self, title: str = "", idle: str = "") -> None:
        self.title = title
        self.idle = idle
        self.clauses: dict[object, list[Word]] = {}
        self.counts: Counter[str] = Counter()
        self.paid: Counter[Icon] = Counter()
        self.gained: Counter[Icon] = Counter()

    def add(self, *told: Phrase) -> None:
        self.clauses[len(self.clauses)] = say(*told)

    def extend(self, *told: Phrase) -> None:
        next(reversed(self.clauses.values())).extend(say(*told))

    def count(self, key: str, n: int, tell: Callable[[int], Phrase]) -> None:
        """Steps with one key make one clause."""
        self.counts[key] += n
        self.clauses[key] = say(tell(self.counts[key]))

    def words(self, lead: str = "") -> list[Word]:
        """Returns the sentence. One with no title begins with `lead`, such as "then "."""
        body = self.body()
        if self.title:
            return say(self.title, say(": ", body) if body else self.idle or [])
        words = say(lead or [], body) if body else []
        if words:
            text = words[0]["text"]
            words[0] = {**words[0], "text": text[0].upper() + text[1:]}
        return words

    def body(self) -> list[Word]:
        """Returns the clauses. One that would come again is told once, with how many times."""
        clauses = list(self.clauses.values())
        if self.paid and self.gained:
            clauses.append(say("pay ", amounts(self.paid), " for ", amounts(self.gained)))
        elif self.paid or self.gained:
            clauses.append(say("pay " if self.paid else "gain ", amounts(self.paid or self.gained)))
        by_text = {plain(clause): clause for clause in clauses}
        words: list[Word] = []
        for text, times in Counter(map(plain, clauses)).items():
            again = {1: "", 2: " (twice)"}.get(times, f" ({times} times)")
            words += say(", " if words else [], by_text[text], again or [])
        return words
