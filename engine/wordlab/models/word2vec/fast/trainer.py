"""The state of a word2vec run, and the threads that advance it."""

import math
from concurrent.futures import Executor
from itertools import count

import numpy as np

from wordlab.corpus.id_buffer import IdBuffer
from wordlab.models.word2vec.fast.blocks import BLOCK, new_block
from wordlab.models.word2vec.fast.kernel import Schedule, Worker, train_steps
from wordlab.models.word2vec.fast.objective import objective_of
from wordlab.models.word2vec.fast.packing import PackedIds
from wordlab.models.word2vec.fast.update import new_batch
from wordlab.models.word2vec.fast.weights import WeightMemory
from wordlab.models.word2vec.fast.window import new_windows
from wordlab.models.word2vec.model import Word2vecModel

_FEWEST_STEPS = 256  # for each thread; a run too short to divide gets fewer threads
_KEPT_IN_MEMORY = 1 << 20  # bytes of a table that is set aside; more go to a temporary file
_ROWS_AT_ONCE = 512
_LEAST_DECAY, _MOST_DECAY = 0.03, 0.25  # at once, as -log of the factor


class Word2vecTrainer:
    def __init__(self, start: Word2vecModel, ids: PackedIds, seed: int, pool: Executor) -> None:
        settings = start.settings
        self.ids, self._pool = ids, pool
        in_order = settings.reads_in_order(start.vocabulary)
        self.schedule = _schedule(ids, settings.epochs, settings.lr, seed, in_order)
        objective, workload = objective_of(start)
        self.objective, self.untrained_loss = objective, workload.untrained_loss
        # Subsampling weakens the gradient, so it weakens the decay alike.
        self._weight_decay = settings.weight_decay * float(workload.vectors.sum() / start.counts.sum())
        self._decayed_to = 0  # a step
        threads = min(settings.threads, self.schedule.steps // _FEWEST_STEPS + 1)
        updates = [workload.vectors * settings.epochs, workload.outputs * settings.epochs]
        # Read in order, Skip-gram gives better vectors if its common rows keep up with the text's drift.
        close = in_order and not objective.cbow
        self.weights = WeightMemory(
            start.vectors, start.arrays["outputs"], updates, self.schedule.steps, threads, close
        )
        self.workers = [
            Worker(
                *view, new_block(objective), new_windows(objective), new_batch(objective, self.weights.width)
            )
            for view in self.weights.views
        ]

    def train(self, first: int, stop: int, positions: int) -> float | None:
        """Take steps first..stop-1. Gives the mean loss at about this many positions, if there were any."""
        return self._run(self.ids, self.schedule, first, stop, positions)

    def loss_on(self, ids: PackedIds, positions: int) -> float | None:
        """The mean loss at about this many positions of a text: always the same ones, with the same draws."""
        schedule = _schedule(ids, 1, 0.0, 0, in_order=False)
        return self._run(ids, schedule, 0, min(schedule.steps, positions // 20), positions)

    def copy_weights(self) -> dict[str, np.ndarray]:
        """A model's arrays. Between calls of the kernel, every thread's changes have been merged."""
        vectors, outputs = self._pool.map(np.ndarray.copy, (self.weights.vectors, self.weights.outputs))
        return {"vectors": vectors, "outputs": outputs}

    def set_weights_aside(self) -> dict[str, np.ndarray]:
        """A copy that will probably never be read, and so should take no memory."""
        try:
            return {"vectors": _set_aside(self.weights.vectors), "outputs": _set_aside(self.weights.outputs)}
        except OSError:  # the disk is full
            return self.copy_weights()

    def finish(self) -> dict[str, np.ndarray]:
        """A model's arrays, without a copy. The trainer cannot be used afterwards."""
        vectors, outputs = self.weights.take_tables()
        return {"vectors": vectors, "outputs": outputs}

    def _run(self, ids: PackedIds, schedule: Schedule, first: int, stop: int, positions: int) -> float | None:
        tokens = (stop - first) * min(BLOCK, ids.length)
        schedule = schedule._replace(measure_every=max(tokens // positions, 1))
        for worker in self.workers:
            worker.batch.tally[:] = 0
        # Over an epoch, weights *= exp(-weight_decay · rate), whether a row is touched or not.
        decay = self._weight_decay * schedule.lr / schedule.blocks  # of a step at the first rate
        stretch = math.ceil(min(_MOST_DECAY / decay, schedule.steps)) if decay else schedule.steps
        for begin in range(first, stop, stretch):
            end = min(begin + stretch, stop)
            if decay and end > self._decayed_to:
                self._decay_ahead(max(begin, self._decayed_to), end, decay)
            self._take_steps(ids, schedule, begin, end)
        summed, predictions = np.sum([worker.batch.tally for worker in self.workers], axis=0)
        return float(summed / predictions) if predictions else None

    def _decay_ahead(self, first: int, stop: int, decay: float) -> None:
        """Apply the decay of steps first..stop-1, and of more if it is slight: it visits every row."""
        steps = self.schedule.steps
        self._decayed_to = stop = max(stop, int(min(first + _LEAST_DECAY / decay, steps)))
        summed_rates = (stop - first) * (1 - (first + stop) / 2 / steps)  # in first rates
        self.weights.decay(min(decay * summed_rates, _MOST_DECAY), self._pool)

    def _take_steps(self, ids: PackedIds, schedule: Schedule, first: int, stop: int) -> None:
        memory, next_step = self.weights.memory, np.array([first], np.int64)

        def work(worker: Worker) -> None:
            train_steps(memory, self.objective, schedule, worker, ids, next_step, stop)

        list(self._pool.map(work, self.workers))


def _set_aside(table: np.ndarray) -> np.ndarray:
    copy = IdBuffer(np.float32, _KEPT_IN_MEMORY)
    for row in range(0, len(table), _ROWS_AT_ONCE):
        copy.append(table[row : row + _ROWS_AT_ONCE].ravel())
    return copy.finish().reshape(table.shape)


def _schedule(ids: PackedIds, epochs: int, lr: float, seed: int, in_order: bool) -> Schedule:
    blocks = -(-ids.length // BLOCK)
    scatter = next(n for n in count(round(0.382 * blocks)) if math.gcd(n, blocks) == 1)  # the golden section
    return Schedule(blocks, 1 if in_order else scatter, blocks * epochs, float(lr), seed, 1)
