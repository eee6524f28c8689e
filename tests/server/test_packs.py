import json

from black_angel.content.loading import standard_pack, standard_text
from tests.server.running import Server, Table, reason

FIRST = standard_pack().all_missions[0].name
MINE = standard_text().replace('"Standard"', '"Мой"').replace(FIRST, "琥珀")


def check(client, content):
    return client.post("/api/packs/check", content=content).raise_for_status().json()


def test_the_gallery_has_every_face_and_the_export_is_the_pack(client):
    gallery = client.get("/api/packs/standard").json()
    sections = ("missions", "tiles", "advanced_tiles", "ravagers", "strips", "hal_cards")
    assert [len(gallery[section]) for section in sections] == [60, 48, 16, 30, 7, 12]
    assert check(client, client.get("/api/packs/standard.toml").content)["gallery"] == gallery


def test_a_game_keeps_its_own_copy_of_an_uploaded_pack(tmp_path):
    with Server(tmp_path) as server:
        client = server.client()
        report = check(client, MINE.encode("utf-16"))
        table = Table.make(client, "human", pack=report["text"])
        server.restart()
        assert table.seen_by(0)["view"]["pack"] == "Мой"
        assert client.get(f"{table.path}/pack").json()["missions"][0]["name"] == "琥珀"


def test_a_bad_pack_has_its_mistakes_listed_and_makes_no_table(client):
    bad = MINE.replace("\nreward", "\nrewrad", 3)
    report = check(client, bad.encode())
    assert (len(report["mistakes"]), report["text"]) == (3, None)
    refused = client.post("/api/tables", json={"seats": ["human"], "pack": bad})
    assert reason(refused, 422).endswith("the nearest is 'reward' (and 2 more)")
    assert client.get("/api/tables").json() == []


def test_a_pack_over_the_limit_is_refused(client):
    assert check(client, b"#" * 1_000_001)["mistakes"] == [{"id": "pack-too-large"}]


def test_a_table_is_made_with_a_shipped_pack_by_its_name(client):
    table = Table.make(client, "human", pack="Lean")
    assert client.get(f"{table.path}/pack").json() == client.get("/api/packs/lean").json()
    assert table.seen_by(0)["view"]["pack"] == "Lean"


def test_the_editor_is_told_why_an_edit_cannot_be(client):
    def edit(face, form):
        body = {"file": MINE, "edit": {"id": face, "form": form, "ours": False}}
        return client.post("/api/packs/edit", json=body)

    prices = {"kind": "prices", "display": [1, 2, 3], "advanced": 3}
    assert edit("prices", prices).json()["gallery"]["display_prices"] == [1, 2, 3]
    assert "prices, advanced" in reason(edit("prices", {**prices, "advanced": 4}), 422)
    assert "no such face" in reason(edit("gray-1", prices), 422)
    assert "display" in reason(edit("prices", {**prices, "display": [1] * 1000}), 422)
    halved = json.dumps({"file": "# \ud800\n" + MINE, "edit": None})
    sent = client.post(
        "/api/packs/edit", content=halved, headers={"Content-Type": "application/json"}
    )
    assert "file" in reason(sent, 422)
