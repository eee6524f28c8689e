"""The Missions in a hand."""

from black_angel.bots.master.features.readings import KINDS, Reading
from black_angel.bots.master.features.writing import COUNTED, TO_2, TO_6, put, put_all
from black_angel.content.faces import Mission


class Hand:
    """`held` has a bit for each colour of card."""

    __slots__ = ("held", "missions", "piece")

    def __init__(self, readings: list[Reading], missions: tuple[Mission, ...]) -> None:
        self.missions = missions
        self.held = 0
        counts = [0, 0, 0]
        by_kind = [0] * KINDS
        rates = [0, 0, 0, 0, 0, 0]
        activations = reward = neutralization = 0
        for card in missions:
            self.held |= 1 << card.colour
            counts[card.colour] += 1
            reward = max(reward, readings[card.reward.number].worth)
            reading = readings[card.effect.number]
            if card.activation:
                activations += 1
                for trade in reading.trades:
                    by_kind[trade.kind] = max(by_kind[trade.kind], trade.net * 3 // 2)
                continue
            trade = reading.best
            neutralization = max(neutralization, trade.flat)
            for colour in range(len(trade.per_space)):
                rates[colour] += trade.per_space[colour] * 5
            for colour in range(len(trade.per_ejected)):
                rates[3 + colour] += trade.per_ejected[colour] * 5
        pieces: list[bytes] = []
        TO_6.put(pieces, len(missions))
        for count in counts:
            TO_2.put(pieces, count)
        put_all(pieces, by_kind)
        put_all(pieces, rates)
        put(pieces, activations * COUNTED)
        put(pieces, reward)
        put(pieces, neutralization)
        self.piece = b"".join(pieces)
