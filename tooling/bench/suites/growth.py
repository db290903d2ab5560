"""How time and memory grow with threads, topics and documents."""

import numpy as np

from . import ours
from .table import header, row
from .tasks import Task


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
            # The machine's speed drifts, so each change is timed between two default runs.
            before = ours.fit(task, repeats=1)
            timed = ours.fit(task, *options, counts=counts, repeats=1)
            default = (before.seconds + ours.fit(task, repeats=1).seconds) / 2
            row(
                task.name,
                name,
                f"{timed.seconds:.2f}",
                f"{timed.seconds / default:.2f}× of {default:.2f}",
                f"{timed.megabytes:.0f}",
            )
