import multiprocessing
import os

import pytest

from builder.base import workers
from builder.base.errors import MachineError


@pytest.fixture(autouse=True)
def no_worker_is_left():
    yield
    assert not multiprocessing.active_children()


def test_results_come_in_order():
    assert list(workers.in_parallel(abs, range(0, -50, -1), 3)) == list(range(50))


def test_a_reader_may_stop_while_large_results_are_on_their_way():
    results = workers.in_parallel(bytes, [3_000_000] * 20, 3)
    assert len(next(results)) == 3_000_000
    results.close()


def test_a_jobs_error_is_raised_as_it_was():
    with pytest.raises(ValueError, match="three"):
        list(workers.in_parallel(int, ["1", "2", "three"], 3))


def test_a_worker_that_dies_is_the_machines_fault():
    with pytest.raises(MachineError, match="worker process was killed"):
        list(workers.in_parallel(os._exit, [1], 3))
