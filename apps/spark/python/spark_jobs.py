"""The Spark jobs. They move blocks of bytes between Node processes, and compute nothing."""

import json
import sys
from collections import deque
from itertools import chain

from node_bridge import text_blocks
from pyspark import StorageLevel
from pyspark.sql import functions as F
from pyspark.sql.types import FloatType, StringType, StructField, StructType

FAN_IN = 16  # The most sums that one process adds up.
TASKS_A_CORE = 2  # In a pass. Each task sends back a whole table, so they are few.
HASH_RANGE = 2**40


class Fit:
    """Serves the requests of the coordinator, src/coordinator.ts."""

    def __init__(self, node, texts):
        self.node, self.texts = node, texts
        self.context = texts.sparkSession.sparkContext
        self.counted = self.shards = self.model = None

    def run(self, text_columns, options):
        """Returns the bytes of model.npz."""
        rows, characters = self.texts.agg(F.count("*"), F.sum(F.length("text"))).first()
        job = {
            "rows": rows,
            "characters": characters or 0,
            "textColumns": text_columns,
            "options": options,
        }
        handlers = {
            op: getattr(self, f"_{op}") for op in ("say", "sample", "count", "sum", "model")
        }
        list(self.node.run("coordinate", json.dumps(job).encode(), handlers=handlers))
        if self.counted is not None:
            self.counted.unpersist()
        return self.model

    def _say(self, request, _body):
        print(f"spectral-lda: {request['text']}", file=sys.stderr, flush=True)

    def _model(self, _request, body):
        self.model = body

    def _sample(self, request, _body):
        """Chosen by content, so that copies stay together; in the order of the files."""
        chosen = F.pmod(F.xxhash64("text"), F.lit(HASH_RANGE)) < request["fraction"] * HASH_RANGE
        sample = self.texts.where(chosen).orderBy("place").select("text")
        return text_blocks(row[0] for row in sample.toLocalIterator(prefetchPartitions=True))

    def _count(self, request, body):
        node, order = self.node, self.context.broadcast(body)

        def route(index, rows):
            routed = node.run("route", order.value, text_blocks(row[0] for row in rows))
            return (((bucket, index, n), block) for n, (bucket, block) in enumerate(routed))

        routed = self.texts.select("text").rdd.mapPartitionsWithIndex(route)
        buckets = _gather(routed, request["buckets"])
        self.counted = _pipe(buckets, node, "count", order).persist(StorageLevel.DISK_ONLY)
        shards = self.counted.filter(lambda pair: pair[0] == "shard").values()
        self.shards = shards.coalesce(TASKS_A_CORE * self.context.defaultParallelism)
        return self._add_up(self.counted.filter(lambda pair: pair[0] == "sums").values())

    def _sum(self, _request, body):
        order = self.context.broadcast(body)
        sums = self._add_up(_pipe(self.shards, self.node, "sum", order).values())
        order.destroy()
        return sums

    def _add_up(self, sums):
        """Has the executors add sums in a fixed tree, until few are left for the coordinator."""
        while (count := sums.getNumPartitions()) > FAN_IN:
            keyed = sums.mapPartitionsWithIndex(
                lambda index, blocks: (((index // FAN_IN, index), block) for block in blocks)
            )
            sums = _pipe(_gather(keyed, -(-count // FAN_IN)), self.node, "add").values()
        return sums.collect()


def _gather(pairs, partitions):
    """Moves each block to the partition that its key starts with, in the order of the keys."""
    return pairs.repartitionAndSortWithinPartitions(partitions, lambda key: key[0]).values()


def _pipe(blocks, node, role, order=None):
    """Runs a task on each partition that has blocks."""

    def run(partition):
        partition = iter(partition)
        for first in partition:
            yield from node.run(role, order.value if order else b"", chain([first], partition))

    return blocks.mapPartitions(run)


def infer(node, model, k, table, text, id_column):
    """The table's rows as: id, status, topic_0, ..., then its other columns."""
    order = table.sparkSession.sparkContext.broadcast(model)
    added = [StructField("status", StringType())]
    added += [StructField(f"topic_{i}", FloatType()) for i in range(k)]
    taken = {name.lower() for name in table.columns} | {field.name for field in added}
    kept = []
    for field in table.schema:
        name = field.name
        if name.lower() in {other.name for other in added}:
            while name.lower() in taken:
                name = f"input_{name}"
        kept.append(StructField(name, field.dataType))
    fields = kept + added
    first = [table.columns.index(id_column)] if id_column else []
    places = [*first, *range(len(kept), len(fields))]
    places += [place for place in range(len(kept)) if place not in first]

    def run(batches):
        import numpy as np
        import pyarrow as pa

        waiting = deque()

        def blocks():
            for batch in batches:
                waiting.append(batch.columns[:-1])
                yield json.dumps(batch.columns[-1].to_pylist()).encode()

        for status, block in node.run("infer", order.value, blocks()):
            shares = np.frombuffer(block, "<f4").reshape(-1, k)
            columns = [*waiting.popleft(), pa.array(status, pa.string()), *map(pa.array, shares.T)]
            yield pa.record_batch([columns[i] for i in places], [fields[i].name for i in places])

    return table.select("*", text).mapInArrow(run, StructType([fields[i] for i in places]))
