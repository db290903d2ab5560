"""How fast each input format is read, without counting."""

import csv
import json
from collections.abc import Callable
from pathlib import Path

import openpyxl
import pyarrow
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from pyarrow import parquet

from . import ours
from .table import header, row
from .tasks import Task

LONGEST_CELL = 32_767


def write_lines(path: Path, lines: list[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")


def write_csv(path: Path, texts: list[str]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("id", "text"), *enumerate(texts)])


def write_jsonl(path: Path, texts: list[str]) -> None:
    write_lines(path, [json.dumps({"text": text}) for text in texts])


def write_xlsx(path: Path, texts: list[str]) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append(["text"])
    for text in texts:
        # A cell that starts with "=" would be saved as a formula.
        sheet.append([ILLEGAL_CHARACTERS_RE.sub(" ", text).lstrip("=")[:LONGEST_CELL]])
    book.save(path)


def write_ldac(path: Path, task: Task) -> None:
    rows = task.train().tolil()
    pairs = (zip(*entries, strict=True) for entries in zip(rows.rows, rows.data, strict=True))
    cells = ([f"{term}:{count}" for term, count in entries] for entries in pairs)
    write_lines(path, [" ".join([str(len(line)), *line]) for line in cells])


def measure(task: Task) -> dict[str, str]:
    texts = task.texts()
    flat = [" ".join(text.split()) for text in texts]
    writers: dict[str, Callable[[Path], object]] = {
        "csv": lambda path: write_csv(path, texts),
        "jsonl": lambda path: write_jsonl(path, texts),
        "json": lambda path: path.write_text(json.dumps([{"text": text} for text in texts])),
        "txt": lambda path: write_lines(path, flat),
        "mallet": lambda path: write_lines(path, [f"{i}\tx\t{t}" for i, t in enumerate(flat)]),
        "parquet": lambda path: parquet.write_table(pyarrow.table({"text": texts}), path),
        "xlsx": lambda path: write_xlsx(path, texts),
        "ldac": lambda path: write_ldac(path, task),
    }
    paths = {name: task.folder / f"documents.{name}" for name in writers}
    for name, write in writers.items():
        write(paths[name])
    paths["mtx"] = task.folder / "train.mtx"
    return {
        name: f"{path.stat().st_size / 1e6 / ours.script('read.mjs', path, 'alone')['seconds']:.0f}"
        for name, path in paths.items()
    }


def run(tasks: list[Task]) -> None:
    rates = {task.name: measure(task) for task in tasks}
    header("MB/s", *next(iter(rates.values())))
    for name, columns in rates.items():
        row(name, *columns.values())
