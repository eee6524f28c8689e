import numpy as np
import pytest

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


@pytest.mark.slow
def test_master_is_trained_by_several_processes_in_a_folder_of_its_own(tmp_path):
    options = ["train", "--bot", "master", "--folder", tmp_path, "--games", 1, "--jobs", 2]
    report = black_angel(*options).stderr
    assert "1 games: mean score" in report
    assert "--bots master=" in report
    assert "another --bot" in refusal("train", "--folder", tmp_path, "--games", 1)
    bot = f"master@0={tmp_path / 'master.npz'}"
    assert black_angel("simulate", "--bots", bot, "--games", 1).returncode == 0
