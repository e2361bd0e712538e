"""Rates and their 95% confidence intervals."""

from math import sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)

Interval = tuple[float, float]


def ratio(part: float, whole: int) -> float | None:
    return part / whole if whole else None


def wilson(wins: int, runs: int) -> Interval:
    """Wilson's score interval, which stays sound near 0% and 100%."""
    centre = (wins + Z * Z / 2) / (runs + Z * Z)
    margin = Z * sqrt(wins * (runs - wins) / runs + Z * Z / 4) / (runs + Z * Z)
    return centre - margin if wins else 0.0, centre + margin if wins < runs else 1.0


def paired(only_first: int, only_second: int, runs: int) -> Interval:
    """For the first win rate less the second, given the seeds that only one of them won (Agresti and Min)."""
    first, second, seeds = only_first + 0.5, only_second + 0.5, runs + 2
    centre = (first - second) / seeds
    margin = Z * sqrt(first + second - (first - second) ** 2 / seeds) / seeds
    return max(-1.0, centre - margin), min(1.0, centre + margin)
