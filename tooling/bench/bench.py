"""Times and scores spectral-lda beside its peers. docs/performance.md gives the method."""

import argparse
from pathlib import Path

from suites import calls, curves, growth, planted, race, readers, tensor
from suites.tasks import Task


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--work",
        type=Path,
        default=Path.home() / ".cache/spectral-lda/tasks",
        help="where prepared tasks and results are kept",
    )
    suites = parser.add_subparsers(dest="suite", required=True)
    corpus = "FILE.jsonl.gz:K, English JSON Lines with a `text` field; or planted:K"
    for name, about in {
        "race": "quality, time, memory and stability beside MALLET",
        "curves": "quality against time, with the estimator alone and a random start",
        "growth": "threads, topics and documents",
        "calls": "counting, transform, small fits, choosing k and the report",
        "readers": "each input format",
    }.items():
        suites.add_parser(name, help=about).add_argument("corpora", nargs="+", help=corpus)
    suites.add_parser("planted", help="recovery of known models beside MALLET")
    suites.add_parser("tensor", help="the tensor package beside tensorly")
    arguments = parser.parse_args()

    arguments.work.mkdir(parents=True, exist_ok=True)
    if arguments.suite in ("planted", "tensor"):
        {"planted": planted, "tensor": tensor}[arguments.suite].run(arguments.work)
    else:
        suite = {
            "race": race,
            "curves": curves,
            "growth": growth,
            "calls": calls,
            "readers": readers,
        }[arguments.suite]
        suite.run([Task.parse(text, arguments.work) for text in arguments.corpora])


if __name__ == "__main__":
    main()
