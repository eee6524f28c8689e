"""What an agent plays for. A step's reward is the change in one of these standings."""

from collections.abc import Callable

from black_angel.engine.arguments import shown
from black_angel.game import Game

Standing = Callable[[Game], list[float]]


def win(game: Game) -> list[float]:
    """Returns each seat's reward for winning, which is 0 until the end.

    Then a sole winner has 1, ties are split, and the seats sum to 0.
    """
    seats = game.players
    if not game.is_over:
        return [0.0] * seats
    winners = game.winners()
    if seats == 1:
        return [1.0 if winners else -1.0]
    share = seats / len(winners)
    return [(share * (seat in winners) - 1) / (seats - 1) for seat in range(seats)]


def lead(game: Game) -> list[float]:
    """Returns each seat's lead in VP over the mean of its rivals, who may be Hal."""
    scores = game.scores()
    total, rivals = sum(scores), len(scores) - 1
    return [own - (total - own) / rivals for own in scores[: game.players]]


def score(game: Game) -> list[float]:
    return [float(own) for own in game.scores()[: game.players]]


REWARDS: dict[str, Standing] = {"win": win, "lead": lead, "score": score}


def standing_for(reward: str) -> Standing:
    if reward not in REWARDS:
        raise ValueError(f"reward must be one of {', '.join(REWARDS)}, not {shown(reward)}")
    return REWARDS[reward]
