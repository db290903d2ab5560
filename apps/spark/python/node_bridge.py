"""Runs spectral-lda-spark.mjs and answers its requests. src/link.ts describes the frames.

RDD.pipe is not used: by default it ignores exit codes, and would take the output of a task that
died for a whole sum. Here a task counts only if it says that it is done and then exits with 0.
"""

import json
import os
import struct
import subprocess
from contextlib import suppress
from dataclasses import dataclass

SCRIPT = "spectral-lda-spark.mjs"
LENGTHS = struct.Struct("<II")


class Failure(Exception):
    """Something that the user can mend; the message says how."""


@dataclass(frozen=True)
class Node:
    """How to start Node on the driver and on the executors."""

    command: str
    threads: int

    def run(self, role, order, blocks=(), handlers=None):
        """Yields the (key, block) pairs that the role emits.

        `handlers` serve further requests. One that returns blocks replaces those still to be read.
        """
        from pyspark import SparkFiles

        blocks = iter(blocks)
        their_answers, answers = os.pipe()
        requests, their_requests = os.pipe()
        theirs = (their_answers, their_requests)
        with open(requests, "rb") as reader, open(answers, "wb", buffering=0) as writer:
            process = self._start(SparkFiles.get(SCRIPT), role, theirs)
            try:
                while frame := _read_frame(reader):
                    request, body = frame
                    op, answer = request["op"], b""
                    if op == "order":
                        answer = order
                    elif op == "next":
                        answer = next(blocks, None)
                    elif op == "refuse":
                        raise Failure(request["text"])
                    elif op not in ("emit", "done"):
                        given = handlers[op](request, body)
                        blocks = blocks if given is None else iter(given)
                    _write_frame(writer, answer)
                    if op == "emit":
                        yield request["key"], body
                    if op == "done" and process.wait() == 0:
                        return
                raise Failure(
                    f'Node ended in the middle of "{role}", with status {process.wait()}.'
                )
            finally:
                process.kill()
                process.wait()

    def _start(self, script, role, pipes):
        arguments = [self.command, script, role, *map(str, (self.threads, *pipes))]
        try:
            # A Python worker may talk to Spark on its standard output.
            return subprocess.Popen(arguments, pass_fds=pipes, stdin=subprocess.DEVNULL, stdout=2)
        except OSError as error:
            raise Failure(
                f"Cannot start {self.command} ({error.strerror}). Install Node.js 20.19 or later "
                "on the driver and every executor, or give its path with --node."
            ) from None
        finally:
            for pipe in pipes:
                os.close(pipe)


def _read_frame(reader):
    """The next request and its body, or None if the pipe ends first."""
    lengths = reader.read(LENGTHS.size)
    if len(lengths) < LENGTHS.size:
        return None
    sizes = LENGTHS.unpack(lengths)
    header, body = (reader.read(size) for size in sizes)
    return (json.loads(header), body) if (len(header), len(body)) == sizes else None


def _write_frame(writer, body):
    header = json.dumps({"end": body is None}).encode()
    # A process that died is reported by the next read, with its status.
    with suppress(BrokenPipeError):
        for part in (LENGTHS.pack(len(header), len(body or b"")), header, body or b""):
            rest = memoryview(part)
            while rest:
                rest = rest[writer.write(rest) :]


def text_blocks(texts, characters=2**20):
    """Texts as JSON arrays of about so many characters."""
    block, size = [], 0
    for text in texts:
        block.append(text)
        size += len(text) + 4
        if size >= characters:
            yield json.dumps(block).encode()
            block, size = [], 0
    if block:
        yield json.dumps(block).encode()
