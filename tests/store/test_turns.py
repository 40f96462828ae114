"""The line in which SQLite's writers wait."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from skillpilot.store.backends.turns import Turns
from tests.support.faults import eventually


def test_turns_come_in_order_and_whoever_had_one_goes_to_the_end():
    turns, order = Turns(), []

    def write(name):
        with turns.take():
            order.append(name)

    with ThreadPoolExecutor(5) as pool:
        with turns.take():
            for number in range(5):
                pool.submit(write, number)
                eventually(lambda waiting=number + 1: len(turns._line) > waiting)
        write("again")
    assert order == [0, 1, 2, 3, 4, "again"]


def test_whoever_gives_up_or_fails_neither_frees_nor_blocks_the_line():
    turns = Turns()
    with pytest.raises(ZeroDivisionError), turns.take():
        for _ in range(2):
            with turns.take(0) as has_come:
                assert not has_come
        raise ZeroDivisionError
    with turns.take(0) as has_come:
        assert has_come
