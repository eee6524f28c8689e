"""A real Ray cluster of two nodes, which speaks to nothing but loopback."""

import os
import secrets
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

_START_SECONDS = 300
# Without the first, Ray finds its own address by a route to the internet. With statistics off, it
# still reports that they are off, so it is given nowhere to report to.
QUIET = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "nowhere",
}
_NODE = (
    "--block",
    "--disable-usage-stats",
    "--node-ip-address=127.0.0.1",
    "--num-cpus=1",
    # Ray asks a cloud's metadata service about any accelerator that it finds.
    "--num-gpus=0",
    '--resources={"TPU": 0}',
    "--object-store-memory=100000000",
    "--min-worker-port=0",
    "--max-worker-port=0",
    "--dashboard-agent-listen-port=0",
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class RayCluster:
    """`folder` must have a short path, since Ray keeps sockets in it."""

    def __init__(self, folder: Path):
        self.folder = folder
        self.kills = folder / "kills"
        self.visits = folder / "visits"
        self.kills.mkdir()
        self.visits.mkdir()
        # Unless this file names its provider, a head asks three clouds' metadata services.
        (folder / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        self.port = free_port()
        self.address = f"127.0.0.1:{self.port}"
        self.environment = {
            **os.environ,
            "HOME": str(folder),
            "KILLS": str(self.kills),
            "RAY_AUTH_TOKEN": secrets.token_hex(),
        }
        self.nodes = {}

    def start(self):
        head = ("--head", f"--port={self.port}", f"--temp-dir={self.folder}")
        self._start("head", *head, "--include-dashboard=false")
        self._start("second", f"--address={self.address}")

    def _start(self, name, *options):
        log = self.folder / f"{name}.log"
        settings = {"NODE": name, "VISITS": str(self.visits), "PYTHONUNBUFFERED": "1"}
        with log.open("wb") as output:
            node = self.nodes[name] = subprocess.Popen(
                [sys.executable, "-m", "ray.scripts.scripts", "start", *_NODE, *options],
                cwd=self.folder,
                env={**self.environment, **QUIET, **settings},
                stdout=output,
                stderr=output,
                process_group=0,
            )
        deadline = time.monotonic() + _START_SECONDS
        while "Ray runtime started" not in log.read_text():
            assert node.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)

    def kill(self, name):
        """By its own process group: `ray stop` would end every Ray on the computer."""
        node = self.nodes.pop(name)
        with suppress(ProcessLookupError):
            os.killpg(node.pid, signal.SIGKILL)
        node.wait()

    def stop(self):
        for name in list(self.nodes):
            self.kill(name)
