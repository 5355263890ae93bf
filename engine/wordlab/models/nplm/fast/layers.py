"""Everything in the network but its dense products, forward and backward, as fused kernels.

Row i's dropout mask is masks[starts[i]:], as `batches.dropout_masks` describes.
"""

import numpy as np

from wordlab.models.nplm.fast.optimizer import Gradient, slot_of
from wordlab.runtime.kernels import fast_kernel, inline_kernel
from wordlab.runtime.simd import LANES, broadcast, exp, load, maximum, minimum, store, total

_SCORE_RANGE = 50.0  # exponents are held within ± this, so that sums neither overflow nor turn subnormal


@inline_kernel
def _exponentiate(row: np.ndarray, offsets: np.ndarray, shift: float) -> np.float32:
    """row = exp(row + offsets - shift). Gives its sum."""
    whole = len(row) // LANES * LANES
    sums, low, high = broadcast(0.0), broadcast(-_SCORE_RANGE), broadcast(_SCORE_RANGE)
    for j in range(0, whole, LANES):
        powers = exp(minimum(maximum(load(row, j) + load(offsets, j) - broadcast(shift), low), high))
        store(row, j, powers)
        sums = sums + powers
    result = total(sums)
    for j in range(whole, len(row)):
        row[j] = np.exp(min(max(row[j] + offsets[j] - shift, -_SCORE_RANGE), _SCORE_RANGE))
        result += row[j]
    return result


@fast_kernel
def gather_dropped(
    vectors: np.ndarray, words: np.ndarray, masks: np.ndarray, starts: np.ndarray, x: np.ndarray
) -> None:
    """x[i] = vectors[words[i]] ⊙ mask."""
    for i in range(len(words)):
        vector, mask = vectors[words[i]], masks[starts[i] :]
        for j in range(len(vector)):
            x[i, j] = vector[j] * mask[j]


@fast_kernel
def scatter_dropped(
    dx: np.ndarray, words: np.ndarray, masks: np.ndarray, starts: np.ndarray, gradient: Gradient
) -> None:
    """d vectors[words[i]] += dx[i] ⊙ mask."""
    for i in range(len(words)):
        row, mask = gradient.values[slot_of(gradient, words[i])], masks[starts[i] :]
        for j in range(len(row)):
            row[j] += dx[i, j] * mask[j]


@fast_kernel
def add_gated(
    vectors: np.ndarray,
    gates: np.ndarray,
    words: np.ndarray,
    masks: np.ndarray,
    starts: np.ndarray,
    x: np.ndarray,
) -> None:
    """The first block of x[i] += Σ_d gates[d] ⊙ vectors[words[i, d]] ⊙ mask."""
    for i in range(len(words)):
        row, mask = x[i], masks[starts[i, 0] :]
        for d in range(len(gates)):
            vector, gate = vectors[words[i, d]], gates[d]
            for j in range(len(vector)):
                row[j] += gate[j] * vector[j] * mask[j]


@fast_kernel
def gated_backward(
    vectors: np.ndarray,
    gates: np.ndarray,
    words: np.ndarray,
    masks: np.ndarray,
    starts: np.ndarray,
    dx: np.ndarray,
    d_gates: np.ndarray,
    gradient: Gradient,
) -> None:
    """With e the first block of dx[i] ⊙ mask: d gates[d] = Σ_i e ⊙ v; d v += e ⊙ gates[d]."""
    for d in range(len(gates)):
        for j in range(gates.shape[1]):
            d_gates[d, j] = 0
    for i in range(len(words)):
        errors, mask = dx[i], masks[starts[i, 0] :]
        for d in range(len(gates)):
            vector, gate, d_gate = vectors[words[i, d]], gates[d], d_gates[d]
            d_vector = gradient.values[slot_of(gradient, words[i, d])]
            for j in range(len(vector)):
                error = errors[j] * mask[j]
                d_gate[j] += error * vector[j]
                d_vector[j] += error * gate[j]


@fast_kernel
def tanh_dropped(
    z: np.ndarray, p: np.ndarray, masks: np.ndarray, starts: np.ndarray, kept: np.ndarray
) -> None:
    """z = tanh(z + p), as 1 - 2 / (1 + exp(2(z + p))); kept = z ⊙ mask."""
    whole = len(p) // LANES * LANES
    one, two = broadcast(1.0), broadcast(2.0)
    for i in range(len(z)):
        row, mask = z[i], masks[starts[i] :]
        for j in range(0, whole, LANES):
            store(row, j, one - two / (one + exp(two * (load(row, j) + load(p, j)))))
        for j in range(whole, len(p)):
            row[j] = np.tanh(row[j] + p[j])
        for j in range(len(p)):
            kept[i, j] = row[j] * mask[j]


