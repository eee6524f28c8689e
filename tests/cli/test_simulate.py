import json

import pytest

from tests.cli.command import black_angel, refusal


def test_the_result_is_the_same_whatever_the_number_of_jobs():
    options = ["simulate", "--bots", "random,easy,random", "--games", 6, "--seed", 3, "--json"]
    alone, shared = (black_angel(*options, "--advanced", "--jobs", jobs) for jobs in (1, 2))
    assert alone.stdout == shared.stdout
    assert "6/6" in shared.stderr
    result = json.loads(shared.stdout)
    assert result["games"] == sum(result["endings"].values()) == 6
    assert [bot["name"] for bot in result["bots"]] == ["random", "easy", "random"]
    assert [bot["win_rate"] for bot in result["bots"]] == [0, 1, 0]
    assert result["win_rate_by_turn_order"] == pytest.approx([1 / 3] * 3)


def test_one_bot_faces_hal_in_a_table_with_intervals():
    done = black_angel(
        "simulate", "--bots", "random", "--games", 20, "--hal-start", 20, "--jobs", 1
    )
    heading, bot, hal, *_ = done.stdout.splitlines()
    assert "95% interval" in heading
    assert bot.split()[:5] == ["random", "0.0%", "0.0%", "to", "16.1%"]
    assert hal.split()[:2] == ["Hal", "100.0%"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--bots", "normal,hard"], "there is no bot 'hard'"),
        (["--bots", "easy,easy,easy,easy,easy"], "1 to 4 bots, not 5"),
        (["--bots", "easy", "--hal-start", 7], "one of 5, 10, 15, 20, not 7"),
        (["--bots", "easy,easy", "--hal-start", 5], "only against a single bot"),
        (["--pack", "missing.toml"], "cannot read the pack 'missing.toml'"),
        (["--games", 0], "Invalid value for '--games'"),
        (["--gmaes", 5], "No such option"),
    ],
)
def test_a_bad_option_gets_one_line_that_names_it(options, cause):
    assert cause in refusal("simulate", *options)
