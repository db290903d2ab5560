"""The default fit beside MALLET's 1,000 iterations."""

import json

import numpy as np
from scoring import agreement, read_model

from . import ours
from .table import header, row
from .tasks import Task

SMALL_TOKENS = 1_000_000
"""Below this MALLET can be faster on one thread, so it runs on both and its best time counts."""


def stability(task: Task, documents: int) -> float:
    """Top terms shared with a fit under another seed, of the documents in another order."""
    first = read_model(ours.model(task))[0]
    shuffled = task.rows("shuffled", np.random.default_rng(2).permutation(documents))
    ours.fit(task, "--seed", 2, counts=shuffled, repeats=1)
    return agreement(first, read_model(ours.model(task))[0])


def run(tasks: list[Task]) -> None:
    header(
        "Task",
        "k",
        "Seconds",
        "MALLET's",
        "Speed-up",
        "Perplexity",
        "MALLET's",
        "Change",
        "NPMI",
        "MALLET's",
        "Peak MB",
        "Same top terms",
    )
    for task in tasks:
        train = task.train()
        peer = task.mallet(threads=2)
        (task.folder / f"mallet-k{task.k}.json").write_text(json.dumps(peer))
        alone = task.mallet(threads=1)["seconds"] if train.sum() < SMALL_TOKENS else np.inf
        seconds = min(peer["seconds"], alone)
        timed = ours.fit(task, repeats=5)
        score = task.score(ours.model(task))
        row(
            task.name,
            task.k,
            f"{timed.seconds:.2f}",
            f"{seconds:.1f}",
            f"{seconds / timed.seconds:.0f}×",
            f"{score['perplexity']:.0f}",
            f"{peer['perplexity']:.0f}",
            f"{score['perplexity'] / peer['perplexity'] - 1:+.1%}",
            f"{score['npmi']:.3f}",
            f"{peer['npmi']:.3f}",
            f"{timed.megabytes:.0f}",
            f"{stability(task, train.shape[0]):.0%}",
        )
