"""The sockets that the server listens on."""

import socket
import sys

import pytest

from black_angel.server.listening import HOME, ListenError, accept_past_failures, listeners
from tests.support.loops import run

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has 127.0.0.2")


def places(sockets):
    return [listener.getsockname()[:2] for listener in sockets]


@linux_only
def test_at_another_address_it_listens_at_home_too():
    with listeners("127.0.0.2", [0]) as sockets:
        (_, port), home = places(sockets)
        assert home == (HOME, port)


@linux_only
def test_if_the_port_is_busy_only_at_home_another_is_used_there():
    with socket.create_server((HOME, 0)) as other:
        port = other.getsockname()[1]
        with listeners("127.0.0.2", [port]) as sockets:
            asked, (home, home_port) = places(sockets)
    assert (asked, home) == (("127.0.0.2", port), HOME)
    assert home_port != port


def test_a_port_that_one_server_has_is_refused_to_another():
    with listeners(HOME, [0]) as sockets:
        ((_, port),) = places(sockets)
        with pytest.raises(ListenError, match=f"port {port}: "), listeners(HOME, [port]):
            pass


def test_an_accept_that_fails_is_tried_again_until_the_listener_is_closed():
    failures = [OSError(22, "The specified network name is no longer available")] * 2

    async def accept(listener):
        if failures:
            raise failures.pop()
        return listener.accept()

    with (
        listeners(HOME, [0]) as (listener,),
        socket.create_connection(listener.getsockname()) as client,
    ):
        connection, peer = run(accept_past_failures(accept, listener))
        connection.close()
        assert (peer, failures) == (client.getsockname(), [])
    with pytest.raises(OSError, match=r"Bad file descriptor|not a socket"):
        run(accept_past_failures(accept, listener))