@fast_kernel
def tanh_backward(
    dz: np.ndarray, z: np.ndarray, masks: np.ndarray, starts: np.ndarray, dp: np.ndarray
) -> None:
    """dz = dz ⊙ mask ⊙ (1 - z²); dp = the sum of its rows."""
    for j in range(len(dp)):
        dp[j] = 0
    for i in range(len(z)):
        mask = masks[starts[i] :]
        for j in range(len(dp)):
            dz[i, j] *= mask[j] * (np.float32(1) - z[i, j] * z[i, j])
            dp[j] += dz[i, j]


@fast_kernel
def add_target_scores(
    inputs: np.ndarray, weights: np.ndarray, targets: np.ndarray, scores: np.ndarray
) -> None:
    """Add the targets' logits: scores[i] += inputs[i] · weights[targets[i]]."""
    for i in range(len(targets)):
        row, score = weights[targets[i]], np.float32(0)
        for j in range(len(row)):
            score += inputs[i, j] * row[j]
        scores[i] += score


@fast_kernel
def target_backward(
    inputs: np.ndarray,
    weights: np.ndarray,
    targets: np.ndarray,
    errors: np.ndarray,
    d_inputs: np.ndarray,
    gradient: Gradient,
) -> None:
    """d inputs[i] += errors[i] weights[targets[i]]; d weights[targets[i]] += errors[i] inputs[i]."""
    for i in range(len(targets)):
        error = errors[i]
        if error != 0:
            row, d_row = weights[targets[i]], gradient.values[slot_of(gradient, targets[i])]
            for j in range(len(row)):
                d_inputs[i, j] += error * row[j]
                d_row[j] += error * inputs[i, j]


@fast_kernel
def softmax_errors(
    y: np.ndarray,
    target_scores: np.ndarray,
    candidates: np.ndarray,
    targets: np.ndarray,
    q: np.ndarray,
    log_chances: np.ndarray,
    offsets: np.ndarray,
    target_errors: np.ndarray,
    dq: Gradient,
) -> None:
    """Turn the candidates' logits y, (B, K), into dL/dy, and sum it into dq.

    Each target competes with the candidates. A word that is a candidate with chance π(w) stands for 1/π(w)
    words like it, and for the full softmax π is 1:

        s(w) = y(w) + q(w) - log π(w)
        P = softmax(s) over the candidates and the target
        dL/dy(w) = P(w) - [w is the target]

    A target that is not a candidate has its error in `target_errors`; for the others that holds 0.
    """
    count = len(candidates)
    d_offsets = dq.values.reshape(-1)
    for k in range(count):
        offsets[k] = q[candidates[k], 0] - log_chances[candidates[k]]
        d_offsets[k] = 0
    for i in range(len(targets)):
        row, target = y[i], targets[i]
        slot = dq.slots[target]
        is_candidate = 0 <= slot < count
        rivals = _exponentiate(row, offsets, target_scores[i] + q[target, 0] - log_chances[target])
        scale = np.float32(1) / (rivals + np.float32(not is_candidate))  # P(target), as its power is e^0
        for k in range(count):
            row[k] *= scale
            d_offsets[k] += row[k]
        d_offsets[slot_of(dq, target)] += -1 if is_candidate else scale - 1
        target_errors[i] = 0 if is_candidate else scale - 1
        if is_candidate:
            row[slot] -= 1


@fast_kernel
def add_log_sums(y: np.ndarray, q: np.ndarray, peaks: np.ndarray, log_sums: np.ndarray) -> None:
    """exp(log_sums[i]) += Σ exp(y[i] + q), overwriting y. `peaks` is scratch space for one vector."""
    whole = len(q) // LANES * LANES
    for i in range(len(y)):
        row, highest = y[i], broadcast(-np.inf)
        for j in range(0, whole, LANES):
            highest = maximum(highest, load(row, j) + load(q, j))
        store(peaks, 0, highest)
        peak = peaks[0]
        for j in range(1, LANES):
            peak = max(peak, peaks[j])
        for j in range(whole, len(q)):
            peak = max(peak, row[j] + q[j])
        log_sums[i] = np.logaddexp(log_sums[i], peak + np.log(np.float64(_exponentiate(row, q, peak))))
