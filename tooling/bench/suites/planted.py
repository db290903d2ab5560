"""Recovery of known models, over priors and document lengths. Nothing here is timed."""

import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from . import ours
from .table import header, row
from .tasks import Task

DOCUMENTS_BY_LENGTH = {10: 30_000, 100: 10_000, 1000: 2000}
OTHERS = [
    (0.2, 15, 50, 20_000, 10_000, 10),
    (0.3, 30, 30, 15_000, 8000, 21),
    (1, 10, 20, 5000, 5000, 4),
    (2, 500, 40, 3000, 8000, 22),
    (3, 30, 10, 1000, 3000, 4),
    (3, 100, 20, 10_000, 5000, 5),
    (5, 20, 20, 20_000, 5000, 7),
    (7, 100, 30, 10_000, 8000, 23),
    (10, 10, 20, 5000, 5000, 3),
    (10, 10, 20, 100_000, 5000, 9),
    (10, 10, 50, 50_000, 10_000, 1),
    (10, 30, 20, 20_000, 5000, 24),
    (10, 50, 50, 20_000, 10_000, 6),
    (10, 100, 20, 1000, 5000, 4),
    (10, 300, 10, 3000, 5000, 8),
    (10, 1000, 30, 1500, 8000, 25),
]
"""α₀, length, k, documents, terms and seed."""
GRID = [
    (alpha0, length, 20, documents, 5000, 2)
    for alpha0 in (0.1, 1, 10)
    for length, documents in DOCUMENTS_BY_LENGTH.items()
]
ERRORS = ["topic_l1", "worst_topic_l1", "alpha_error"]


def peer(task: Task) -> dict[str, float]:
    """MALLET's scores, kept from `race` or an earlier run since they do not change."""
    path = task.folder / f"mallet-k{task.k}.json"
    if not path.exists():
        path.write_text(json.dumps(task.mallet(threads=1)))
    return json.loads(path.read_text())


def run(work: Path) -> None:
    tasks = {(1, 100, 50, 50_000): Task.parse("planted:50", work)}
    for setting in GRID + OTHERS:
        alpha0, length, k, documents, terms, seed = setting
        tasks[setting[:4]] = Task.plant(
            work / "-".join(map(str, ["planted", *setting])),
            k,
            documents=documents,
            terms=terms,
            length=length,
            alpha0=alpha0,
            seed=seed,
        )
    with ProcessPoolExecutor(2) as pool:
        peers = list(pool.map(peer, tasks.values()))
    header("α₀", "Length", "k", "Documents", "Perplexity", "Topic error", "Worst topic", "α error")
    for (setting, task), theirs in sorted(zip(tasks.items(), peers, strict=True)):
        ours.fit(task, repeats=1)
        score = task.score(ours.model(task))
        row(
            *(f"{value:,}" for value in setting),
            f"{score['perplexity']:.1f} / {theirs['perplexity']:.1f}",
            *(f"{score[error]:.3f} / {theirs[error]:.3f}" for error in ERRORS),
        )
