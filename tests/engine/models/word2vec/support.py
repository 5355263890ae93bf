"""Training through the kernel's own pieces: on a window that is given, or on those that it draws."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from wordlab.corpus.vocabulary import END, FIRST_WORD
from wordlab.models.word2vec.fast.cbow import train_cbow
from wordlab.models.word2vec.fast.packing import pack
from wordlab.models.word2vec.fast.skipgram import train_skipgram
from wordlab.models.word2vec.fast.trainer import Word2vecTrainer
from wordlab.models.word2vec.fast.window import ContextWindow, window_at
from wordlab.runtime.kernels import kernel


def trainer_of(model, ids, pool, seed=1):
    return Word2vecTrainer(model, pack(ids, FIRST_WORD + len(model.vectors)), seed, pool)


@kernel
def _train_first_window(memory, objective, block, windows, batch, rate):
    if objective.cbow:
        train_cbow(memory, block, windows, 0, 1, batch, rate, objective.mean)
    else:
        train_skipgram(memory, block, window_at(windows, 0), window_at(windows, 1), batch, rate)


def one_window(model, context, target, negatives, rate):
    """The context's rows predict the target's row: (new vectors, new outputs, summed loss)."""
    model = replace(model, settings=replace(model.settings, threads=1).with_defaults_for(model.vocabulary))
    trainer = trainer_of(model, np.array([END], np.int32), None)
    _, outputs, block, windows, batch = trainer.workers[0]
    sampled = [target, *negatives], [0] + [1] * len(negatives)
    rows, codes = map(np.array, model.tree.path(target) if model.settings.loss == "hs" else sampled)
    block.rows[: len(context)] = np.array(context) * batch.width
    block.listed[: len(rows)] = 2 * rows + (codes == 0)
    block.targets[: len(rows)] = outputs.shared + rows * batch.width
    block.rated_labels[: len(rows)] = rate * (codes == 0)
    window = ContextWindow(len(context), 0, len(context), 0, len(rows), cold=0, entering=0, measured=1)
    windows[: len(window)] = window
    _train_first_window(trainer.weights.memory, trainer.objective, block, windows, batch, float(rate))
    return *trainer.finish().values(), batch.tally[0]


def one_block(model, sentence, seed):
    """Train on a sentence of rows: (new vectors, new outputs, mean loss, batches).

    A batch is a list of (context, centre, negatives), in rows.
    """
    with ThreadPoolExecutor(1) as pool:
        trainer = trainer_of(model, np.append(np.add(sentence, FIRST_WORD), END).astype(np.int32), pool, seed)
        loss = trainer.train(0, 1, 10**9)
    worker, windows = trainer.workers[0], []
    words, listed = worker.block.words.tolist(), worker.block.listed.tolist()
    for window in map(ContextWindow._make, worker.windows.reshape(-1, len(ContextWindow._fields)).tolist()):
        if window.targets:
            context = [words[at + (at >= window.centre)] for at in range(window.left, window.right)]
            negatives = [target // 2 for target in listed[window.first :][: window.targets - 1]]
            windows.append((context, words[window.centre], negatives))
    size = worker.batch.size
    batches = [windows[first : first + size] for first in range(0, len(windows), size)]
    return *trainer.finish().values(), loss, batches
