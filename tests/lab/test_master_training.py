import numpy as np
import pytest

from black_angel.bots import make_bot
from black_angel.bots.master.features.clock import PHASES, WHOLE
from black_angel.bots.master.features.encoder import FEATURES
from black_angel.bots.master.network import Network, load_network
from black_angel.content.loading import standard_pack
from black_angel.game import Game
from black_angel.lab.learning.master import games, training
from black_angel.lab.learning.master.experience import Experience, Lessons
from black_angel.lab.learning.master.learner import Learner
from black_angel.lab.learning.master.self_play import Chronicle
from black_angel.lab.learning.master.teacher import VARIANTS, Notes
from black_angel.lab.learning.master.training import MasterTraining
from black_angel.lab.learning.training import RunOptions, Training
from black_angel.lab.work.workers import Workers


def rows_with(values):
    """Returns rows in the first phase, with these values as their next features."""
    values = np.array(values, np.uint8)
    rows = np.zeros((len(values), FEATURES), np.uint8)
    rows[:, 0] = WHOLE
    rows[:, PHASES : PHASES + values.shape[1]] = values
    return rows


def echo():
    """Returns a network that foresees the first of those features."""
    layers = {name: np.zeros_like(layer) for name, layer in load_network(None).layers.items()}
    layers["first"][PHASES, 0] = 1
    return Network(layers)


@pytest.mark.parametrize(
    ("trace", "expected"), [(1, [12, 4, 7, 3]), (0, [35, 41, 7, 3]), (0.25, [23.5, 22.5, 7, 3])]
)
def test_returns_blend_the_next_prediction_with_what_happened_less_its_luck(trace, expected):
    rows = [rows_with([[10], [20]]).tobytes(), rows_with([[30], [40]]).tobytes()]
    chronicle = Chronicle(rows, banked=[0, 0, 3, 2], regrets=[9, 9, 2, -1], scores=[10, 5])
    assert Experience.of(chronicle, 2).returns(echo(), trace).tolist() == expected


def test_the_network_learns_a_lead_that_no_straight_line_fits():
    random = np.random.default_rng(0)
    values = random.integers(0, 40, (1000, 2))
    targets = np.abs(values[:, 0] - values[:, 1]).astype("f") / 4
    chronicle = Chronicle([rows_with(values).tobytes()], [0] * 2, [0] * 2, [0] * 2)
    experience = Experience.of(chronicle, 2)
    experience.rows, experience.takers = rows_with(values), np.full(500, 2, np.int32)
    learner = Learner.starting(FEATURES, random)
    learner.centre_on(experience.rows)
    for _ in range(100):
        learner.fit(experience, targets, Lessons.of(Notes()), 0, 3e-3, random)
    foreseen = learner.network().predict(experience.rows)
    errors = np.diff((foreseen - targets).reshape(-1, 2))
    assert np.abs(errors).mean() < 0.25 * targets.std()

    learner.centre_on(experience.rows[:10] // 2)
    assert learner.network().predict(experience.rows) == pytest.approx(foreseen, abs=1e-2)


def test_lessons_teach_what_games_do_not_show():
    random = np.random.default_rng(0)
    rows = [rows_with([[0], [0]]).tobytes(), rows_with([[0], [16]]).tobytes()]
    lessons = Lessons.of(Notes(rows, takers=[2, 2], movers=[1, 1], gains=[0, 3], sizes=[2]))
    experience = Experience.of(Chronicle(rows[:1], [0, 0], [0, 0], [0, 0]), 2)
    learner = Learner.starting(FEATURES, random)
    for _ in range(150):
        learner.fit(experience, np.zeros(2, "f"), lessons, 1, 3e-3, random)
    without, with_it = learner.network().predict(rows_with([[0], [16]]))
    assert with_it - without == pytest.approx(3, abs=0.3)


@pytest.fixture
def course(monkeypatch):
    monkeypatch.setattr(training, "GAMES_A_ROUND", 1)
    monkeypatch.setattr(training, "MOST_ROUNDS_A_FIT", 4)
    monkeypatch.setattr(training, "TAUGHT_GAMES", 0.5)
    monkeypatch.setattr(games, "MODES", ((1, False),))
    return RunOptions(3, 0, standard_pack().source)


def test_a_games_gains_add_up_to_its_scores_and_its_turns_have_lessons(monkeypatch, course):
    monkeypatch.setattr(games, "MODES", ((3, True),))
    monkeypatch.setattr(games, "GIFTS_ONE_IN", 1)
    experience, lessons, scores = games.play(course, load_network(None), 1, range(1))
    turns = len(experience.takers)
    assert experience.rows.shape == (3 * turns, FEATURES)
    # They differ by the VP of the first turn, and by luck.
    assert experience.gains.reshape(turns, 3).sum(0) == pytest.approx(scores, abs=25)
    assert len(lessons.sizes) == turns - 3
    assert lessons.sizes.min() > VARIANTS
    assert lessons.signs.reshape(-1, 3).sum(1) == pytest.approx(0)


def test_an_interrupted_run_resumes_to_the_same_weights(course, tmp_path):
    with Workers(1) as workers:
        whole = MasterTraining(course, tmp_path / "whole")
        assert [report.games for report in whole.run(workers)] == [1, 2, 3]
        for done in range(3):
            resumed = MasterTraining(course, tmp_path / "resumed")
            assert resumed.games_played == done
            next(resumed.run(workers))
    with np.load(whole.weights) as a, np.load(resumed.weights) as b:
        assert all(np.array_equal(a[name], b[name]) for name in a)
    assert sorted(path.name for path in whole.folder.glob("games-*")) == [
        "games-1.npz",
        "games-2.npz",
    ]
    game = Game.new(2, 1)
    assert make_bot("master", budget=0, weights=whole.weights).choose(game) in game.legal_moves()
    with pytest.raises(ValueError, match="holds a run with another --bot"):
        Training(course, whole.folder)
