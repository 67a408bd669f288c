"""A linear reading of an encoder's vectors: does a word link onward, and does it link back?"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from phraseme.encoder import Vectors
from phraseme.errors import fault
from phraseme.identification.labelling.labeller import Truth

FOLDS, PENALTY = 5, 3000
SPREAD = 1.2
"""Features round the outputs, so their deviation sets how many values a feature takes."""


def fit_probe(vectors: Sequence[Vectors], truths: Sequence[Truth]) -> tuple[Vectors, list[Vectors]]:
    """Ridge weights, with the bias last, and outputs for each sentence from the other folds."""
    starts = np.cumsum([0, *map(len, vectors)])
    inputs = np.concatenate(vectors)
    targets = np.zeros((len(inputs), 2), np.float32)
    for start, truth in zip(starts, truths, strict=False):
        for chain in truth:
            targets[start + np.array(chain[:-1]), 0] = targets[start + np.array(chain[1:]), 1] = 1
    mean, deviation = inputs.mean(axis=0), inputs.std(axis=0) + 1e-6
    inputs -= mean
    inputs /= deviation
    folds = list(zip(np.array_split(inputs, FOLDS), np.array_split(targets, FOLDS), strict=True))
    products = [(x.T @ x, x.T @ y) for x, y in folds]
    gram = sum(each for each, _ in products) + PENALTY * np.eye(inputs.shape[1])
    moments = sum(each for _, each in products)
    outputs = np.concatenate(
        [
            x @ np.linalg.solve(gram - own_gram, moments - own_moments)
            for (x, _), (own_gram, own_moments) in zip(folds, products, strict=True)
        ]
    )
    scale = SPREAD / (outputs.std(axis=0) + 1e-6)
    weights = np.linalg.solve(gram, moments) * scale / deviation[:, None]
    probe = np.vstack([weights, -mean @ weights]).astype(np.float32)
    return probe, np.split((outputs * scale).astype(np.float32), starts[1:-1])


def apply_probe(probe: Vectors, vectors: Vectors) -> Vectors:
    if vectors.shape[-1] != len(probe) - 1:
        raise fault("the encoder is not the one that the model was trained with")
    return vectors @ probe[:-1] + probe[-1]
