import numpy as np
import pytest

from wordlab.corpus.vocabulary import UNKNOWN
from wordlab.models.word2vec.fast.packing import id_at, pack
from wordlab.runtime.kernels import kernel


@kernel
def unpack(packed, ids):
    for position in range(packed.length):
        ids[position] = id_at(packed, position)


@pytest.mark.parametrize("size", [5, 8, 9, 65_536, 65_537, 1 << 24])
@pytest.mark.parametrize("length", [0, 1, 32, 33, 600_001])
def test_packed_ids_read_back_with_rare_words_as_unknown(size, length):
    ids = np.random.default_rng(0).integers(0, size + 3, length, np.int32)
    packed, back = pack(ids, size), np.empty_like(ids)
    unpack(packed, back)
    assert np.array_equal(back, np.where(ids < size, ids, UNKNOWN))
    assert packed.cells.nbytes <= length * np.ceil(np.log2(size)) / 8 + 8
