"""Planted orthogonal tensors, and tensorly's symmetric power method on them."""

import argparse
import itertools
import json
import time
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment
from scoring import Array


def plant(size: int, noise: float, seed: int) -> tuple[Array, Array]:
    """Σ λᵢ vᵢ⊗vᵢ⊗vᵢ with λ from 1 to 10, plus symmetric noise of that relative Frobenius norm."""
    rng = np.random.default_rng(seed)
    vectors = np.linalg.qr(rng.standard_normal((size, size)))[0]
    tensor = np.einsum("r,ri,rj,rk->ijk", np.geomspace(10, 1, size), vectors, vectors, vectors,
                       optimize=True)
    raw = rng.standard_normal(tensor.shape)
    error = np.sum([raw.transpose(axes) for axes in itertools.permutations(range(3))], 0)
    return tensor + noise * np.linalg.norm(tensor) / np.linalg.norm(error) * error, vectors


def errors(truth: Array, found: Array) -> dict[str, float]:
    """Distance from each planted vector (a row) to its best match."""
    i, j = linear_sum_assignment(-truth @ found.T)
    distance = np.linalg.norm(truth[i] - found[j], axis=1)
    return {"mean_error": float(distance.mean()), "worst_error": float(distance.max())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["write", "score", "tensorly"])
    parser.add_argument("file", type=Path, nargs="?", help="raw float64, row-major")
    parser.add_argument("--size", type=int, default=100)
    parser.add_argument("--noise", type=float, default=0.1)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    tensor, truth = plant(arguments.size, arguments.noise, arguments.seed)
    if arguments.action == "write":
        tensor.tofile(arguments.file)
    elif arguments.action == "score":
        print(json.dumps(errors(truth, np.fromfile(arguments.file).reshape(truth.shape))))
    else:
        from tensorly.decomposition import symmetric_parafac_power_iteration

        np.random.seed(arguments.seed)
        start = time.perf_counter()
        _, factors = symmetric_parafac_power_iteration(tensor, arguments.size)
        print(json.dumps({"seconds": time.perf_counter() - start, **errors(truth, factors.T)}))


if __name__ == "__main__":
    main()
