"""Fits Spark MLlib's online LDA. Usage: spark-submit mllib.py TRAIN.libsvm TERMS K ITERATIONS OUT.npz"""

import sys
import time

import numpy as np
from pyspark.ml.clustering import LDA
from pyspark.sql import SparkSession

path, terms, k, iterations, out = sys.argv[1:]
spark = SparkSession.builder.getOrCreate()
spark.sparkContext.setLogLevel("WARN")
counts = spark.read.format("libsvm").load(path, numFeatures=terms).repartition(2).cache()
counts.count()

start = time.perf_counter()
model = LDA(k=int(k), maxIter=int(iterations), optimizer="online", seed=1).fit(counts)
print(f"MLlib's training alone: {time.perf_counter() - start:.1f} s")

topics = model.topicsMatrix().toArray().T
topic_word = np.ascontiguousarray(topics / topics.sum(1, keepdims=True))
np.savez(out, topic_word=topic_word, alpha=model.estimatedDocConcentration().toArray())
spark.stop()
