"""Explicit vectors of float32 for kernels, on LLVM's portable vector type.

A `Vector` holds LANES floats and has + - * /. LLVM splits it to suit any processor. Offsets count floats
from the start of a C-contiguous float32 array, and nothing checks them.
"""

import math
import operator
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.core.typing import templates
from numba.extending import lower_builtin, models, register_model, type_callable

from wordlab.runtime.kernels import inline_kernel

Vector: TypeAlias = Any

_features = vars(numba.config)["CPU_FEATURES"]
LANES = 16 if "+avx512f" in (get_host_cpu_features() if _features is None else _features) else 8
CACHE_LINE = 16  # floats

_INT = ir.IntType(32)
_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_INTS = ir.VectorType(_INT, LANES)


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__(f"Vector{LANES}")


_vector = _VectorType()


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _FLOATS)


def padded(width: int) -> int:
    """A row's length, rounded up to whole vectors."""
    return -(-width // LANES) * LANES


def aligned_zeros(*shape: int) -> np.ndarray:
    """A float32 array that starts on a cache line."""
    size = math.prod(shape)
    spare = np.zeros(size + CACHE_LINE, np.float32)
    skip = -spare.ctypes.data // 4 % CACHE_LINE
    return spare[skip : skip + size].reshape(shape)


def _instruction(result: Any, *parameters: Any) -> Callable[[Callable[..., Any]], Any]:
    """Make a kernel function from emit(builder, *values). An array (None) arrives as its data pointer."""

    def declare(emit: Callable[..., Any]) -> Any:
        def function(*arguments: Any) -> Any:
            raise NotImplementedError("An instruction runs only inside a kernel")

        class Template(templates.AbstractTemplate):
            key = function

            def generic(self, given: tuple[Any, ...], keywords: Any) -> Any:
                return result(*(wanted or actual for wanted, actual in zip(parameters, given, strict=True)))

        templates.infer_global(function, types.Function(Template))

        @lower_builtin(function, *(wanted or types.Array for wanted in parameters))
        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            plain = [
                context.make_array(kind)(context, builder, value).data if wanted is None else value
                for wanted, kind, value in zip(parameters, signature.args, values, strict=True)
            ]
            emitted = emit(builder, *plain)
            return context.get_dummy_value() if result is types.void else emitted

        return function

    return declare


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    signature = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), values)


def _at(builder: Any, data: Any, offset: Any) -> Any:
    return builder.bitcast(builder.gep(data, [offset]), _FLOATS.as_pointer())


