"""Backpropagation: the gradient of the loss, for one thread's share of a batch."""

from typing import NamedTuple

import numpy as np

from wordlab.models.nplm.fast import layers
from wordlab.models.nplm.fast.optimizer import Parameter, begin_gradient

_NO_ROWS = np.empty(0, np.int32)


class Batch(NamedTuple):
    """B predictions, each from c words, against K candidates."""

    contexts: np.ndarray  # int32 (B, c)
    targets: np.ndarray  # int32 (B,)
    candidates: np.ndarray  # int32 (K,), distinct; all ids in order for the full softmax
    input_starts: np.ndarray  # uint16 (B, blocks): where the dropout mask of each block of x starts
    hidden_starts: np.ndarray  # uint16 (B,)


class Backprop:
    """Owns one thread's buffers, so that a step allocates nothing."""

    def __init__(
        self,
        tables: dict[str, Parameter],
        thread: int,
        batch: int,
        candidates: int,
        log_chances: np.ndarray,
        masks: np.ndarray,
    ) -> None:
        def buffer(*shape: int) -> np.ndarray:
            return np.empty(shape, np.float32)

        self._weights = {name: table.weights for name, table in tables.items()}
        self._gradients = {name: table.gradient(thread) for name, table in tables.items()}
        self._log_chances, self._masks = log_chances, masks
        self._is_full = candidates == len(log_chances)
        hidden, inputs = self._weights["hidden_weights"].shape
        self._x, self._dx = buffer(batch, inputs), buffer(batch, inputs)
        self._z, self._kept_z, self._dz = (buffer(batch, hidden) for _ in range(3))
        self._y, self._offsets = buffer(batch, candidates), buffer(candidates)
        self._target_scores, self._target_errors = buffer(batch), buffer(batch)
        self._output = "output_weights" if "output_weights" in tables else "vectors"
        self._is_direct = "direct_weights" in tables
        if self._is_direct:
            self._direct_y, self._direct_dx = buffer(batch, candidates), buffer(batch, inputs)
        self._rows = {
            name: self._weights[name] if self._is_full else buffer(candidates, self._weights[name].shape[1])
            for name in (self._output, "direct_weights")
            if name in tables
        }
        for name in ("hidden_weights", "hidden_bias", "hidden_gates"):
            begin_gradient(self._gradients[name], np.arange(len(self._weights[name]), dtype=np.int32))

    def run(self, batch: Batch) -> None:
        """Store the gradient of Σ -log P(target | context) in this thread's `Gradient` of each parameter."""
        weights, gradients, masks = self._weights, self._gradients, self._masks
        x, dx, z, kept_z, dz, y = self._x, self._dx, self._z, self._kept_z, self._dz, self._y
        vectors, gates, starts = weights["vectors"], weights["hidden_gates"], batch.input_starts
        words, dim = batch.contexts[:, len(gates) :].ravel(), vectors.shape[1]  # a word for each block of x

        # x = the context's vectors; z = tanh(Wx + p); y = Uz + Dx, for the candidates and for the target
        layers.gather_dropped(vectors, words, masks, starts.ravel(), x.reshape(-1, dim))
        layers.add_gated(vectors, gates, batch.contexts, masks, starts, x)
        np.matmul(x, weights["hidden_weights"].T, out=z)
        layers.tanh_dropped(z, weights["hidden_bias"][0], masks, batch.hidden_starts, kept_z)
        self._target_scores.fill(0)
        self._score(self._output, kept_z, batch, y)
        if self._is_direct:
            self._score("direct_weights", x, batch, self._direct_y)
            y += self._direct_y

        # y becomes dL/dy = softmax(y + q) - onehot(target)
        begin_gradient(gradients["output_bias"], batch.candidates)
        layers.softmax_errors(
            y,
            self._target_scores,
            batch.candidates,
            batch.targets,
            weights["output_bias"],
            self._log_chances,
            self._offsets,
            self._target_errors,
            gradients["output_bias"],
        )

        self._score_backward(self._output, kept_z, batch, dz)
        layers.tanh_backward(dz, z, masks, batch.hidden_starts, gradients["hidden_bias"].values[0])
        np.matmul(dz.T, x, out=gradients["hidden_weights"].values)
        np.matmul(dz, weights["hidden_weights"], out=dx)
        if self._is_direct:
            self._score_backward("direct_weights", x, batch, self._direct_dx)
            dx += self._direct_dx
        if self._output != "vectors":
            begin_gradient(gradients["vectors"], _NO_ROWS)
        layers.scatter_dropped(dx.reshape(-1, dim), words, masks, starts.ravel(), gradients["vectors"])
        d_gates = gradients["hidden_gates"].values
        layers.gated_backward(
            vectors, gates, batch.contexts, masks, starts, dx, d_gates, gradients["vectors"]
        )

    def _score(self, name: str, inputs: np.ndarray, batch: Batch, scores: np.ndarray) -> None:
        if not self._is_full:
            np.take(self._weights[name], batch.candidates, axis=0, out=self._rows[name], mode="clip")
        np.matmul(inputs, self._rows[name].T, out=scores)
        layers.add_target_scores(inputs, self._weights[name], batch.targets, self._target_scores)

    def _score_backward(self, name: str, inputs: np.ndarray, batch: Batch, d_inputs: np.ndarray) -> None:
        gradient = self._gradients[name]
        begin_gradient(gradient, batch.candidates)
        np.matmul(self._y.T, inputs, out=gradient.values[: len(batch.candidates)])
        np.matmul(self._y, self._rows[name], out=d_inputs)
        layers.target_backward(
            inputs, self._weights[name], batch.targets, self._target_errors, d_inputs, gradient
        )
