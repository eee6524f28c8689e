"""A Ray cluster as a pool of workers."""

import logging
import os
import socket
from collections.abc import Callable, Sequence
from importlib.metadata import version
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

from black_angel.lab.extras import missing
from black_angel.lab.work.pools import WorkerLost, WorkError
from black_angel.lab.work.worker_files import copy_bot_files

_CONNECT_SECONDS = 5


def _check_reachable(address: str) -> None:
    """Raises WorkError if nothing answers at the address, which Ray would try for minutes."""
    try:
        parts = urlsplit(f"//{address}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or not port or parts.path:
        raise WorkError(
            f"--ray takes HOST:PORT, as `ray start` prints it, or auto; not {address!r}"
        )
    try:
        with socket.create_connection((host, port), _CONNECT_SECONDS) as connection:
            if ip_address(connection.getpeername()[0]).is_loopback:
                # Or Ray would look for a route to the internet, and swap the address for that one.
                os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
            _check_is_ray(connection)
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise WorkError(f"there is no Ray cluster at {address}: {reason}") from None


def _check_is_ray(connection: socket.socket) -> None:
    """Raises WorkError unless what answers could be the head of a Ray cluster.

    The head speaks HTTP/2, whose servers begin with their settings. Ray's dashboard does not.
    """
    if "RAY_USE_TLS" in os.environ:
        return
    settings = b"\x04"
    connection.sendall(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + bytes(3) + settings + bytes(5))
    with connection.makefile("rb") as answer:
        if answer.read(4)[3:] != settings:
            raise OSError("something else answers there")


def _first_line(error: BaseException) -> str:
    return " ".join(str(error).strip().split("\n\n")[0].split())[:300]


class Cluster:
    def __init__(self, address: str, bots: Sequence[str]) -> None:
        if find_spec("ray") is None:
            raise missing("ray", "cluster")
        # Ray reads its settings as it is imported.
        if address != "auto":
            _check_reachable(address)
        import ray

        self._ray: Any = ray
        self._worker_files = TemporaryDirectory(prefix="black-angel-")
        try:
            self._join(address, bots)
            self.size = int(self._ray.cluster_resources().get("CPU", 0))
            if not self.size:
                raise WorkError(f"the Ray cluster at {address} has no CPU")
            self._inspect_nodes(bots)
        except BaseException:
            self.close()
            raise
        # `Workers` does the retrying, for every kind of pool alike.
        self._call = self._ray.remote(max_retries=0)(_call)

    def _join(self, address: str, bots: Sequence[str]) -> None:
        folder = Path(self._worker_files.name)
        copy_bot_files(bots, folder)
        try:
            self._ray.init(
                address,
                runtime_env={"working_dir": str(folder)} if any(folder.iterdir()) else None,
                logging_level=logging.ERROR,
                log_to_driver=False,
            )
        except (OSError, RuntimeError, ValueError, self._ray.exceptions.RayError) as error:
            raise WorkError(
                f"cannot join the Ray cluster at {address}: {_first_line(error)}"
            ) from None

    def _inspect_nodes(self, bots: Sequence[str]) -> None:
        """Checks that every node can play, or one would forfeit its share of the games."""
        from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

        ours = version("black-angel")

        # Defined here so that it is sent whole, to nodes that may not have this package.
        def complaint() -> str | None:
            try:
                from black_angel.bots.roster import bot_from_entry
                from black_angel.lab.work.worker_files import worker_entry

                if (theirs := version("black-angel")) != ours:
                    return f"it has Black Angel {theirs}, and this is {ours}"
                for entry in bots:
                    bot_from_entry(worker_entry(entry), "inspection")
            except ImportError as error:
                return f'{error}. Run pip install ".[cluster]" there, in a clone'
            except ValueError as error:
                return str(error)
            return None

        inspect = self._ray.remote(num_cpus=0)(complaint)
        tickets = [
            (
                node["NodeManagerAddress"],
                inspect.options(
                    scheduling_strategy=NodeAffinitySchedulingStrategy(node["NodeID"], soft=True)
                ).remote(),
            )
            for node in self._ray.nodes()
            if node["Alive"] and node["Resources"].get("CPU")
        ]
        for node, ticket in tickets:
            try:
                found = self.result(ticket)
            except WorkerLost:
                found = "its workers die as they start"
            if found:
                raise WorkError(f"the Ray node at {node} cannot play: {found}")

    def submit(self, work: Callable[[Any], Any], task: Any) -> Any:
        return self._call.remote(work, task)

    def result(self, ticket: Any) -> Any:
        errors = self._ray.exceptions
        try:
            return self._ray.get(ticket)
        except errors.RayTaskError as error:
            raise error.cause from error
        except errors.RuntimeEnvSetupError as error:
            raise WorkError(f"Ray cannot set up its workers: {_first_line(error)}") from None
        except errors.RayError:
            raise WorkerLost from None

    def close(self) -> None:
        self._ray.shutdown()
        self._worker_files.cleanup()


def _call(work: Callable[[Any], Any], task: Any) -> Any:
    return work(task)
