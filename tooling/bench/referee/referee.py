"""Prepares tasks, runs peers and scores any topic model the same way."""

import argparse
import json
from pathlib import Path

import numpy as np
import tasks
from peers import PEERS
from scoring import agreement, read_counts, read_model, score


def run_peer(name: str, task: Path, k: int, threads: int, seed: int, iterations: int | None) -> None:
    budget = {} if iterations is None else {"iterations": iterations}
    weights, alpha, seconds = PEERS[name](read_counts(task / "train.mtx"), k, threads, seed, **budget)
    model = task / f"{name}-k{k}-seed{seed}.npz"
    np.savez(model, topic_word=weights / weights.sum(1, keepdims=True), alpha=alpha)
    print(json.dumps({"peer": name, **budget, "seconds": round(seconds, 2),
                      **score(task, *read_model(model))}))


def run_score(task: Path, model: Path) -> None:
    print(json.dumps(score(task, *read_model(model))))


def run_agree(first: Path, second: Path) -> None:
    print(json.dumps({"agreement": round(agreement(read_model(first)[0], read_model(second)[0]), 4)}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)

    def command(name: str, run: object, *paths: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name)
        sub.set_defaults(run=run)
        for path in paths:
            sub.add_argument(path, type=Path)
        return sub

    command("prepare", tasks.prepare, "corpus", "task")
    command("score", run_score, "task", "model")
    command("agree", run_agree, "first", "second")
    plant = command("plant", tasks.plant, "task")
    for flag, default in {"--documents": 50_000, "--terms": 10_000, "-k": 50, "--length": 100,
                          "--alpha0": 1.0, "--seed": 1}.items():
        plant.add_argument(flag, type=type(default), default=default)
    peer = command("peer", run_peer, "task")
    peer.add_argument("name", choices=PEERS)
    peer.add_argument("-k", type=int, required=True)
    peer.add_argument("--threads", type=int, default=2)
    peer.add_argument("--seed", type=int, default=1)
    peer.add_argument("--iterations", type=int)
    arguments = vars(parser.parse_args())
    arguments.pop("run")(**arguments)


if __name__ == "__main__":
    main()
