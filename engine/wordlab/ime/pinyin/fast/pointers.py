"""Arrays by address, so that one compiled kernel can read any number of models and tables.

Nothing is checked. Whoever takes an address keeps the array, which must be contiguous, alive.
"""

from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic

# numba compiles a callee again for each plain int constant that is passed to it, but not for a NumPy one.
ZERO: Any = np.int64(0)


def addresses(*arrays: np.ndarray) -> list[int]:
    return [array.ctypes.data for array in arrays]


def _pointer_to(item: Any) -> Any:
    def pointer(_: Any, address: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return builder.inttoptr(arguments[0], context.get_value_type(signature.return_type))

        return types.CPointer(item)(types.int64), build

    return intrinsic(pointer)


int32s, int64s, float32s = map(_pointer_to, (types.int32, types.int64, types.float32))
