"""Joins the network's opinion to the play-outs, trusting each as far as it is precise."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Reals: TypeAlias = NDArray[np.float64]

PRIOR_DEALS = 200
"""The network's opinion is worth about this many deals. It is further out where more hangs on the
cards, as a sample is, so its error has a part that grows with the spread of the play-outs."""
_UNKNOWN = 1e4
"""A variance so large that it says nothing."""


def blend(leads: Reals, weights: Reals, prior: Reals, error_of_prior: float) -> tuple[Reals, Reals]:
    """The actions' values, up to a constant, and their covariance: a Gaussian posterior.

    `leads` and `weights` have a row for each action and a column for each deal. A lead is over one
    action that was tried in every deal, as the prior is. `error_of_prior` is that of a difference.
    """
    sizes = weights.sum(1)
    measured = (weights * leads).sum(1) / sizes
    residuals = np.sqrt(weights / sizes[:, None]) * (leads - measured[:, None])
    of_means = residuals / np.sqrt(sizes)[:, None]
    # Were a rare deal to matter, a small sample would miss it and look more certain than it is.
    noise = of_means @ of_means.T + np.diag(0.5 / sizes**2)
    doubt = residuals @ residuals.T / PRIOR_DEALS + np.eye(len(prior)) * error_of_prior**2 / 2
    # Only differences are measured, so the level that all the values share is left unknown.
    gain = np.linalg.solve(doubt + noise + _UNKNOWN, doubt).T
    return prior + gain @ (measured - prior), doubt - gain @ doubt
