import { LIMITS, refuseSize } from '../limits.ts';
import type { Reading } from '../options.ts';
import { textBytes } from './content.ts';
import type { Source } from './source.ts';

export const LF = 10;
export const CR = 13;

/** Just past the last line end, or 0. A final CR waits, since LF may follow it. */
function afterLastLine(bytes: Uint8Array, from: number, to: number): number {
  for (let at = to - 1; at >= from; at--) {
    if (bytes[at] === LF || (bytes[at] === CR && at < to - 1)) return at + 1;
  }
  return 0;
}

/** Blocks of whole lines; the last line gets an end if it lacks one. The buffer is reused. */
export async function* lineBlocks(source: Source, reading: Reading): AsyncGenerator<Uint8Array> {
  let buffer = new Uint8Array(0);
  let length = 0;
  for await (const chunk of textBytes(source, reading)) {
    if (length + chunk.length >= buffer.length) {
      const larger = new Uint8Array(2 * (length + chunk.length) + 1);
      larger.set(buffer.subarray(0, length));
      buffer = larger;
    }
    buffer.set(chunk, length);
    const end = afterLastLine(buffer, Math.max(0, length - 1), length + chunk.length);
    length += chunk.length;
    if (end > 0) {
      yield buffer.subarray(0, end);
      buffer.copyWithin(0, end, length);
      length -= end;
    } else if (length > LIMITS.recordBytes) {
      refuseSize(
        `A line of ${source.name}`,
        LIMITS.recordBytes,
        'Check that the file is text, with one record a line.',
      );
    }
  }
  if (length === 0) return;
  if (buffer[length - 1] !== CR) buffer[length++] = LF;
  yield buffer.subarray(0, length);
}

/** The lines of a text, whatever their ends. */
export function splitLines(text: string): string[] {
  const lines = text.includes('\r') ? text.split(/\r\n?|\n/) : text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
