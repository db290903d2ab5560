"""The tensor package's first call in a fresh process, beside tensorly's symmetric power method."""

import time
from pathlib import Path

import numpy as np
import tensors
from tensorly.decomposition import symmetric_parafac_power_iteration

from . import ours
from .table import header, row

LARGEST_FOR_TENSORLY = 100


def describe(errors: dict[str, float]) -> str:
    return f"{errors['mean_error']:.2g} / {errors['worst_error']:.2g}"


def run(work: Path) -> None:
    header("Size", "Noise", "Seconds", "tensorly's", "Speed-up", "Mean / worst error", "tensorly's")
    given, found = work / "tensor.f64", work / "vectors.f64"
    for size in (10, 100, 300):
        for noise in (0, 0.1, 0.5):
            tensor, truth = tensors.plant(size, noise, 1)
            tensor.tofile(given)
            seconds = ours.script("decompose.mjs", given, found, size)["seconds"]
            errors = describe(tensors.errors(truth, np.fromfile(found).reshape(truth.shape)))
            if size > LARGEST_FOR_TENSORLY:
                row(size, noise, f"{seconds:.3f}", "", "", errors, "")
                continue
            np.random.seed(1)
            start = time.perf_counter()
            _, factors = symmetric_parafac_power_iteration(tensor, size)
            peer = time.perf_counter() - start
            row(
                size,
                noise,
                f"{seconds:.3f}",
                f"{peer:.2f}",
                f"{peer / seconds:.0f}×",
                errors,
                describe(tensors.errors(truth, factors.T)),
            )
