"""Other sites must not drive a server that runs on someone's own computer."""

import pytest

from tests.server.running import reason


@pytest.mark.parametrize("name", ["localhost", "127.0.0.1", "[::1]"])
def test_this_computers_names_are_answered(server, client, name):
    host = f"{name}:{server.port}"
    answer = client.get("/healthz", headers={"Host": host, "Origin": f"http://{host}"})
    assert answer.status_code == 200


@pytest.mark.parametrize(
    ("headers", "cause"),
    [
        ({"Host": "a.example"}, "own names"),
        ({"Host": "localhost.a.example", "Origin": "http://localhost.a.example"}, "own names"),
        ({"Origin": "http://a.example"}, "other sites"),
        ({"Origin": "http://127.0.0.1:1"}, "other sites"),
        ({"Origin": "null"}, "other sites"),
        ({"Origin": "http://["}, "cannot be read"),
    ],
)
def test_another_site_is_refused(server, client, headers, cause):
    tables = server.sql("SELECT id FROM tables")
    answer = client.post("/api/tables", json={"seats": ["human"]}, headers=headers)
    assert cause in reason(answer, 403)
    assert server.sql("SELECT id FROM tables") == tables


@pytest.mark.parametrize("path", ["/", "/api/tables", "/api/tables/none", "/assets/none.js"])
def test_every_answer_has_the_protective_headers(client, path):
    headers = client.get(path).headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "frame-ancestors 'none'" in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == "no-referrer"
    assert headers["cache-control"] == "no-store"
    assert "access-control-allow-origin" not in headers


def test_the_assets_folder_serves_nothing_outside_it(client):
    assert client.get("/assets/%2e%2e/%2e%2e/app.py").status_code == 404
