"""Recovery of known models, over priors and document lengths. Nothing here is timed."""

import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from . import ours
from .table import header, row
from .tasks import Task

DOCUMENTS_BY_LENGTH = {10: 30_000, 100: 10_000, 1000: 2000}
ERRORS = ["topic_l1", "worst_topic_l1", "alpha_error"]


def peer(task: Task) -> dict[str, float]:
    """MALLET's scores, kept from `race` or an earlier run since they do not change."""
    path = task.folder / f"mallet-k{task.k}.json"
    if not path.exists():
        path.write_text(json.dumps(task.mallet(threads=1)))
    return json.loads(path.read_text())


def run(work: Path) -> None:
    tasks = {"α₀ = 1, length 100, k = 50": Task.parse("planted:50", work)}
    for alpha0 in (0.1, 1, 10):
        for length, documents in DOCUMENTS_BY_LENGTH.items():
            tasks[f"α₀ = {alpha0}, length {length}"] = Task.plant(
                work / f"planted-{alpha0}-{length}",
                20,
                documents=documents,
                terms=5000,
                length=length,
                alpha0=alpha0,
                seed=2,
            )
    with ProcessPoolExecutor(2) as pool:
        peers = list(pool.map(peer, tasks.values()))
    header("Model", "Perplexity", "Topic error", "Worst topic", "α error")
    for (name, task), theirs in zip(tasks.items(), peers, strict=True):
        ours.fit(task, repeats=1)
        score = task.score(ours.model(task))
        row(
            name,
            f"{score['perplexity']:.1f} / {theirs['perplexity']:.1f}",
            *(f"{score[error]:.3f} / {theirs[error]:.3f}" for error in ERRORS),
        )