def _pick(builder: Any, left: Any, right: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(left, right, ir.Constant(_INTS, lanes))


@_instruction(_vector, None, types.intp)
def load(builder: Any, data: Any, offset: Any) -> Any:
    return builder.load(_at(builder, data, offset), align=4)


@_instruction(types.void, None, types.intp, _vector)
def store(builder: Any, data: Any, offset: Any, vector: Any) -> None:
    builder.store(vector, _at(builder, data, offset), align=4)


def _prefetch(builder: Any, data: Any, offset: Any, writing: bool = True) -> None:
    """Start fetching an element's cache line. To write it, take it from other cores too."""
    address = builder.bitcast(builder.gep(data, [offset]), cgutils.voidptr_t)
    _call(builder, "llvm.prefetch.p0", ir.VoidType(), address, _INT(int(writing)), _INT(3), _INT(1))


prefetch = _instruction(types.void, None, types.intp)(_prefetch)
prefetch_to_read = _instruction(types.void, None, types.intp)(partial(_prefetch, writing=False))


@_instruction(types.int64, None)
def take_ticket(builder: Any, counter: Any) -> Any:
    """Atomic fetch-and-add: add 1 to a shared int64 counter, and return its previous value."""
    return builder.atomic_rmw("add", counter, ir.IntType(64)(1), "monotonic")


@_instruction(types.int64, types.boolean, types.int64, types.int64)
def choose(builder: Any, condition: Any, chosen: Any, otherwise: Any) -> Any:
    """chosen if condition else otherwise, without a branch, which a random condition would mispredict."""
    selected = builder.select(condition, chosen, otherwise)
    selected.set_metadata("unpredictable", builder.module.add_metadata([]))
    return selected


def _broadcast(builder: Any, value: Any) -> Any:
    single = builder.insert_element(ir.Constant(_FLOATS, ir.Undefined), value, _INT(0))
    return _pick(builder, single, single, [0] * LANES)


broadcast = _instruction(_vector, types.float32)(_broadcast)


@_instruction(_vector, None, types.intp)
def spread(builder: Any, data: Any, offset: Any) -> Any:
    """Broadcast one element to every lane."""
    return _broadcast(builder, builder.load(builder.gep(data, [offset])))


def emit_multiply_add(builder: Any, left: Any, right: Any, addend: Any) -> Any:
    """left * right + addend, fused where the processor can."""
    return _call(builder, f"llvm.fmuladd.v{LANES}f32", _FLOATS, left, right, addend)


multiply_add = _instruction(_vector, _vector, _vector, _vector)(emit_multiply_add)


@_instruction(_vector, _vector, _vector)
def maximum(builder: Any, left: Any, right: Any) -> Any:
    """A NaN on the left stays, here and in `minimum`."""
    return builder.select(builder.fcmp_ordered("<", left, right), right, left)


@_instruction(_vector, _vector, _vector)
def minimum(builder: Any, left: Any, right: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", left, right), right, left)


def _sum_each(builder: Any, *vectors: Any, span: int = 1, stop: int = LANES) -> Any:
    """Lane i is the sum of vectors[i]. Each round halves the vectors, by interleaving their partial sums."""
    rest = list(vectors)
    while span < stop:
        pairs = zip(rest[::2], [*rest[1::2], rest[-1]], strict=False)
        kept = [lane + LANES * bool(lane & span) for lane in range(LANES)]
        swapped = [source ^ span for source in kept]
        rest = [builder.fadd(_pick(builder, a, b, kept), _pick(builder, a, b, swapped)) for a, b in pairs]
        span *= 2
    return rest[0]


def _sum_rows(builder: Any, data: Any, offset: Any, span: int) -> Any:
    starts = (builder.add(offset, offset.type(LANES * row)) for row in range(LANES // span))
    rows = (builder.load(_at(builder, data, start), align=4) for start in starts)
    return _sum_each(builder, *rows, span=span)


# Lane i is the sum of the i-th of the LANES vectors that start at an offset.
row_sums = _instruction(_vector, None, types.intp)(partial(_sum_rows, span=1))
# The first round of that, for two vectors: the even lanes add up to one's sum, and the odd to the other's.
interleave = _instruction(_vector, _vector, _vector)(partial(_sum_each, stop=2))
# The other rounds, from LANES / 2 interleaved vectors.
interleaved_sums = _instruction(_vector, None, types.intp)(partial(_sum_rows, span=2))


@_instruction(types.void)
def keep_rolled(builder: Any) -> None:
    """Keep LLVM from unrolling this loop. A short loop's copies only add branches to mispredict."""
    call = builder.asm(ir.FunctionType(ir.VoidType(), []), "", "", [], side_effect=False)
    call.attributes.add("convergent")
    call.attributes.add("nounwind")


@_instruction(types.float32, _vector)
def total(builder: Any, vector: Any) -> Any:
    return builder.extract_element(_sum_each(builder, vector), _INT(0))


@_instruction(_vector, _vector)
def _low_bits_as_exponent(builder: Any, vector: Any) -> Any:
    shifted = builder.shl(builder.bitcast(vector, _INTS), ir.Constant(_INTS, [23] * LANES))
    return builder.bitcast(shifted, _FLOATS)


def _define_operator(symbol: Any, instruction: str) -> None:
    type_callable(symbol)(lambda _: lambda left, right: _vector if left == right == _vector else None)
    lower_builtin(symbol, _vector, _vector)(lambda _, builder, __, pair: getattr(builder, instruction)(*pair))


_define_operator(operator.add, "fadd")
_define_operator(operator.sub, "fsub")
_define_operator(operator.mul, "fmul")
_define_operator(operator.truediv, "fdiv")


@inline_kernel
def exp(x: Vector) -> Vector:
    """e^x to about 4e-6 of itself, as 2^n · e^r with |r| <= ln(2)/2. x is held within ±80."""
    x = minimum(maximum(x, broadcast(-80.0)), broadcast(80.0))
    rounder = broadcast(1.5 * 2**23 + 127)  # adding it leaves n + 127 in the low bits
    shifted = multiply_add(x, broadcast(1 / math.log(2)), rounder)
    r = multiply_add(shifted - rounder, broadcast(-math.log(2)), x)
    series = multiply_add(r, broadcast(1 / 120), broadcast(1 / 24))
    series = multiply_add(r, series, broadcast(1 / 6))
    series = multiply_add(r, series, broadcast(1 / 2))
    series = multiply_add(r, series, broadcast(1.0))
    return multiply_add(r, series, broadcast(1.0)) * _low_bits_as_exponent(shifted)
