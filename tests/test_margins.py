from random import Random

import pytest

from euchre.margins import Estimate


def test_a_mean_is_within_its_margin_nineteen_times_in_twenty():
    rng = Random(0)
    means = [Estimate.mean_of([rng.gauss(3, 2) for _ in range(100)]) for _ in range(2000)]
    within = sum(abs(value - 3) < margin for value, margin in means)
    assert within / 2000 == pytest.approx(0.95, abs=0.015)


@pytest.mark.parametrize("sample", [[1, 2, 3], [2] * 50])
def test_a_small_or_uniform_sample_has_no_margin(sample):
    assert Estimate.mean_of(sample) == (2, None)
