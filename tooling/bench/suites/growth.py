"""How time and memory grow with threads, topics and documents."""

import statistics

import numpy as np

from . import ours
from .table import header, row
from .tasks import Task

LONG_SECONDS = 25


def run(tasks: list[Task]) -> None:
    header("Task", "Change", "Seconds", "Against the default", "Peak MB")
    for task in tasks:
        everything = np.arange(task.train().shape[0])
        changes = {
            "one thread": (["--threads", 1], None),
            f"k = {5 * task.k}": (["-k", 5 * task.k], None),
            "a tenth of the documents": ([], task.rows("tenth", everything[::10])),
            "the documents ten times": ([], task.rows("tenfold", np.tile(everything, 10))),
        }
        for name, (options, counts) in changes.items():
            # The machine's speed drifts, so runs of the change alternate with default ones.
            defaults, runs = [ours.fit(task, repeats=1).seconds], []
            while len(runs) < 3 and sum(run.seconds for run in runs) < LONG_SECONDS:
                runs.append(ours.fit(task, *options, counts=counts, repeats=1))
                defaults.append(ours.fit(task, repeats=1).seconds)
            timed = sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]
            default = statistics.median(defaults)
            row(
                task.name,
                name,
                f"{timed.seconds:.2f}",
                f"{timed.seconds / default:.2f}× of {default:.2f}",
                f"{timed.megabytes:.0f}",
            )
