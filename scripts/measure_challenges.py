"""Measures how often bots reach each grade of each challenge, and records a game of grade 3.

It prints the table for docs/challenges.md, in the order that challenges.toml must have. What is
already in tests/coach/data is kept, unless its challenge has changed, so an interrupted run goes
on where it stopped. After a change to the bots, delete both files. Use the compiled build.
"""

import json
from functools import partial
from hashlib import blake2b
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any

import typer

from black_angel import Game
from black_angel.bots import Bot, best_turns
from black_angel.bots.evaluation.horizon import advances_left
from black_angel.bots.master.forecast import shipped_forecast
from black_angel.bots.master.judge import arriving
from black_angel.bots.master.quick_bot import QuickBot
from black_angel.bots.roster import bot_from_entry
from black_angel.coach.challenges.goals import Ejected, EndBy, Goal, Leave, Points
from black_angel.coach.challenges.voyage import Challenge, challenges, grade
from black_angel.content.faces import Mission
from black_angel.content.messages import msg
from black_angel.content.terms import COLOURS, LANES
from black_angel.content.translator import translator
from black_angel.engine.chance import Chance, key_of
from black_angel.engine.player import Player
from black_angel.engine.state import BY_RAVAGERS, State
from black_angel.game import position
from black_angel.lab.learning.files import replace_file
from black_angel.lab.work.workers import Workers
from black_angel.table.bots import choose_moves, sample_for_bot
from black_angel.table.table import Table

DATA = Path(__file__).parent.parent / "tests/coach/data"
FIGURES = DATA / "challenge-figures.json"
RECORDS = DATA / "challenge-games.json"
STEERED = "steered"
BOTS = ("easy", "normal", "master@0", STEERED)
# The search for a recorded game uses these bots, and deviates by one of so many best turns.
SEARCHERS = ("master@0", STEERED)
DEVIATIONS = 5
# A game that is close may still be a dead end, so the search starts afresh after so many tries.
TRIES_A_START = 40

# By bot, the number of games that ended on each grade from 0 to 3.
Counts = dict[str, list[int]]


def liking(goal: Goal, state: State) -> float:
    """Returns what a goal makes a position worth, in VP, beyond the lead that every bot wants."""
    match goal:
        case Points(source="ejection"):
            to_pay = sum(not card.activation for card in to_be_ejected(state))
            return -max(0, goal.shortfall(state) - 6 * to_pay)
        case Points():
            return -0.8 * goal.shortfall(state)
        case Ejected(colour=colour):
            to_come = sum(colour in (None, COLOURS[card.colour]) for card in to_be_ejected(state))
            return -5 * max(0, goal.shortfall(state) - to_come)
        case Leave():
            return -2 * goal.shortfall(state)
        case EndBy(ending=ending):
            cards = 0 if state.ending == BY_RAVAGERS else len(state.ravager_deck) - arriving(state)
            # Hal draws Ravagers too, so Spes needs cards to spare.
            margin = min(0, cards - 1 - advances_left(state)) if cards > 0 else -8
            return 2 * margin if ending == "spes" else -2 * cards
        case _:
            return 0


def to_be_ejected(state: State) -> list[Mission]:
    """Returns the person's Missions whose strips will be ejected on the way to Spes."""
    last = advances_left(state) * LANES
    return [placed.card for placed in state.placed if placed.owner == 0 and placed.hex < last]


def goals_of(challenge: Challenge) -> list[Goal]:
    return [goal for goals in challenge.grades for goal in goals]


def persons_bot(challenge: Challenge, entry: str, seed: str) -> Bot:
    """Returns the bot for seat 0. The steered one has the challenge's goals for its style."""
    if entry != STEERED:
        return bot_from_entry(entry, seed)
    # Of two goals that differ only in their number, the higher grade's is enough.
    goals = {goal.model_dump_json(exclude={"n"}): goal for goal in goals_of(challenge)}.values()

    def bias(state: State, _person: Player) -> float:
        return sum(liking(goal, state) for goal in goals)

    return QuickBot(key_of(seed), shipped_forecast(), bias)


def play_out(challenge: Challenge, game: Game, person: Bot) -> Game:
    """Plays the game to its end. The rivals answer exactly as they would at a table."""
    while (seat := game.current_seat) is not None:
        if seat == 0:
            game.play(person.choose(game))
            continue
        sample = sample_for_bot(Table(challenge.id, (), position(game)))
        for move in choose_moves(challenge.rivals[seat - 1], sample):
            game.play(move)
    return game


def trial(challenge: Challenge, entry: str, seed: str) -> State:
    """Returns the end of a game with the true position and decks, but other rolls."""
    game = challenge.game()
    position(game).chance = Chance(key_of(seed))
    return position(play_out(challenge, game, persons_bot(challenge, entry, seed)))


def grade_of_trial(challenge: Challenge, entry: str, number: int) -> int:
    return grade(challenge, trial(challenge, entry, f"challenge {number}"))


