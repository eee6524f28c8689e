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
