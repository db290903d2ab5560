"""Runs the built command and the library scripts, each as a whole process."""

import json
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from .tasks import Task

BENCH = Path(__file__).parent.parent
COMMAND = ["node", BENCH.parent.parent / "apps/cli/dist/main.js"]


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float


def command(*arguments: object, repeats: int = 3) -> Run:
    """The median time and the largest resident size. GNU time reads the latter."""
    seconds, peaks = [], []
    for _ in range(repeats):
        start = time.perf_counter()
        done = subprocess.run(
            ["time", "-f", "%M", *map(str, [*COMMAND, *arguments])],
            capture_output=True,
            text=True,
            check=False,
        )
        seconds.append(time.perf_counter() - start)
        if done.returncode != 0:
            raise SystemExit(done.stderr)
        peaks.append(int(done.stderr.split()[-1]) * 1024 / 1e6)
    return Run(statistics.median(seconds), max(peaks))


def fit(task: Task, *options: object, counts: Path | None = None, repeats: int = 3) -> Run:
    """Fits the task's counts on 2 threads; later options override these."""
    return command(
        "fit",
        counts or task.folder / "train.mtx",
        "--vocab",
        task.folder / "vocab.txt",
        "-k",
        task.k,
        "--threads",
        2,
        "--model-only",
        "--out",
        model(task).parent,
        *options,
        repeats=repeats,
    )


def model(task: Task) -> Path:
    """Where the last `fit` of this task left its model."""
    return task.folder / "ours" / "model.npz"


def script(name: str, *arguments: object) -> dict[str, float]:
    line = ["node", BENCH / "library" / name, *arguments]
    return json.loads(subprocess.run([*map(str, line)], check=True, stdout=subprocess.PIPE).stdout)
