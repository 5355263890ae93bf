"""A block of text through the training kernel, with the windows and targets that the kernel chose."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from wordlab.corpus.vocabulary import END, FIRST_WORD
from wordlab.models.word2vec.fast.packing import pack
from wordlab.models.word2vec.fast.trainer import Word2vecTrainer
from wordlab.models.word2vec.fast.window import ContextWindow


def trainer_of(model, ids, pool, seed=1):
    return Word2vecTrainer(model, pack(ids, FIRST_WORD + len(model.vectors)), seed, pool)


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
