"""One update through the training kernel's own pieces."""

import numpy as np

from wordlab.models.word2vec.fast.blocks import new_block
from wordlab.models.word2vec.fast.update import GROUP, Targets, new_batch
from wordlab.models.word2vec.fast.weights import WeightMemory
from wordlab.models.word2vec.fast.window import ContextWindow, Worker, train_window
from wordlab.runtime.kernels import kernel


@kernel
def _run(memory, worker, context, targets, rate, cbow, mean):
    train_window(memory, worker, ContextWindow(0, context, context, targets, rate, True), cbow, mean)


def one_window(model, context, target, negatives, rate):
    """The context's rows predict the target's row: (new vectors, new outputs, summed loss)."""
    weights = WeightMemory(model.vectors, model.arrays["outputs"], [np.zeros(0)] * 2, steps=1, threads=1)
    worker = Worker(*weights.views[0], new_block(len(context)), new_batch(weights.width), np.zeros(2))
    rows, codes = model.tree.path(target) if model.settings.loss == "hs" else ([target, *negatives], [0])
    worker.block.rows[: len(context)] = np.array(context) * weights.width
    worker.block.targets[:] = worker.spare
    worker.block.targets.flat[: len(rows)] = worker.outputs.shared + np.array(rows) * weights.width
    positive = sum(1 << digit for digit, code in enumerate(codes) if code == 0)
    targets = Targets(worker.block.targets, 0, -(-len(rows) // GROUP), positive, 2 ** len(rows) - 1)
    mean = getattr(model.settings, "combine", "") == "mean"
    _run(weights.memory, worker, len(context), targets, float(rate), model.kind == "cbow", mean)
    return weights.vectors, weights.outputs, worker.tally[0]
