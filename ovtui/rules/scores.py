"""The server's similarity score, to the bit: vectors are rounded to int8, and every later step to float32."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ovtui.rules.release import Release

Scores = NDArray[np.float32]

_LARGEST = 127
_EXACT_IN_FLOAT32 = 2**24
_BLOCK_BYTES = 2**18  # rows are widened a block at a time, so that the copy never leaves the processor's cache


@dataclass(frozen=True, eq=False)
class Quantised:
    """Vectors as the search engine holds them, one to a row. Only the l2 distance needs `squared_norms`."""

    values: NDArray[np.int8]
    scales: Scores
    squared_norms: Scores

    def row(self, position: int) -> "Quantised":
        one = slice(position, position + 1)
        return Quantised(self.values[one], self.scales[one], self.squared_norms[one])


def quantise(vectors: NDArray[np.floating], distance: str) -> Quantised:
    wide = np.nan_to_num(vectors.astype(np.float64), copy=False, posinf=0, neginf=0)
    if distance == "cosine":
        lengths = np.sqrt(np.einsum("ij,ij->i", wide, wide))[:, None]
        wide /= np.where(lengths > 0, lengths, 1)
    narrow = wide.astype(np.float32)
    peaks = np.abs(narrow).max(axis=1, initial=0)
    scales = np.where(peaks > 1e-8, peaks / np.float32(_LARGEST), np.float32(1))
    steps = np.clip(narrow * (1 / scales)[:, None], -_LARGEST, _LARGEST)
    # Halves round away from zero. Adding the half in float32 would itself round.
    values = (steps + np.copysign(np.float64(0.5), steps)).astype(np.int8)
    return Quantised(values, scales, np.einsum("ij,ij->i", narrow, narrow))


def similarity(records: Quantised, query: Quantised, distance: str, release: Release) -> Scores:
    """Each record's score for the first row of `query`."""
    products: Scores = _integer_products(records.values, query.values[0]) * query.scales[0] * records.scales
    if distance == "l2":
        products = 1 - (query.squared_norms[0] + records.squared_norms - 2 * products)
    elif distance == "cosine" and release != "0.4":
        products = np.clip((products + 1) * np.float32(0.5), 0, 1)
    return products.astype(np.float32, copy=False)


def _integer_products(rows: NDArray[np.int8], query: NDArray[np.int8]) -> Scores:
    """Exact, in floats: numpy multiplies those several times faster than integers."""
    largest_sum = _LARGEST * int(np.abs(query.astype(np.int64)).sum())
    wide = query.astype(np.float32 if largest_sum <= _EXACT_IN_FLOAT32 else np.float64)
    products = np.empty(len(rows), np.float32)
    block = max(1, _BLOCK_BYTES // max(1, wide.nbytes))
    for start in range(0, len(rows), block):
        products[start : start + block] = rows[start : start + block].astype(wide.dtype) @ wide
    return products
