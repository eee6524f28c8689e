"""A real Ray cluster of two nodes, which speaks to nothing but loopback.

A process of its own starts the nodes and ends them: `ray stop` would end every Ray on the computer.
"""

import os
import secrets
import subprocess
import sys
from pathlib import Path

# Without the first, Ray finds its own address by a route to the internet. With statistics off, it
# still reports that they are off, so it is given nowhere to report to.
QUIET = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "nowhere",
}
# On a busy computer, Ray's own limit would take a slow start for a failure.
_PATIENT = {"RAY_worker_register_timeout_seconds": "300"}


class RayCluster:
    """`folder` must have a short path, since Ray keeps sockets in it."""

    def __init__(self, folder: Path):
        self.kills = folder / "kills"
        self.visits = folder / "visits"
        self.kills.mkdir()
        self.visits.mkdir()
        # Unless this file names its provider, a head asks three clouds' metadata services.
        (folder / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        self.environment = {
            **os.environ,
            "HOME": str(folder),
            "RAY_TMPDIR": str(folder),
            "RAY_AUTH_TOKEN": secrets.token_hex(),
            "KILLS": str(self.kills),
        }
        self._keeper = subprocess.Popen(
            [sys.executable, "-P", "-u", __file__],
            cwd=folder,
            env={**self.environment, **QUIET, **_PATIENT, "VISITS": str(self.visits)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.address = self._keeper.stdout.readline().strip()
        assert self.address.startswith("127.0.0.1:"), "Ray did not start"

    def kill_second_node(self):
        print(file=self._keeper.stdin, flush=True)
        assert self._keeper.stdout.readline() == "killed\n"

    def stop(self):
        self._keeper.communicate()


def _keep():
    from ray.cluster_utils import Cluster

    cluster = Cluster()
    try:
        *_, second = [
            cluster.add_node(
                node_ip_address="127.0.0.1",
                include_dashboard=False,
                dashboard_agent_listen_port=0,
                no_monitor=True,
                # Ray asks a cloud's metadata service about any TPU that it finds.
                resources={"TPU": 0},
                env_vars={"NODE": name},
            )
            for name in ("head", "second")
        ]
        print(cluster.address)
        for _ in sys.stdin:
            cluster.remove_node(second, allow_graceful=False)
            print("killed")
    finally:
        cluster.shutdown()


if __name__ == "__main__":
    _keep()
