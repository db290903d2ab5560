"""Reads the input and writes the results, on any file system that Spark knows."""

import uuid
from functools import reduce

from node_bridge import Failure
from pyspark.sql import functions as F


def read_tables(spark, paths, file_format):
    """One table a path. A line that is not JSON fails the job, rather than being dropped."""

    def read(path):
        files = spark.read.format("binaryFile").load(path).inputFiles()
        if not files:
            raise Failure(f"{path} holds no files. Give JSON Lines or Parquet.")
        looks_like_parquet = files[0].lower().endswith((".parquet", ".pq"))
        if file_format == "parquet" or (file_format is None and looks_like_parquet):
            return spark.read.parquet(path, mergeSchema=True)
        return spark.read.json(path, mode="FAILFAST")

    return [read(path) for path in paths]


def union(tables):
    return reduce(lambda a, b: a.unionByName(b, allowMissingColumns=True), tables)


def find_column(table, name):
    """The table's spelling of a name given in any letter case, or None."""
    return next((column for column in table.columns if column.lower() == name.lower()), None)


def require_column(table, name, flag):
    if found := find_column(table, name):
        return found
    names = ", ".join(table.columns) or "it has none"
    raise Failure(f'The input has no column "{name}". Give one of its columns ({names}) as {flag}.')


def text_of(columns):
    """The text columns joined by a blank line, as a local fit joins them."""
    quoted = ("`" + name.replace("`", "``") + "`" for name in columns)
    return F.concat_ws("\n\n", *(F.col(name).cast("string") for name in quoted))


def texts_of(tables, columns):
    """Each row's text, and its place in the files: Spark itself reads the largest file first."""
    file = (F.col("_metadata.file_path"), F.col("_metadata.file_block_start"))
    row = F.monotonically_increasing_id().alias("row")
    return union(
        table.select(
            text_of([require_column(table, name, "--text-column") for name in columns]).alias(
                "text"
            ),
            F.struct(F.lit(i).alias("input"), *file, row).alias("place"),
        )
        for i, table in enumerate(tables)
    )


def read_bytes(spark, path):
    return bytes(spark.read.format("binaryFile").load(path).first().content)


def write_results(spark, folder, documents, model):
    """Replaces documents.parquet and model.npz, if given, only once both are complete."""
    path = spark._jvm.org.apache.hadoop.fs.Path
    files = path(folder).getFileSystem(spark._jsc.hadoopConfiguration())
    files.setWriteChecksum(False)
    unfinished = path(folder, f"_unfinished-{uuid.uuid4().hex}")
    names = []
    try:
        if documents is not None:
            names.append("documents.parquet")
            documents.write.parquet(path(unfinished, names[-1]).toString())
        if model is not None:
            names.append("model.npz")
            stream = files.create(path(unfinished, names[-1]))
            stream.write(bytearray(model))
            stream.close()
        for name in names:
            files.delete(path(folder, name), True)
            if not files.rename(path(unfinished, name), path(folder, name)):
                raise Failure(f"Cannot write {name} in {folder}. Check who may write there.")
    finally:
        files.delete(unfinished, True)
