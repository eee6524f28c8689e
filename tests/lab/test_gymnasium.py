from random import Random

import pytest

from black_angel import IllegalMove
from black_angel.game import position
from black_angel.lab.environments.frames import frame_of
from black_angel.lab.spaces import action_of

pytestmark = pytest.mark.slow


@pytest.fixture
def make():
    import gymnasium

    return lambda **options: gymnasium.make("black_angel.lab.gymnasium:BlackAngel-v1", **options)


def play_out(env, seed):
    random = Random(seed)
    _, info = env.reset(seed=seed)
    total, over = 0, False
    while not over:
        assert (env.unwrapped.action_masks() == info["action_mask"]).all()
        _, reward, over, _, info = env.step(random.choice(info["action_mask"].nonzero()[0]))
        total += reward
    return total, info


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("advanced", [False, True])
@pytest.mark.parametrize("opponents", [[], ["easy"], ["random", "normal"], ["random"] * 3])
def test_it_passes_gymnasiums_own_check(make, opponents, advanced):
    from gymnasium.utils.env_checker import check_env

    check_env(make(opponents=opponents, advanced=advanced).unwrapped)


def test_a_random_agent_loses_to_hal_by_the_sum_of_its_rewards(make):
    total, info = play_out(make(reward="lead", hal_start=20), 1)
    assert total == info["scores"][0] - info["scores"][1] - (5 - 20) < 0
    assert play_out(make(), 1)[0] == -1


def test_a_frame_is_the_agents_picture_with_its_words_drawn(make):
    env = make(opponents=["random"], render_mode="rgb_array")
    env.reset(seed=1)
    frame, picture = env.render(), env.unwrapped.game.svg(0)
    assert (frame.dtype, frame.shape) == ("uint8", (1388, 1280, 3))
    assert (frame == frame_of(picture)).all()
    # A rasteriser that finds no font leaves the words out, and says nothing.
    assert (frame != frame_of(picture.replace("Seat 0 must", "Seat 9 must"))).any()


def test_a_seed_settles_the_opponents_too(make):
    env = make(opponents=["random", "random"], reward="score")
    first, other, again = (play_out(env, seed)[1]["scores"] for seed in (1, 2, 1))
    assert first == again != other


def test_an_opponent_is_handed_only_samples(make):
    keys = set()

    class Spy:
        def choose(self, game):
            keys.add(position(game).chance.key)
            return game.legal_moves()[-1]

    env = make(opponents=[Spy()])
    play_out(env, 1)
    assert len(keys) > 5
    assert position(env.unwrapped.game).chance.key not in keys


def test_an_illegal_action_ends_the_episode_and_reset_is_sound(make):
    from gymnasium.error import ResetNeeded

    env = make(reward="score")
    mask = env.reset(seed=1)[1]["action_mask"]
    _, reward, terminated, _, info = env.step(mask.argmin())
    assert (reward, terminated, info["illegal"]) == (-1, True, True)
    with pytest.raises(ResetNeeded):
        env.step(mask.argmax())
    assert play_out(env, 2)[0] == play_out(make(reward="score"), 2)[0]


class Stumbles:
    def choose(self, game):
        return "resign" if game.advances else game.legal_moves()[-1]


def test_the_agent_never_moves_for_an_opponent_that_has_failed(make):
    from gymnasium.error import ResetNeeded

    env = make(opponents=[Stumbles()])
    with pytest.raises(IllegalMove, match="'resign' is not a move"):
        play_out(env, 1)
    with pytest.raises(ResetNeeded):
        env.step(action_of(env.unwrapped.game.legal_moves()[0]))


def test_bad_opponents_are_refused_at_once(make):
    for opponents in ("easy", None, ["easy"] * 4, ["hard"], [Stumbles], [3]):
        with pytest.raises(ValueError, match=r"up to three bots|there is no bot|an opponent is"):
            make(opponents=opponents)
