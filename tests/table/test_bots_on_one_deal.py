"""On one deal, the same moves meet the same answers."""

from black_angel.game import position
from black_angel.table.bots import choose_moves, sample_for_bot
from tests.table.test_deals import dealt


def test_a_bot_answers_alike_on_one_deal_and_is_not_given_its_key():
    tables = [dealt("random", "random", seed="one deal").table for _ in range(8)]
    samples = [sample_for_bot(table) for table in tables]

    assert position(samples[0]).chance.key != tables[0].state.chance.key
    assert len({sample.dumps() for sample in samples}) == 1
    assert len({tuple(choose_moves("random", sample)) for sample in samples}) == 1