def recorded_game(challenge: Challenge, tries: int) -> list[str] | None:
    """Returns the moves of a game from the true deal that earns grade 3, if one is found.

    Each try goes back to a decision of the person's in the closest game so far, and deviates.
    """
    rng = Random(challenge.id)

    def shortfall(game: Game) -> int:
        return sum(goal.shortfall(position(game)) for goal in goals_of(challenge))

    best = None
    for number in range(tries):
        if number % TRIES_A_START == 0:
            best = None
        person = persons_bot(challenge, rng.choice(SEARCHERS), f"record {number}")
        game = challenge.game()
        if best is not None:
            game = rng.choice(persons_decisions(challenge, best))
            for move in rng.choice(best_turns(person, game, DEVIATIONS)).moves:
                game.play(move)
        play_out(challenge, game, person)
        if not shortfall(game):
            return [str(move) for move in game.history()]
        if best is None or shortfall(game) <= shortfall(best):
            best = game
    return None


def persons_decisions(challenge: Challenge, played: Game) -> list[Game]:
    """Returns the game as it stood at the person's first decision in each of their turns."""
    game = challenge.game()
    by_turn: dict[int, Game] = {}
    for move in played.history():
        if game.current_seat == position(game).active == 0:
            by_turn.setdefault(position(game).turn, game.copy())
        game.play(move)
    return list(by_turn.values())


def fingerprint(challenge: Challenge) -> str:
    """Returns a digest of all that bears on how a challenge plays."""
    words = {"title", "story", "twist", "lesson"}
    played = challenge.model_dump(exclude=words, exclude_defaults=True)
    return blake2b(json.dumps(played, sort_keys=True).encode(), digest_size=8).hexdigest()


def stored(path: Path) -> dict[str, Any]:
    """Returns a file's entries by challenge, but none that has changed since it was written."""
    entries = json.loads(path.read_text("utf-8")) if path.exists() else {}
    now = {challenge.id: fingerprint(challenge) for challenge in challenges()}
    return {id: entry for id, entry in entries.items() if entry["fingerprint"] == now.get(id)}


def store(path: Path, entries: dict[str, Any]) -> None:
    lines = [f"  {json.dumps(id)}: {json.dumps(entries[id])}" for id in sorted(entries)]
    replace_file(path, ("{\n" + ",\n".join(lines) + "\n}\n").encode())


def measure(games: int, workers: Workers) -> dict[str, Counts]:
    figures = stored(FIGURES)
    for challenge in challenges():
        blank = {"fingerprint": fingerprint(challenge), "grades": {}}
        grades = figures.setdefault(challenge.id, blank)["grades"]
        for bot in BOTS:
            counts = grades.setdefault(bot, [0, 0, 0, 0])
            numbers = range(sum(counts), games)
            for earned in workers.map(partial(grade_of_trial, challenge, bot), numbers):
                counts[earned] += 1
            store(FIGURES, figures)
    return {id: entry["grades"] for id, entry in figures.items()}


def record(tries: int, workers: Workers) -> list[str]:
    """Stores a recorded game for each challenge that lacks one. Returns the ids that still do."""
    records = stored(RECORDS)
    lacking = [challenge for challenge in challenges() if challenge.id not in records]
    found = workers.map(partial(recorded_game, tries=tries), lacking)
    for challenge, moves in zip(lacking, found, strict=True):
        if moves is not None:
            records[challenge.id] = {"fingerprint": fingerprint(challenge), "moves": moves}
            store(RECORDS, records)
    return [challenge.id for challenge in lacking if challenge.id not in records]


def mean_grade(counts: Counts) -> float:
    return mean(sum(g * n for g, n in enumerate(row)) / sum(row) for row in counts.values())


def table(figures: dict[str, Counts]) -> str:
    """Returns the percentage of each bot's games that reach each grade, easiest challenge first."""
    heads = [bot if bot == STEERED else f"`{bot}`" for bot in BOTS]
    rows = [["Challenge", *heads, "Mean grade"], ["---"] * (len(BOTS) + 2)]
    for challenge in sorted(challenges(), key=lambda each: -mean_grade(figures[each.id])):
        counts = figures[challenge.id]
        shares = [
            " / ".join(f"{100 * sum(counts[bot][g:]) / sum(counts[bot]):.0f}" for g in (1, 2, 3))
            for bot in BOTS
        ]
        rows.append([translator().text(msg(challenge.title)), *shares, f"{mean_grade(counts):.2f}"])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main(games: int = 50, tries: int = 300, jobs: int | None = None) -> None:
    """Plays GAMES of each challenge with each bot, and makes TRIES at each recorded game."""
    with Workers(jobs) as workers:
        print(table(measure(games, workers)))
        lacking = record(tries, workers)
    if lacking:
        raise SystemExit(f"No game of grade 3 was found for {', '.join(lacking)}.")


if __name__ == "__main__":
    typer.run(main)
