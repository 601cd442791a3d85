"""The search engine's dump of its vectors, `index_flat.data`: a header, and then slots of one size."""

import struct

import numpy as np

from ovtui.errors import Unreadable

HEADER = struct.Struct("<QQQ")
_SCALE, _NORM, _LABEL_AND_OFFSET = 4, 4, 12


def slot_layout(header: bytes, file_size: int, distance: str) -> tuple[np.dtype[np.void], int]:
    """The type of a slot, and how many are in use. The others hold leftovers of the server's memory."""
    if len(header) < HEADER.size:
        raise Unreadable("its vector file is cut short")
    capacity, size, count = HEADER.unpack_from(header)
    dimension = size - _SCALE - _NORM * (distance == "l2") - _LABEL_AND_OFFSET
    if count > capacity or not 0 < dimension < 2**20:
        raise Unreadable("its vector file has an unknown layout")
    if HEADER.size + count * size > file_size:
        raise Unreadable("its vector file is cut short")
    fields = {
        "names": ["values", "scale", "label"],
        "formats": [("i1", (dimension,)), "<f4", "<u8"],
        "offsets": [0, dimension, size - _LABEL_AND_OFFSET],
        "itemsize": size,
    }
    return np.dtype(fields), count  # type: ignore[call-overload]
