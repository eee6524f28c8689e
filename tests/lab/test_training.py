import json

import numpy as np
import pytest

from black_angel.bots import make_bot
from black_angel.bots.evaluation.network import Network
from black_angel.bots.roster import normal_values
from black_angel.bots.self_play import Trajectory, play_out
from black_angel.content.loading import standard_pack
from black_angel.game import Game, position
from black_angel.lab.learning import training, tuning
from black_angel.lab.learning.learner import Experience, Learner
from black_angel.lab.learning.training import RunOptions, Training
from black_angel.lab.work.workers import Workers


def trail(rows, margins):
    made = Trajectory()
    made.rows, made.margins = [bytes(row) for row in rows], [float(m) for m in margins]
    return made


def test_a_trail_has_a_position_for_each_turn_and_ends_on_the_final_margin():
    state = position(Game.new(2, 3))
    trails = play_out(state, [make_bot("easy", seat) for seat in range(2)])
    lead = state.players[0].vp - state.players[1].vp
    assert [len(t.rows) for t in trails] == [state.turn // 2] * 2
    assert [t.margins[-1] for t in trails] == [lead, -lead]


@pytest.mark.parametrize(
    ("trace", "expected"), [(1, [7, 6, 4, 9]), (0, [21, 32, 4, 9]), (0.5, [20.5, 19, 4, 9])]
)
def test_returns_blend_the_next_prediction_with_what_happened(trace, expected):
    experience = Experience.of([trail([[10], [20], [30]], [0, 1, 3, 7]), trail([[40]], [0, 9])])
    identity = Network(np.array([[0, 1]], "f"), np.zeros(2, "f"), np.zeros(1, "f"))
    assert experience.returns(identity, trace).tolist() == expected


def test_the_network_learns_what_no_straight_line_fits():
    random = np.random.default_rng(0)
    features = random.integers(0, 20, (2000, 3), dtype=np.uint8)
    targets = 2 * np.abs(features[:, 0].astype("f") - features[:, 1])
    learner = Learner.starting(features, random)
    learner.fit(features, targets, 1500, 3e-3, random)
    assert np.abs(learner.network().predict(features) - targets).mean() < 0.1 * targets.std()


@pytest.fixture
def course(monkeypatch):
    monkeypatch.setattr(training, "GAMES_A_ROUND", 1)
    monkeypatch.setattr(training, "WINDOW", 2)
    monkeypatch.setattr(training, "MODES", ((1, False),))
    return RunOptions(4, 0, standard_pack().source)


def test_an_interrupted_run_resumes_to_the_same_weights(course, tmp_path):
    with Workers(1) as workers:
        whole = Training(course, tmp_path / "whole")
        assert [report.games for report in whole.run(workers)] == [1, 2, 3, 4]
        for done in range(4):
            resumed = Training(course, tmp_path / "resumed")
            assert resumed.games_played == done
            next(resumed.run(workers))
    with np.load(whole.weights) as a, np.load(resumed.weights) as b:
        assert all(np.array_equal(a[name], b[name]) for name in a)
    game = Game.new(2, 1)
    assert make_bot("expert", budget=0, weights=whole.weights).choose(game) in game.legal_moves()


def test_a_folder_is_not_taken_for_another_run(course, tmp_path):
    with Workers(1) as workers:
        next(Training(course, tmp_path).run(workers))
    with pytest.raises(ValueError, match="holds a run with another --seed"):
        Training(RunOptions(4, 1, course.pack), tmp_path)
    (tmp_path / "checkpoint.npz").write_text("no")
    with pytest.raises(ValueError, match=r"checkpoint\.npz is damaged"):
        Training(course, tmp_path)


def test_tuning_rewrites_every_weight_in_place(tmp_path, monkeypatch):
    monkeypatch.setattr(tuning, "DEALS_A_ROUND", 1)
    path = tmp_path / "weights.json"
    path.write_text(json.dumps(normal_values()))
    with Workers(1) as workers:
        (done,) = tuning.tune(path, standard_pack(), 1, 0.1, 0, workers)
    assert done.number == 1
    tuned = json.loads(path.read_text())
    assert list(tuned) == list(normal_values())
    assert tuned != normal_values()
    assert min(tuned.values()) > 0
