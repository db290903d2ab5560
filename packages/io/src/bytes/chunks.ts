/** A file's content, a piece at a time. */
export type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** Joins chunks into one array, stopping at the first that takes it past `limit` bytes. */
export async function collectBytes(
  chunks: Chunks,
  limit = Infinity,
): Promise<Uint8Array<ArrayBuffer>> {
  const parts: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    parts.push(new Uint8Array(chunk));
    length += chunk.length;
    if (length > limit) break;
  }
  if (parts.length === 1) return parts[0] as Uint8Array<ArrayBuffer>;
  const bytes = new Uint8Array(length);
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** Whether the bytes begin with `mark`, given as one character a byte. */
export function startsWith(bytes: Uint8Array, mark: string): boolean {
  return [...mark].every((character, i) => bytes[i] === character.charCodeAt(0));
}

/** Passes chunks through the filter that `choose` picks on seeing the first four bytes. */
export async function* filterByMark(
  chunks: Chunks,
  choose: (mark: Uint8Array, all: AsyncIterable<Uint8Array>) => AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const rest = (async function* () {
    yield* chunks;
  })();
  try {
    let first: Uint8Array = new Uint8Array();
    while (first.length < 4) {
      const earlier = new Uint8Array(first);
      const next = await rest.next();
      first = next.done ? earlier : next.value;
      if (next.done) break;
      if (earlier.length > 0) first = await collectBytes([earlier, first]);
    }
    const all = async function* (): AsyncGenerator<Uint8Array> {
      yield first;
      yield* rest;
    };
    yield* choose(first, all());
  } finally {
    await rest.return();
  }
}
