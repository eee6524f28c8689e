import numpy as np

from tests.cli.command import black_angel, refusal


def test_training_reports_resumes_and_gives_weights_that_play(tmp_path):
    options = ["train", "--folder", tmp_path, "--games", 2, "--jobs", 1]
    assert "2 games: mean score" in black_angel(*options).stderr
    assert "Resuming after 2 games" in black_angel(*options).stderr
    assert "another --games" in refusal("train", "--folder", tmp_path, "--games", 3)
    bot = f"expert@0={tmp_path / 'expert.npz'}"
    assert black_angel("simulate", "--bots", bot, "--games", 1).returncode == 0


def test_another_programs_checkpoint_is_refused(tmp_path):
    np.savez(tmp_path / "checkpoint.npz", weights=np.zeros(3))
    assert "was not made by 'black-angel train'" in refusal("train", "--folder", tmp_path)
