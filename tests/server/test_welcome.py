"""The way by which the host's browser brings its games from `localhost` to 127.0.0.1."""

import re

import httpx
import pytest

from tests.server.running import Table

SAME_ORIGIN = {"Sec-Fetch-Site": "same-origin"}


@pytest.fixture
def at_localhost(server):
    """The same browser under its other name, where it has another cookie."""
    client = server.client()
    client.headers["Host"] = f"localhost:{server.port}"
    return client


def next_address(answer):
    url = httpx.URL(re.search(r'url=([^"]+)"', answer.raise_for_status().text)[1])
    return url.raw_path.decode()


def delivery(at_localhost, client):
    """The address of the last step."""
    collection = next_address(at_localhost.get("/api/welcome"))
    return next_address(client.get(next_address(at_localhost.get(collection))))


def bring(at_localhost, client):
    assert next_address(client.get(delivery(at_localhost, client), headers=SAME_ORIGIN)) == "/"


def listed(client):
    return {table["id"] for table in client.get("/api/tables").raise_for_status().json()}


def test_a_browser_with_no_other_cookie_goes_straight_to_the_page(at_localhost, client):
    assert delivery(at_localhost, client) == "/"
    assert not client.cookies


def test_the_record_comes_along_and_is_counted_once(at_localhost, client):
    table = Table.make(at_localhost, "human")
    for _ in table.play_on(lambda moves: moves[-1]):
        pass
    record = at_localhost.get("/api/record").json()
    assert [tally["games"] for tally in record] == [1]
    for _ in range(2):
        bring(at_localhost, client)
        assert client.get("/api/record").json() == record


def test_a_ticket_works_once(at_localhost, client, guest):
    table = Table.make(at_localhost, "human")
    address = delivery(at_localhost, client)
    for browser in (client, guest):
        browser.get(address, headers=SAME_ORIGIN)
    assert (listed(client), listed(guest)) == ({table.id}, set())


def test_a_cookie_that_was_withheld_is_not_replaced(at_localhost, client):
    Table.make(at_localhost, "human")
    answer = client.get(delivery(at_localhost, client), headers={"Sec-Fetch-Site": "cross-site"})
    assert (answer.status_code, answer.headers["location"]) == (303, "/")
    assert "set-cookie" not in answer.headers


def test_seats_taken_under_two_names_stay_apart(server, at_localhost, client):
    table = Table.make(client, "human", "open")
    table.join(at_localhost, "Ben").raise_for_status()
    count = "SELECT count(*) FROM keys WHERE table_id = :id"
    before = server.sql(count, id=table.id)
    bring(at_localhost, client)
    assert server.sql(count, id=table.id) == before


def test_a_table_that_was_taken_off_the_list_does_not_return(at_localhost, client, guest):
    table = Table.make(guest, "human", "open")
    table.join(at_localhost, "Ben").raise_for_status()
    bring(at_localhost, client)
    assert listed(client) == {table.id}
    client.post(f"{table.path}/forget").raise_for_status()
    bring(at_localhost, client)
    assert listed(client) == set()
