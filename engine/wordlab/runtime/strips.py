"""Strips: several vectors of simd.py side by side, so that a kernel can keep a row in the registers.

A strip's length is fixed when it is compiled, and a row's is not. So `strip_by_strip` compiles a function
for a few lengths, and covers any row with those.
"""

from collections.abc import Callable
from functools import reduce
from typing import Any, TypeAlias

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from wordlab.runtime.kernels import inline_kernel
from wordlab.runtime.simd import CACHE_LINE, LANES, Vector, broadcast, emit_multiply_add, prefetch

Strip: TypeAlias = tuple[Vector, ...]

_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic  # called without `_`


def strip_by_strip(function: Callable[..., None], longest: int = 7) -> Callable[..., None]:
    """From function(zeros, column, *rest), a part of a kernel f(width, *rest) that calls it for each strip.

    `zeros` is a strip of zeros, of 1 to `longest` vectors, and `column` is where in the row the strip starts.
    """
    work, shorter = inline_kernel(function), longest - 1

    @inline_kernel
    def over_row(width: int, *rest: Any) -> None:
        column, o = np.int64(0), broadcast(0.0)
        zeros = o, o, o, o, o, o, o
        while column < width:
            left = (width - column) // LANES
            if left >= longest and left not in (8, 2 * shorter):  # those make two equal strips
                work(zeros[:longest], column, *rest)
                column += longest * LANES
            elif left >= shorter and left != 8:
                work(zeros[:shorter], column, *rest)
                column += shorter * LANES
            elif left >= 4:
                work(zeros[:4], column, *rest)
                column += 4 * LANES
            elif left >= 2:
                work(zeros[:2], column, *rest)
                column += 2 * LANES
            else:
                work(zeros[:1], column, *rest)
                column += LANES

    return over_row


@_intrinsic
def load_strip(_: Any, data: Any, offset: Any, like: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        places = _places(context, builder, signature, values)
        return cgutils.pack_array(builder, [builder.load(place, align=4) for place in places])

    return like(data, types.intp, like), emit


@_intrinsic
def store_strip(_: Any, data: Any, offset: Any, strip: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        for number, place in enumerate(_places(context, builder, signature, values)):
            builder.store(builder.extract_value(values[2], number), place, align=4)

    return types.void(data, types.intp, strip), emit


def _places(context: Any, builder: Any, signature: Any, values: Any) -> list[Any]:
    """Pointers to a strip's vectors, from the arguments (data, offset, strip)."""
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    first = builder.bitcast(builder.gep(data, [values[1]]), values[2].type.element.as_pointer())
    return [cgutils.gep(builder, first, number) for number in range(len(signature.args[2]))]


@_intrinsic
def plus_multiple(_: Any, start: Any, factor: Any, strip: Any) -> Any:
    """start + factor · strip, where `factor` is a vector."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        pairs = zip(*(cgutils.unpack_tuple(builder, value) for value in values[::2]), strict=True)
        return cgutils.pack_array(builder, [emit_multiply_add(builder, values[1], b, a) for a, b in pairs])

    return start(start, factor, strip), emit


@_intrinsic
def products(_: Any, left: Any, right: Any) -> Any:
    """A vector whose lanes add up to the strips' dot product."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        pairs = list(zip(*(cgutils.unpack_tuple(builder, value) for value in values), strict=True))
        sums = [builder.fmul(*pair) for pair in pairs[:2]]  # two chains, each half as long to wait for
        for number, (a, b) in enumerate(pairs[2:]):
            sums[number % 2] = emit_multiply_add(builder, a, b, sums[number % 2])
        return reduce(builder.fadd, sums)

    return left.dtype(left, right), emit


@inline_kernel
def add_strip(data: np.ndarray, offset: int, strip: Strip) -> None:
    store_strip(data, offset, plus_multiple(load_strip(data, offset, strip), broadcast(1.0), strip))


@inline_kernel
def prefetch_strip(data: np.ndarray, offset: int, like: Strip) -> None:
    for at in range(0, len(like) * LANES, CACHE_LINE):
        prefetch(data, offset + at)
