"""Everything else that users call, beside scikit-learn where it does the same."""

import time
from collections.abc import Callable
from pathlib import Path

from scoring import read_model
from sklearn.decomposition import LatentDirichletAllocation
from sklearn.feature_extraction.text import CountVectorizer

from . import ours
from .readers import write_csv, write_jsonl
from .table import header, row
from .tasks import Task


def best_of_two(work: Callable[[], object]) -> float:
    times = []
    for _ in range(2):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def write_tables(task: Task, texts: list[str]) -> dict[str, Path]:
    paths = {name: task.folder / f"texts.{name}" for name in ("csv", "jsonl")}
    write_csv(paths["csv"], texts)
    write_jsonl(paths["jsonl"], texts)
    return paths


def peer_transform(task: Task) -> float:
    """scikit-learn's transform on 2 jobs, given our topics since its time depends on them."""
    train = task.train()
    topic_word, alpha = read_model(ours.model(task))
    peer = LatentDirichletAllocation(task.k, doc_topic_prior=alpha.mean(), max_iter=1, n_jobs=2)
    peer.fit(train[:100])
    peer.components_ = peer.exp_dirichlet_component_ = topic_word
    return best_of_two(lambda: peer.transform(train))


def measure(task: Task) -> dict[str, str]:
    texts = task.texts()
    tables = write_tables(task, texts)
    ours.fit(task, repeats=1)
    got = ours.script("calls.mjs", tables["jsonl"], task.folder / "train.mtx", ours.model(task))
    counting = best_of_two(
        lambda: CountVectorizer(stop_words="english", min_df=5).fit_transform(texts)
    )

    def against(seconds: float, peer: float) -> str:
        return f"{seconds * 1000:.0f} ms, {peer / seconds:.1f}×"

    def speed(path: Path) -> str:
        return f"{path.stat().st_size / 1e6 / ours.script('read.mjs', path)['seconds']:.0f} MB/s"

    out = task.folder / "full"
    text = ["fit", tables["jsonl"], "--out", out]
    chosen = ours.command(*text, "--model-only", repeats=1)
    k = len(read_model(out / "model.npz")[1])
    given = ours.command(*text, "--model-only", "-k", k, repeats=1)
    bare = ours.command(*text, "-k", task.k, "--model-only", repeats=1)
    full = ours.command(*text, "-k", task.k, repeats=1)
    shares = ours.command("transform", out, tables["csv"], "--out", out / "new.csv", repeats=1)
    return {
        "Text to counts, first call": against(got["countFirst"], counting),
        "Text to counts, warm": against(got["countWarm"], counting),
        "`transform` of the training counts": against(got["transform"], peer_transform(task)),
        "`transform` of one text": f"{got['transformOne'] * 1000:.2f} ms",
        "`fit` of 200 short texts, first / warm": f"{got['smallFirst'] * 1000:.0f} / {got['smallWarm'] * 1000:.0f} ms",
        "Reading and counting CSV": speed(tables["csv"]),
        "Reading and counting JSON Lines": speed(tables["jsonl"]),
        "Command: `fit` from text, model only": f"{bare.seconds:.2f} s",
        "Command: the same with the CSV files and the report": f"{full.seconds:.2f} s",
        "Command: `fit` without k, against giving that k": f"k = {k}, {chosen.seconds / given.seconds:.1f}×",
        "Command: `transform` to CSV": f"{shares.seconds:.2f} s",
        "Command: `--help`": f"{ours.command('--help', repeats=9).seconds * 1000:.0f} ms",
    }


def run(tasks: list[Task]) -> None:
    columns = [measure(task) for task in tasks]
    header("Call", *(f"{task.name}, k = {task.k}" for task in tasks))
    for name in columns[0]:
        row(name, *(column[name] for column in columns))
