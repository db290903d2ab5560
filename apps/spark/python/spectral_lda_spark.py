"""Finds the topics of texts in JSON Lines or Parquet, on a Spark cluster."""

import argparse
import re
import sys
from pathlib import Path

import spark_files
import spark_jobs
from node_bridge import SCRIPT, Failure, Node
from py4j.protocol import Py4JJavaError
from pyspark.errors import PySparkException
from pyspark.sql import SparkSession


def words(text):
    return [word.strip() for word in text.split(",") if word.strip()]


def language(text):
    return words(text) if "," in text else text


def size(text):
    """Bytes, from such as 512MB or 4GB."""
    if not (match := re.fullmatch(r"([\d.]+) *([MGT])i?B?", text, re.IGNORECASE)):
        raise ValueError(text)
    return int(float(match[1]) * 1024 ** (2 + "MGT".index(match[2].upper())))


# The library's fit options, which check themselves. None marks a switch.
FIT_OPTIONS = {
    "-k": int,
    "--refine": int,
    "--alpha0": float,
    "--seed": int,
    "--language": language,
    "--stop-words": words,
    "--keep-words": words,
    "--stem": None,
    "--phrases": None,
    "--min-documents": int,
    "--max-document-share": float,
    "--max-terms": int,
    "--threads": int,
    "--max-memory": size,
    "--sample-entries": int,
    "--sample-characters": int,
}


def option_name(flag):
    return re.sub(r"-(.)", lambda match: match[1].upper(), flag.lstrip("-"))


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    fit = commands.add_parser("fit", help="write model.npz and documents.parquet")
    transform = commands.add_parser("transform", help="write documents.parquet for a model")
    transform.add_argument("model")
    for command in (fit, transform):
        command.add_argument("inputs", nargs="+", metavar="INPUT", help="a file, folder or glob")
        command.add_argument("-o", "--out", required=True, help="the folder for the results")
        command.add_argument("--format", choices=["jsonl", "parquet"], help="default: by name")
        command.add_argument("--text-column", action="append", help="default: text")
        command.add_argument("--id-column", help="default: id, if there is one")
        command.add_argument("--node", default="node", help="Node.js, on driver and executors")
    fit.add_argument("--model-only", action="store_true", help="write model.npz alone")
    for flag, kind in FIT_OPTIONS.items():
        how = {"type": kind, "metavar": "VALUE"} if kind else {"action": "store_true"}
        fit.add_argument(flag, dest=option_name(flag), default=None, **how)
    return parser.parse_args()


def run(spark, arguments):
    here = Path(__file__).resolve().parent
    spark.sparkContext.addFile(str(here / SCRIPT))
    for module in ("node_bridge.py", "spark_jobs.py"):
        spark.sparkContext.addPyFile(str(here / module))
    node = Node(arguments.node, int(spark.conf.get("spark.task.cpus", "1")))
    tables = spark_files.read_tables(spark, arguments.inputs, arguments.format)
    table = spark_files.union(tables)
    id_column = spark_files.find_column(table, "id")
    if arguments.id_column:
        id_column = spark_files.require_column(table, arguments.id_column, "--id-column")

    def text_columns(usual=None):
        names = arguments.text_column or usual or ["text"]
        return [spark_files.require_column(table, name, "--text-column") for name in names]

    def documents(model):
        [(about, _)] = node.run("describe", model)
        text = spark_files.text_of(text_columns(about.get("textColumns")))
        return spark_jobs.infer(node, model, about["k"], table, text, id_column)

    if arguments.command == "transform":
        model = spark_files.read_bytes(spark, arguments.model)
        spark_files.write_results(spark, arguments.out, documents(model), None)
        return
    given = {name: getattr(arguments, name) for name in map(option_name, FIT_OPTIONS)}
    options = {name: value for name, value in given.items() if value is not None}
    columns = text_columns()
    model = spark_jobs.Fit(node, spark_files.texts_of(tables, columns)).run(columns, options)
    rows = None if arguments.model_only else documents(model)
    spark_files.write_results(spark, arguments.out, rows, model)


def explain(error):
    """The cause in a line or two; Spark's own log has the rest."""
    text = str(error)
    ours = re.search(r"node_bridge\.Failure: (.*)", text)
    return f"A task kept failing. {ours[1]}" if ours else " ".join(text.strip().splitlines()[:2])


def main():
    arguments = parse_arguments()
    spark = SparkSession.builder.appName("spectral-lda").getOrCreate()
    spark.sparkContext.setLogLevel("WARN")
    try:
        run(spark, arguments)
    except (Failure, PySparkException, Py4JJavaError) as error:
        sys.exit(f"error: {explain(error)}")
    finally:
        spark.stop()


if __name__ == "__main__":
    main()
