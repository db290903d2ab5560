// Node asks and Python answers, a frame each way, over two pipes. A frame is the lengths of its
// parts (two little-endian uint32), a JSON header, and a body that Python passes on unread.
import { readSync, writeSync } from 'node:fs';

export interface Request {
  readonly op: string;
  readonly [field: string]: unknown;
}

export interface Link {
  /** Blocks until the answer comes; undefined says that there is nothing (more) to give. */
  ask(request: Request, body?: Uint8Array): Buffer | undefined;
}

export function openLink(answers: number, requests: number): Link {
  function read(length: number): Buffer {
    const bytes = Buffer.allocUnsafeSlow(length);
    for (let done = 0; done < length; ) {
      const got = readSync(answers, bytes, done, length - done, null);
      if (got === 0) throw new Error('Spark closed the pipe');
      done += got;
    }
    return bytes;
  }

  function write(bytes: Uint8Array): void {
    for (let done = 0; done < bytes.length; ) done += writeSync(requests, bytes, done);
  }

  return {
    ask(request, body = new Uint8Array()) {
      const header = Buffer.from(JSON.stringify(request));
      const lengths = Buffer.alloc(8);
      lengths.writeUInt32LE(header.length, 0);
      lengths.writeUInt32LE(body.length, 4);
      for (const part of [lengths, header, body]) write(part);
      const sizes = read(8);
      const { end } = JSON.parse(read(sizes.readUInt32LE(0)).toString());
      const answer = read(sizes.readUInt32LE(4));
      return end ? undefined : answer;
    },
  };
}

/** What Python has to give: a task's partition, or the results of the coordinator's last request. */
export function* blocksOf(link: Link): Generator<Buffer> {
  for (let block = link.ask({ op: 'next' }); block; block = link.ask({ op: 'next' })) yield block;
}

/** Texts travel as JSON arrays, which Python can write. */
export function* textsOf(blocks: Iterable<Buffer>): Generator<string> {
  for (const block of blocks) yield* JSON.parse(block.toString());
}
