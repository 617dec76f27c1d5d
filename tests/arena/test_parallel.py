import os
from contextlib import contextmanager
from functools import partial

import pytest

from euchre.arena.parallel import in_order
from euchre.core import EuchreError


@contextmanager
def noting(folder, fails=None, dies=None):
    """Does a piece by leaving a file of that name, and then squaring its number."""

    def work(number):
        (folder / str(number)).touch(exist_ok=False)
        if number == fails:
            raise EuchreError(f"piece {number} failed")
        if number == dies:
            os._exit(1)
        return number**2

    yield work


def test_each_piece_is_done_once_and_no_other(tmp_path):
    assert list(in_order(partial(noting, tmp_path), 40, jobs=3)) == [n**2 for n in range(40)]
    assert {int(path.name) for path in tmp_path.iterdir()} == set(range(40))


def test_a_failure_comes_after_the_results_before_it(tmp_path):
    results = in_order(partial(noting, tmp_path, fails=3), 40, jobs=2)
    assert [next(results) for _ in range(3)] == [0, 1, 4]
    with pytest.raises(EuchreError, match="piece 3 failed"):
        next(results)


def test_a_worker_that_dies_is_reported(tmp_path):
    with pytest.raises(EuchreError, match="a worker process ended unexpectedly"):
        list(in_order(partial(noting, tmp_path, dies=3), 40, jobs=2))


def test_work_that_cannot_be_sent_to_another_process_is_refused():
    with pytest.raises(EuchreError, match="must be picklable"):
        next(in_order(lambda: None, 2, jobs=2))
