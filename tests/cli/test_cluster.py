import json
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib import resources
from pathlib import Path
from time import sleep

import pytest

from black_angel.content.loading import standard_text
from tests.cli.command import black_angel, refusal
from tests.cli.ray_cluster import QUIET, RayCluster


def on_a_cluster(test):
    return pytest.mark.slow(pytest.mark.xdist_group("ray")(test))


@pytest.fixture(scope="module")
def cluster():
    with tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as folder:
        cluster = RayCluster(Path(folder))
        yield cluster
        cluster.stop()


@pytest.fixture
def run(cluster, home):
    def run(*arguments, ray):
        where = ("--ray", cluster.address) if ray else ("--jobs", 1)
        done = black_angel(*arguments, *where, cwd=home, env=cluster.environment)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@on_a_cluster
def test_own_bots_weights_and_a_pack_reach_both_nodes_and_give_the_local_record(cluster, home, run):
    (home / "mine.toml").write_text(standard_text().replace("2 vp", "3 vp"), "utf-8")
    (home / "model.txt").write_text("trained")
    bots = "unruly:Signs=model.txt,unruly:Chatters,unruly:Raises"
    options = ["simulate", "--bots", bots, "--games", 60, "--pack", "mine.toml", "--json"]
    assert run(*options, "--record", "far", ray=True) == run(
        *options, "--record", "near", ray=False
    )
    assert {path.name for path in cluster.visits.iterdir()} == {"head", "second"}
    for table in ("games.csv", "players.csv", "moves.csv"):
        assert (home / "far" / table).read_bytes() == (home / "near" / table).read_bytes()


@on_a_cluster
def test_experts_weights_reach_the_workers_of_a_cluster_found_by_auto(cluster, home, run):
    shutil.copy(resources.files("black_angel.bots") / "data/expert.npz", home / "mine.npz")
    options = ["simulate", "--bots", "expert@0=mine.npz", "--games", 1, "--json"]
    settings = {**cluster.environment, **QUIET, "RAY_ADDRESS": cluster.address}
    far = black_angel(*options, "--ray", "auto", cwd=home, env=settings)
    assert far.stdout == run(*options, ray=False), far.stderr


@on_a_cluster
def test_balance_and_train_give_their_local_results(home, run):
    options = ["balance", "--bot", "random", "--games", 4, "--json"]
    assert run(*options, ray=True) == run(*options, ray=False)
    for bot in ("expert", "master"):
        far, near = (home / place / bot for place in ("far", "near"))
        run("train", "--bot", bot, "--games", 5, "--folder", far, ray=True)
        run("train", "--bot", bot, "--games", 5, "--folder", near, ray=False)
        assert (far / f"{bot}.npz").read_bytes() == (near / f"{bot}.npz").read_bytes()


@on_a_cluster
def test_a_league_gives_the_local_result(run):
    options = ["league", "--bots", "random,twins:One,unruly:Chatters", "--deals", 2, "--json"]
    assert run(*options, ray=True) == run(*options, ray=False)


@on_a_cluster
def test_a_node_that_cannot_make_a_bot_is_named_before_any_game(cluster, home):
    options = ["--bots", "unruly:Homesick", "--ray", cluster.address]
    line = refusal("simulate", *options, cwd=home, env=cluster.environment)
    assert "the Ray node at 127.0.0.1 cannot play" in line
    assert "not_installed_there" in line


@on_a_cluster
@pytest.mark.parametrize("token", ["", "mistyped"])
def test_a_missing_or_wrong_token_is_named(cluster, token):
    environment = {**cluster.environment, "RAY_AUTH_TOKEN": token}
    done = black_angel("simulate", "--ray", cluster.address, env=environment)
    assert (done.returncode, done.stdout, "Traceback" in done.stderr) == (1, "", False), done.stderr
    # Ray logs a refusal itself, before this.
    line = done.stderr.splitlines()[-1]
    assert f"cannot join the Ray cluster at {cluster.address}" in line
    assert "token" in line


@on_a_cluster
def test_the_result_is_the_same_when_workers_are_killed(cluster, run):
    options = ["simulate", "--bots", "unruly:Killed,random", "--games", 30, "--json"]
    calm = run(*options, ray=False)
    for order in ("one", "two"):
        (cluster.kills / order).touch()
    assert run(*options, ray=True) == calm
    assert list(cluster.kills.iterdir()) == []


@on_a_cluster
def test_the_result_is_the_same_when_a_whole_node_is_killed(cluster, run):
    options = ["simulate", "--bots", "unruly:Signs,random", "--games", 150, "--json"]
    visit = cluster.visits / "second"
    visit.unlink(missing_ok=True)
    with ThreadPoolExecutor() as threads:
        far = threads.submit(run, *options, ray=True)
        while not (visit.exists() or far.done()):
            sleep(0.01)
        assert not far.done()
        cluster.kill_second_node()
        assert json.loads(far.result()) == json.loads(run(*options, ray=False))


@pytest.mark.slow
@pytest.mark.parametrize("address", ["nonsense", "127.0.0.1:port", "http://127.0.0.1:8265"])
def test_an_address_that_is_not_one_is_refused(address):
    assert "--ray takes HOST:PORT" in refusal("simulate", "--ray", address)


@pytest.mark.slow
def test_a_closed_port_is_refused_before_ray_can_go_on_trying(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        line = refusal("simulate", "--ray", address, "--record", tmp_path / "run")
    assert f"there is no Ray cluster at {address}" in line
    assert not (tmp_path / "run").exists()


def answering(server, answer):
    def serve():
        with server.accept()[0] as connection:
            connection.recv(100)
            connection.sendall(answer)

    threading.Thread(target=serve, daemon=True).start()
    return f"127.0.0.1:{server.getsockname()[1]}"


@pytest.mark.slow
def test_another_kind_of_server_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = answering(server, b"HTTP/1.1 400 Bad Request\r\n\r\n")
        assert "something else answers there" in refusal("train", "--ray", address)


def test_without_ray_the_message_says_how_to_install_it():
    script = "import sys; sys.modules['ray'] = None; from black_angel.cli.main import main; main()"
    command = [sys.executable, "-c", script, "simulate", "--ray", "nonsense"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.endswith('run: pip install ".[cluster]"\n')
