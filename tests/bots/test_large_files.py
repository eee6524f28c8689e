"""Weights and saves that are too large get a short error."""

import json

import numpy as np
import pytest

from black_angel import Game, SaveError
from black_angel.bots import make_bot

LONG = "x" * 20_000


def test_weights_are_refused_by_their_unpacked_size(tmp_path):
    np.savez_compressed(tmp_path / "huge.npz", first=np.zeros(100_000_001, np.uint8))
    with pytest.raises(ValueError, match=r"over the limit of 100 MB$"):
        make_bot("expert", weights=tmp_path / "huge.npz")


def test_a_long_path_of_weights_is_cut_short():
    with pytest.raises(ValueError, match=r"^cannot read .{,300}$"):
        make_bot("expert", weights=LONG)


def test_a_long_key_in_a_save_is_cut_short():
    save = json.loads(Game.new(seed=1).dumps()) | {LONG: 1}
    with pytest.raises(SaveError, match=r"^the save is damaged: .{,300}$"):
        Game.loads(json.dumps(save))
