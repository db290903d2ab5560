"""Held-out perplexity against time: what the spectral step buys."""

import json
import time

import matplotlib.pyplot as plt
from matplotlib.ticker import FuncFormatter

from . import ours
from .table import header, row
from .tasks import Task

Point = tuple[int, float, float]
"""Rounds or iterations, seconds, perplexity."""
COLOURS = {
    "estimator alone": "#009e73",
    "spectral start": "#0072b2",
    "random start": "#e69f00",
    "MALLET": "#555555",
}
DEFAULT_ROUNDS = 12


def fitted(task: Task, rounds: int, *options: object) -> Point:
    seconds = ours.fit(task, "--refine", rounds, *options, repeats=7).seconds
    return rounds, seconds, task.score(ours.model(task))["perplexity"]


def from_random(task: Task, rounds: int) -> Point:
    start = time.perf_counter()
    ours.script("random-start.mjs", task.folder / "train.mtx", task.k, rounds, ours.model(task))
    return rounds, time.perf_counter() - start, task.score(ours.model(task))["perplexity"]


def mallet(task: Task, iterations: int) -> Point:
    raced = task.folder / f"mallet-k{task.k}.json"
    known = iterations == 1000 and raced.exists()
    score = json.loads(raced.read_text()) if known else task.mallet(2, iterations)
    return iterations, score["seconds"], score["perplexity"]


def draw(axes: plt.Axes, task: Task, lines: dict[str, list[Point]]) -> None:
    for name, points in lines.items():
        _, seconds, perplexity = zip(*points, strict=True)
        axes.plot(seconds, perplexity, "o-", color=COLOURS[name], label=name, markersize=4)
    default = next(point for point in lines["spectral start"] if point[0] == DEFAULT_ROUNDS)
    axes.plot(*default[1:], "*", color=COLOURS["spectral start"], markersize=15, label="default")
    axes.axhline(lines["MALLET"][-1][2], color=COLOURS["MALLET"], linestyle=":", linewidth=1)
    axes.set(
        xscale="log",
        title=f"{task.name}, k = {task.k}",
        xlabel="seconds",
        ylabel="held-out perplexity (lower is better)",
    )
    axes.xaxis.set_major_formatter(FuncFormatter(lambda x, _: f"{x:g}"))
    axes.spines[["top", "right"]].set_visible(False)


def run(tasks: list[Task]) -> None:
    figure, panels = plt.subplots(1, len(tasks), figsize=(5 * len(tasks), 3.8), squeeze=False)
    header("Task", "Method", "Rounds", "Seconds", "Perplexity")
    for task, axes in zip(tasks, panels[0], strict=True):
        lines = {
            "estimator alone": [fitted(task, 0, "--alpha0", 1)],
            "spectral start": [fitted(task, rounds) for rounds in (3, 6, DEFAULT_ROUNDS, 40)],
            "random start": [from_random(task, rounds) for rounds in (DEFAULT_ROUNDS, 40, 120)],
            "MALLET": [mallet(task, iterations) for iterations in (40, 150, 1000)],
        }
        for name, points in lines.items():
            for rounds, seconds, perplexity in points:
                row(task.name, name, rounds, f"{seconds:.2f}", f"{perplexity:.0f}")
        draw(axes, task, lines)
    panels[0][0].legend(frameon=False)
    figure.tight_layout()
    path = tasks[0].folder.parent / "quality-against-time.png"
    figure.savefig(path, dpi=110)
    print(f"\nThe plot is {path}")
