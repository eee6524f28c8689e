import pytest

from black_angel.table.trial.schemas import STAGES
from tests.server.running import Server, reason

# With such a tally there is no game left to play.
OVER = {"pack": "standard", "tally": {"games": STAGES[-1]}}


def test_a_trial_goes_on_from_the_tally_that_it_is_sent(client):
    tally = {"games": STAGES[0] - 1, "sums": {"rounds": [2, 30, 452]}}
    answer = client.post("/api/trials", json={"pack": "standard", "tally": tally}).json()
    assert answer["tally"]["games"] == answer["report"]["goal"] == STAGES[0]
    assert answer["tally"]["sums"]["rounds"][0] == 3


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"pack": "name = "}, "not TOML"),
        ({"pack": "standard", "tally": {"games": STAGES[-1] + 1}}, "tally.games"),
        ({"pack": "standard", "tally": {"sums": {"rounds": [1, -1, 1]}}}, "tally.sums"),
        ({"pack": "lean", "tally": {"sums": dict.fromkeys(range(2001), (1, 1, 1))}}, "2000"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(client, body, cause):
    assert cause in reason(client.post("/api/trials", json=body), 422)


@pytest.mark.slow
def test_a_trial_needs_the_passphrase_and_keeps_to_its_rate(tmp_path):
    with Server(
        tmp_path, "--passphrase", "sesame", "--limit", "pack_trials_per_minute=1"
    ) as server:
        post = server.client().post
        assert "passphrase" in reason(post("/api/trials", json=OVER), 401)
        allowed = OVER | {"passphrase": "sesame"}
        assert post("/api/trials", json=allowed).status_code == 200
        assert "a minute" in reason(post("/api/trials", json=allowed), 429)
