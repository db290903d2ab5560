import { CHUNK_BYTES } from './source.ts';

/** Node's own zlib is several times quicker than its web streams, or than a loop in JavaScript. */
function nodeZlib(): typeof import('node:zlib') | undefined {
  return globalThis.process?.getBuiltinModule?.('node:zlib');
}

const CRC_POLYNOMIAL = 0xedb88320;

/** The CRC-32 of `bytes`, continuing from that of the bytes before them. */
export function crc32(bytes: Uint8Array, before = 0): number {
  if (bytes.length === 0) return before;
  const zlib = nodeZlib();
  if (zlib) return zlib.crc32(bytes, before);
  const table = Int32Array.from({ length: 256 }, (_, byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
    return crc;
  });
  let crc = ~before;
  for (let i = 0; i < bytes.length; i++) crc = table[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

async function* copies(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  // Browsers expand a whole chunk at once, so small ones bound what a hostile file can allocate.
  const step = 2 ** 16;
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += step) {
      yield new Uint8Array(chunk.subarray(at, at + step));
    }
  }
}

/** Decompresses with the platform's zlib. */
export async function* inflate(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  format: 'gzip' | 'deflate-raw',
): AsyncGenerator<Uint8Array> {
  const input = copies(chunks);
  const zlib = nodeZlib();
  try {
    if (zlib) {
      const create = format === 'gzip' ? zlib.createGunzip : zlib.createInflateRaw;
      const { pipeline } = process.getBuiltinModule('node:stream');
      // A failure anywhere in the pipeline is thrown by the iteration.
      yield* pipeline(input, create({ chunkSize: CHUNK_BYTES }), () => {});
      return;
    }
    const compressed = new ReadableStream<BufferSource>({
      async pull(controller) {
        const next = await input.next();
        if (next.done) controller.close();
        else controller.enqueue(next.value);
      },
    });
    const reader = compressed.pipeThrough(new DecompressionStream(format)).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // Waits for any read ahead, so that the source is free to be read again.
    await input.return(undefined);
  }
}
