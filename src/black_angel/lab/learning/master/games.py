"""The games that `master` learns from."""

import gc

from black_angel.bots.master.judge import Judge
from black_angel.bots.master.network import Network
from black_angel.content.loading import pack_from_source
from black_angel.engine.chance import Chance, key_of
from black_angel.engine.moves import SLOTS
from black_angel.engine.player import Player
from black_angel.engine.rules.grid import BOTTOM_ROW, slide_in
from black_angel.engine.rules.setup import STANDARD_HAL, set_up
from black_angel.engine.state import State
from black_angel.engine.tuples import add, put
from black_angel.lab.learning.master.experience import Experience, Lessons
from black_angel.lab.learning.master.self_play import play_out
from black_angel.lab.learning.master.teacher import Teacher
from black_angel.lab.learning.training import MODES, RunOptions

# In one game in so many, each seat starts with a gift. That shows the network what things are worth
# that its own play would seldom get, such as a fifth robot at work.
GIFTS_ONE_IN = 4


def play(
    options: RunOptions, network: Network, taught: float, numbers: range
) -> tuple[Experience, Lessons, list[int]]:
    """Returns the games with these numbers, lessons on a share of their turns, and the scores."""
    pack = pack_from_source(options.pack)
    teacher = Teacher(Judge(pack, network))
    parts = []
    scores = []
    # A search makes no cycles, and looking for them is slow.
    collecting = gc.isenabled()
    gc.disable()
    try:
        for number in numbers:
            seats, advanced = MODES[number % len(MODES)]
            seed = f"master's training {options.seed} {number}"
            hal_start = STANDARD_HAL if seats == 1 else 0
            state = set_up(pack, seats, advanced, hal_start, key_of(seed), None)
            chance = Chance(key_of(f"{seed} play"))
            if not chance.below(GIFTS_ONE_IN):
                for player in state.players[:seats]:
                    _give(state, player, chance)
            chronicle = play_out(state, teacher, taught, chance)
            parts.append(Experience.of(chronicle, seats))
            scores += chronicle.scores[:seats]
    finally:
        if collecting:
            gc.enable()
    return Experience.joined(parts), Lessons.of(teacher.notes), scores


def _give(state: State, player: Player, chance: Chance) -> None:
    for _ in range(1 + chance.below(3)):
        gift = chance.below(8)
        colour = chance.below(3)
        stack = state.tile_stacks[colour]
        if gift < 2 and stack:
            state.tile_stacks = put(state.tile_stacks, colour, stack[:-1])
            slide_in(player, stack[-1], chance.below(SLOTS), state.advanced)
        elif gift == 2 and state.advanced_stack:
            slide_in(player, state.advanced_stack[-1], BOTTOM_ROW, False)
            state.advanced_stack = state.advanced_stack[:-1]
        elif gift == 3:
            player.workstations = add(player.workstations, colour, 1)
            player.robot_supply -= 1
        elif gift == 4:
            player.resources += 1 + colour
        elif gift == 5:
            player.debris += 1 + colour
        elif gift == 6:
            player.ships += 1 + colour
        else:
            player.robots += 2
            player.robot_supply -= 2
