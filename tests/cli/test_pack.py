from black_angel.content.loading import shipped_text, standard_text
from tests.cli.command import black_angel, refusal


def test_the_exported_pack_passes_the_check_and_plays(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(black_angel("pack", "export").stdout, "utf-16")
    checked = black_angel("pack", "check", path)
    assert (checked.returncode, checked.stderr) == (0, "The pack 'Standard' can be played.\n")
    options = ["simulate", "--bots", "random", "--games", 3, "--jobs", 1, "--json"]
    assert black_angel(*options, "--pack", path).stdout == black_angel(*options).stdout


def test_mistakes_are_all_listed_and_fail_the_check(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(standard_text().replace("\nreward", "\nrewrad", 2), "utf-8")
    checked = black_angel("pack", "check", path)
    *mistakes, last = checked.stderr.splitlines()
    assert checked.returncode == 1
    assert ["the nearest is 'reward'" in mistake for mistake in mistakes] == [True, True]
    assert last.endswith("has 2 mistakes")


def test_another_count_is_a_warning(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(standard_text().rpartition("[[missions]]")[0], "utf-8")
    checked = black_angel("pack", "check", path)
    assert checked.returncode == 0
    assert "warning: green Missions: the pack has 19, and the box 20" in checked.stderr


def test_a_huge_file_is_refused(tmp_path):
    (tmp_path / "huge.toml").write_bytes(b"#" * 1_000_001)
    assert "over the limit of 1 MB" in refusal("pack", "check", tmp_path / "huge.toml")


def test_lean_is_exported_and_checked_by_name(tmp_path):
    assert black_angel("pack", "export", "lean").stdout == shipped_text("lean")
    checked = black_angel("pack", "check", "lean", cwd=tmp_path)
    assert (checked.returncode, checked.stderr) == (0, "The pack 'Lean' can be played.\n")
