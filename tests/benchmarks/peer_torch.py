"""The NPLM's peer in PyTorch: python -m tests.benchmarks.peer_torch sampled|full TRAIN [TEST]

Order 5, fused AdamW at 6e-3 with linear decay and weight decay 0.1, the output bias started at the log
unigram. Dropout is on the hidden layer alone: on the input too, it is slower and scores about the same.
It prints JSON: the tokens it trained on, the seconds that took, and the exact perplexity of TEST.
"""

import json
import sys
import time
from collections import Counter
from pathlib import Path

import torch
from torch import nn
from torch.nn import functional

ORDER, SAMPLES, THREADS = 5, 512, 2
SHAPES = {
    "sampled": {"dim": 128, "hidden": 128, "batch": 2048, "epochs": 6, "dropout": 0.15, "tied": True},
    "full": {"dim": 100, "hidden": 200, "batch": 512, "epochs": 1, "dropout": 0.0, "tied": False},
}


class Network(nn.Module):
    def __init__(self, counts, dim, hidden, dropout, tied):
        super().__init__()
        self.vectors = nn.Parameter(torch.randn(len(counts), dim) * 0.1)
        self.outputs = self.vectors if tied else nn.Parameter(torch.randn(len(counts), hidden) * 0.1)
        self.bias = nn.Parameter((counts / counts.sum()).log())
        self.hidden = nn.Linear((ORDER - 1) * dim, hidden)
        self.dropout = nn.Dropout(dropout)
        self.noise = counts**0.6 / (counts**0.6).sum()
        self.log_expected = (self.noise * SAMPLES).log()

    def features(self, contexts):
        x = functional.embedding(contexts, self.vectors).flatten(1)
        return self.dropout(torch.tanh(self.hidden(x)))

    def full_loss(self, contexts, targets):
        scores = functional.linear(self.features(contexts), self.outputs, self.bias)
        return functional.cross_entropy(scores, targets)

    def sampled_loss(self, contexts, targets):
        """Each target against one shared draw, with the log-Q correction and accidental hits removed."""
        z, drawn = self.features(contexts), torch.multinomial(self.noise, SAMPLES, replacement=True)
        words = torch.cat([targets, drawn])
        rows = functional.embedding(words, self.outputs).split([len(targets), SAMPLES])
        offsets = (self.bias - self.log_expected).index_select(0, words).split([len(targets), SAMPLES])
        true = (z * rows[0]).sum(1) + offsets[0]
        rivals = functional.linear(z, rows[1], offsets[1]).masked_fill_(targets[:, None] == drawn, -1e4)
        return functional.cross_entropy(torch.cat([true[:, None], rivals], 1), torch.zeros_like(targets))


def sentences_of(path):
    return [[*line.split(), "</s>"] for line in Path(path).read_text("utf-8").splitlines() if line.strip()]


def examples(sentences, index):
    """Rows of context and target, padded with <s> at each sentence's start."""
    padding = [index["<s>"]] * (ORDER - 1)
    ids = [id for words in sentences for id in padding + [index[word] for word in words]]
    windows = torch.tensor(ids).unfold(0, ORDER, 1)
    return windows[windows[:, -1] != index["<s>"]]


def main(softmax, train, test=None):
    torch.set_num_threads(THREADS)
    torch.set_flush_denormal(True)
    torch.manual_seed(1)
    shape = dict(SHAPES[softmax])
    batch, epochs = shape.pop("batch"), shape.pop("epochs")
    sentences = sentences_of(train)
    counts = Counter(word for words in sentences for word in words)
    counts["<s>"] = 1e-3
    index = {word: id for id, word in enumerate(counts)}
    rows = examples(sentences, index)

    network = Network(torch.tensor(list(counts.values())), **shape)
    loss_of = network.full_loss if softmax == "full" else network.sampled_loss
    matrices, biases = ([p for p in network.parameters() if p.ndim == ndim] for ndim in (2, 1))
    groups = [{"params": matrices}, {"params": biases, "weight_decay": 0}]
    optimiser = torch.optim.AdamW(groups, lr=6e-3, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, epochs * -(-len(rows) // batch))
    began = time.perf_counter()
    for _ in range(epochs):
        for part in rows[torch.randperm(len(rows))].split(batch):
            optimiser.zero_grad()
            loss_of(part[:, :-1], part[:, -1]).backward()
            optimiser.step()
            schedule.step()
    result = {"tokens": epochs * len(rows), "seconds": time.perf_counter() - began}

    if test:
        rows = examples(sentences_of(test), index)
        with torch.no_grad():
            total = sum(network.eval().full_loss(p[:, :-1], p[:, -1]) * len(p) for p in rows.split(512))
        result["perplexity"] = (total / len(rows)).exp().item()
    print(json.dumps(result))


if __name__ == "__main__":
    main(*sys.argv[1:])
