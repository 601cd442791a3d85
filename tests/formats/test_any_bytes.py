"""No reader fails on any input, except by saying that it is unreadable."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.fuzz.readers import READERS, read, seeds
from tests.support import SAMPLE

splices = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), st.binary(max_size=6)), max_size=4)


@pytest.fixture(scope="module")
def real_inputs(stores):
    return seeds(stores, SAMPLE)


@pytest.mark.parametrize("reader", READERS)
@given(choice=st.integers(0, 9), splices=splices, kept=st.just(1.0) | st.floats(0, 1))
def test_damaged_real_input_is_read_or_refused(real_inputs, reader, choice, splices, kept):
    data = bytearray(real_inputs[reader][choice % len(real_inputs[reader])])
    for where, length, replacement in splices:
        start = int(where * len(data))
        data[start : start + length] = replacement
    read(reader, bytes(data[: int(kept * len(data))]))
