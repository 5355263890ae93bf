"""Documents in which each word keeps to one topic, and a folder of them with a planted change."""

import numpy as np

TOPICS = [[f"{stem}{letter}" for letter in "abcdef"] for stem in ("ka", "lo", "mi", "nu", "pe", "ra")]
SWAPPED = {"kaa": "loa", "loa": "kaa"}
QUICK = {"dim": 16, "epochs": 3}


def documents(count, seed, swap=None, sentences=50):
    random, swap = np.random.default_rng(seed), swap or {}

    def sentence():
        words = random.choice(TOPICS[random.integers(len(TOPICS))], 6)
        return " ".join(swap.get(word, word) for word in words) + "."

    return ["\n".join(sentence() for _ in range(sentences)) for _ in range(count)]


def write_periods(folder):
    """Twelve files a century, and a table of their years. The later century swaps two words."""
    (texts := folder / "my texts").mkdir()
    rows = ["file,year"]
    for century, swap in ((1800, None), (1900, SWAPPED)):
        for number, text in enumerate(documents(12, century, swap)):
            name = f"{'old' if swap is None else 'new'}-{chr(97 + number)}.txt"
            (texts / name).write_text(text)
            rows.append(f"{name},{century + number}")
    (table := folder / "years.csv").write_text("\n".join(rows))
    return texts, table
