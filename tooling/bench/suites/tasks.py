"""The referee's tasks, prepared on first use."""

import contextlib
import gzip
import io
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import scoring
import tasks
from peers import mallet
from scipy.io import mmwrite
from scipy.sparse import csr_matrix

PLANTED = {"documents": 50_000, "terms": 10_000, "length": 100, "alpha0": 1.0, "seed": 1}


@dataclass(frozen=True)
class Task:
    folder: Path
    k: int
    corpus: Path | None = None

    @staticmethod
    def parse(text: str, work: Path) -> "Task":
        name, _, k = text.rpartition(":")
        if not name or not k.isdigit():
            raise SystemExit(f"{text}: give a corpus and a number of topics, as FILE.jsonl.gz:20")
        if name == "planted":
            return Task.plant(work / f"planted-{k}", int(k))
        task = Task(work / Path(name).name.split(".")[0], int(k), Path(name))
        if not (task.folder / "vocab.txt").exists():
            with contextlib.redirect_stdout(io.StringIO()):
                tasks.prepare(Path(name), task.folder)
        return task

    @staticmethod
    def plant(folder: Path, k: int, **settings: float) -> "Task":
        if not (folder / "truth.npz").exists():
            with contextlib.redirect_stdout(io.StringIO()):
                tasks.plant(folder, k=k, **{**PLANTED, **settings})
        return Task(folder, k)

    @property
    def name(self) -> str:
        return self.folder.name

    def texts(self) -> list[str]:
        if not self.corpus:
            raise SystemExit(f"{self.name} has no text; give this suite a corpus")
        with gzip.open(self.corpus, "rt", encoding="utf-8") as lines:
            return [json.loads(line)["text"] for line in lines]

    def train(self) -> csr_matrix:
        return scoring.read_counts(self.folder / "train.mtx")

    def rows(self, name: str, rows: np.ndarray) -> Path:
        """Writes some of the training documents as a counts file of their own."""
        path = self.folder / f"{name}.mtx"
        mmwrite(path, self.train()[rows], field="integer", symmetry="general")
        return path

    def score(self, model: Path) -> dict[str, float]:
        return scoring.score(self.folder, *scoring.read_model(model))

    def mallet(self, threads: int, iterations: int = 1000) -> dict[str, float]:
        """MALLET's scores, and the seconds of its training alone."""
        weights, alpha, seconds = mallet(self.train(), self.k, threads, 1, iterations)
        topic_word = weights / weights.sum(1, keepdims=True)
        return {"seconds": seconds, **scoring.score(self.folder, topic_word, np.asarray(alpha))}
