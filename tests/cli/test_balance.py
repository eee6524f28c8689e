import json
import re

from black_angel.content.loading import standard_pack, standard_text
from tests.cli.command import black_angel, refusal


def test_the_report_is_one_file_in_which_names_stay_text(tmp_path):
    pack, out = tmp_path / "mine.toml", tmp_path / "report.html"
    name = standard_pack().all_missions[0].name
    pack.write_text(standard_text().replace(name, "<script>市</script>"), "utf-8")
    options = ["--pack", pack, "--out", out, "--bot", "random", "--games", 2, "--jobs", 1]
    data = json.loads(black_angel("balance", *options, "--json").stdout)
    assert [mode["players"] for mode in data["player_counts"]] == [2, 3, 4]
    assert [mode["hal_start"] for mode in data["hal"]] == [5, 10, 15, 20]
    assert data["games"] == 10
    page = out.read_text("utf-8")
    assert "&lt;script&gt;市&lt;/script&gt;" in page
    assert not re.search(r"<script|src=|href=|url\(", page)
    assert page.count("<svg") > 10


def test_a_report_that_cannot_be_written_is_refused_before_the_games(tmp_path):
    assert "cannot write" in refusal("balance", "--out", tmp_path / "missing" / "report.html")
