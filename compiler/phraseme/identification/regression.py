"""Logistic regression in NumPy alone, which spares the light install SciPy."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
_STEPS, _MEMORY, _TOLERANCE = 200, 10, 1e-6


def logistic_regression(
    sparse: Sequence[Mapping[int, float]],
    width: int,
    dense: NDArray[np.float32],
    labels: NDArray[np.bool_],
    penalty: float,
) -> tuple[Floats, Floats]:
    """The weights of the sparse features and of the dense ones, under a squared penalty."""
    rows = np.repeat(np.arange(len(sparse)), list(map(len, sparse)))
    columns = np.array([column for row in sparse for column in row], np.intp)
    values = np.array([value for row in sparse for value in row.values()])

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores = np.bincount(rows, values * weights[columns], len(sparse)).astype(float)
        scores += dense @ weights[width:].astype(np.float32)
        errors = 0.5 + 0.5 * np.tanh(scores / 2) - labels
        slopes = (
            np.bincount(columns, values * errors[rows], width),
            errors.astype(np.float32) @ dense,
        )
        total = np.logaddexp(0, np.where(labels, -scores, scores)).sum()
        return total + penalty / 2 * weights @ weights, np.concatenate(
            slopes, dtype=float
        ) + penalty * weights

    weights = minimise(loss, np.zeros(width + dense.shape[1]))
    return weights[:width], weights[width:]


def minimise(loss: Callable[[Floats], tuple[float, Floats]], point: Floats) -> Floats:
    """Limited-memory BFGS, halving each step until it gains."""
    history: deque[tuple[Floats, Floats]] = deque(maxlen=_MEMORY)
    value, slope = loss(point)
    for _ in range(_STEPS):
        step, shares = -slope, []
        for moved, turned in reversed(history):
            shares.append(moved @ step / (moved @ turned))
            step = step - shares[-1] * turned
        if history:
            moved, turned = history[-1]
            step *= moved @ turned / (turned @ turned)
        for (moved, turned), share in zip(history, reversed(shares), strict=True):
            step += (share - turned @ step / (moved @ turned)) * moved
        while (reached := loss(point + step))[0] > value + 1e-4 * slope @ step and step.any():
            step /= 2
        if value - reached[0] <= _TOLERANCE * value:
            break
        history.append((step, reached[1] - slope))
        point, (value, slope) = point + step, reached
    return point
