"""The idea of a plan, in one line: what its die is for, and the best of what else it does."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from black_angel.bots.evaluation.horizon import advances_left
from black_angel.coach.lookahead import played_out
from black_angel.coach.plan_text import PlanWriter
from black_angel.content.messages import Message, msg, seat_msg
from black_angel.content.nouns import Countable, a_mission, amount, mission_name
from black_angel.content.terms import COMMAND, DESTROY, DISCOVER, REPAIR
from black_angel.engine.dice import colour_of
from black_angel.engine.events import Event
from black_angel.engine.moves import Move
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.rules.scoring import score_if_ended
from black_angel.engine.state import AT_SPES, NOT_ENDING, State

# More would not fit a line, and the steps tell the rest.
_GOODS_NAMED = 2
# A card that gains fewer goods and VP than this is no part of a turn's idea.
_WORTH_TELLING = 2


def idea_of(root: State, moves: Sequence[Move]) -> Message | None:
    """Returns the idea as a sentence. A plan whose die is already in use is short, and has none."""
    events: list[Event] = []
    after = played_out(root, moves, events)
    own: list[Event] = [event for event in events if event["seat"] == root.step.seat]
    for index, event in enumerate(own):
        if event["kind"] in ("action", "activate", "sequence-b"):
            return _Turn(root, after, own[:index], own[index:]).idea()
    return None


def _sentence(aim: Message, *others: Message) -> Message:
    return msg("idea-two", aim=aim, also=others[0]) if others else msg("idea-one", aim=aim)


def _count(events: list[Event], *kinds: str) -> int:
    return sum(event["kind"] in kinds for event in events)


def _net(events: list[Event]) -> Counter[Countable]:
    """Returns the goods and VP that the events gain, less those that they pay."""
    net: Counter[Countable] = Counter()
    for event in events:
        if event["kind"] == "gain":
            net.update(event["goods"])
        elif event["kind"] == "pay":
            net.subtract(event["goods"])
        elif event["kind"] == "score":
            net["vp"] += event["vp"]
        elif event["kind"] == "sell-tile":
            net["tile"] -= 1
    return net


def _chief(goods: Counter[Countable]) -> list[Message]:
    """Returns the VP among the goods, or else those that there are most of."""
    if goods["vp"] > 0:
        return [amount("vp", goods["vp"])]
    return [amount(thing, n) for thing, n in (+goods).most_common(_GOODS_NAMED)]


class _Turn:
    """A planned turn: the seat's events in its `opening`, and from the `use` of its die on."""

    def __init__(self, root: State, after: State, opening: list[Event], use: list[Event]) -> None:
        self.root = root
        self.after = after
        self.opening = opening
        self.use = use
        self.seat = root.step.seat
        self.is_last = is_last_turn(root)
        self.writer = PlanWriter(root, after, self.seat)

    def idea(self) -> Message | None:
        if self.use[0]["kind"] == "sequence-b":
            clauses = self._sequence_b()
            return _sentence(*clauses) if clauses else None
        aim, firing = self._aim(), self._firing()
        gained = +_net(self.opening)
        if aim and 0 < gained.total() < _WORTH_TELLING:
            firing = None
        scores = gained["vp"] > 0
        found = [
            aim,
            firing if scores else None,
            self._final_scoring(),
            self._raised_cap(),
            self._robots_to_work(self.opening + self.use),
            self._freed_robots(),
            firing,
        ]
        others = [clause for clause in found if clause and not (aim and clause["id"] == aim["id"])]
        if aim is None:
            return _sentence(*others[:1], self._spent_die())
        if not others and (seller := self._seller()) is not None:
            return msg("idea-with-bought-die", aim=aim, owner=seat_msg(seller))
        return _sentence(aim, *others)

    def _aim(self) -> Message | None:
        """Returns what the die achieves, if anything."""
        first = self.use[0]
        if first["kind"] == "activate":
            return self._activation(self.writer.name(first["card"]))
        assert first["kind"] == "action"
        kind = self.root.pack.actions[first["action"] - 1].kind
        if kind == COMMAND:
            return self._placement() or self._flight(self.use)
        if kind == DISCOVER:
            return self._purchases()
        if kind == REPAIR:
            return self._repairs()
        if kind == DESTROY:
            cards = sum(event["cards"] for event in self.use if event["kind"] == "destroy")
            return msg("idea-destroy", n=cards) if cards else None
        assert_never(kind)

    def _activation(self, mission: Message) -> Message | None:
        net = _net(self.use)
        gains, cost = _chief(net), _chief(-net)
        if gains and cost:
            return msg("idea-trade", cost=cost, gains=gains, mission=mission)
        if gains:
            return msg("idea-activate", mission=mission, gains=gains)
        return self._robots_to_work(self.use) or self._flight(self.use)

    def _placement(self) -> Message | None:
        for event in self.use:
            if event["kind"] == "place":
                card = self.writer.cards[event["card"]]
                mission, net = a_mission(card.colour), _net(self.use)
                if net["vp"] > 0:
                    return msg("idea-place-for", mission=mission, gains=_chief(net))
                if card.activation and not self.is_last:
                    return msg("idea-place-to-activate", mission=mission)
                if not card.activation and self._will_eject(event["hex"][0]):
                    return msg("idea-place-to-pay", mission=mission)
                if gains := _chief(net):
                    return msg("idea-place-for", mission=mission, gains=gains)
                return msg("idea-place", mission=mission)
        return None

    def _will_eject(self, strip: int) -> bool:
        """Says whether the strip is ejected on the way to Spes, if the voyage lasts."""
        return strip < advances_left(self.root)

    def _flight(self, events: list[Event]) -> Message | None:
        flights = [event for event in events if event["kind"] == "fly"]
        for flight in reversed(flights):
            card = self.writer.destination(flight)
            if card is None or self.is_last:
                continue
            mission = mission_name(self.root.pack, card)
            first = self.use[0]
            is_used_now = first["kind"] == "activate" and first["card"] == card.id
            is_own = any(it.card is card and it.owner == self.seat for it in self.root.placed)
            if card.activation and not (is_used_now or is_own):
                return msg("idea-visit-to-activate", mission=mission)
            if card.visitor and self._will_eject(flight["path"][-1][0]):
                return msg("idea-visit-to-share", mission=mission)
        paths = [flight["path"] for flight in flights]
        if self._will_eject(0) and any(path[0][0] == 0 < path[-1][0] for path in paths):
            return msg("idea-rescue")
        if any(flight["launched"] for flight in flights):
            return msg("idea-launch")
        return msg("idea-fly") if any(len(path) > 1 for path in paths) else None

    def _purchases(self) -> Message | None:
        tiles = [self.writer.tiles[e["tile"]] for e in self.use if e["kind"] == "buy-tile"]
        advanced = sum(tile.end_scoring is not None for tile in tiles)
        if advanced == 0:
            return msg("idea-buy-standard", n=len(tiles)) if tiles else None
        if advanced == len(tiles):
            return msg("idea-buy-advanced", n=advanced)
        return msg("idea-buy-both", n=len(tiles), advanced=advanced)

    def _repairs(self) -> Message | None:
        cubes, fired = _count(self.use, "repair-action", "repair-die"), _count(self.use, "cube")
        if not fired:
            return msg("idea-repair", debris=amount("debris", cubes)) if cubes else None
        if (vp := _net(self.use)["vp"]) > 0:
            return msg("idea-repair-to-score", vp=amount("vp", vp))
        return msg("idea-repair-to-fire", n=fired)

    def _firing(self) -> Message | None:
        """Returns what the card's tiles give."""
        fired = _count(self.opening, "fire")
        if fired and (gains := _chief(_net(self.opening))):
            return msg("idea-fire", n=fired, gains=gains)
        return self._robots_to_work(self.opening) or self._flight(self.opening)

    def _robots_to_work(self, events: list[Event]) -> Message | None:
        n = sum(1 if e["inward"] else -1 for e in events if e["kind"] == "move-robot")
        return msg("idea-robots", n=n) if n > 0 else None

    def _freed_robots(self) -> Message | None:
        n = sum(e["freed"].count(self.seat) for e in self.use if e["kind"] == "destroy")
        return msg("idea-free", n=n) if n else None

    def _raised_cap(self) -> Message | None:
        player = self.after.players[self.seat]
        for event in self.use:
            if event["kind"] == "place-tile":
                colour = player.places.index(self.writer.tiles[event["tile"]])
                if player.ejected_of(colour):
                    return msg("idea-raise-cap")
        return None

    def _final_scoring(self) -> Message | None:
        """Returns what a last turn adds to the final scoring."""
        if not self.is_last:
            return None
        was, now = (
            score_if_ended(state, state.players[self.seat]) - state.players[self.seat].vp
            for state in (self.root, self.after)
        )
        return msg("idea-final-scoring", vp=amount("vp", now - was)) if now > was else None

    def _seller(self) -> int | None:
        for event in self.opening:
            if event["kind"] == "take-die" and event["owner"] != self.seat:
                return event["owner"]
        return None

    def _spent_die(self) -> Message:
        if self.is_last:
            return msg("idea-spend-last-die")
        return msg("idea-spend-die", mission=a_mission(colour_of(self.after.die)))

    def _sequence_b(self) -> list[Message]:
        rolled = sum(len(event["dice"]) for event in self.use if event["kind"] == "roll")
        clauses = []
        if rolled and not self.is_last:
            early = self.root.players[self.seat].has_die()
            clauses.append(
                msg("idea-roll-early", n=rolled) if early else msg("idea-roll", n=rolled)
            )
        if self.root.ending == NOT_ENDING and self.after.ending == AT_SPES:
            clauses.append(msg("idea-reach-spes"))
        kinds = [event["kind"] for event in self.use]
        if "advance" in kinds and (gains := _chief(_net(self.use[kinds.index("advance") :]))):
            clauses.append(msg("idea-collect", gains=gains))
        cleared = sum(event["cards"] for event in self.use if event["kind"] == "clear-board")
        if cleared > 1 and not self.is_last:
            clauses.append(msg("idea-clear-slots", n=cleared))
        return clauses
