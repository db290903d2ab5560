import { crc32 } from '../bytes/zlib.ts';
import { LIMITS, refuseSize } from '../limits.ts';

export const [LOCAL, CENTRAL, END] = [0x04034b50, 0x02014b50, 0x06054b50];

const VERSION = 20;
const UTF8_NAMES = 0x800;
/** 1 January 1980, the format's first day. */
const DATE = 0x21;
/** The extra field that Android's zipalign pads with; readers skip it. */
const PADDING_FIELD = 0xd935;
/** Members start on a multiple of this, so that arrays can be read in place. */
export const ALIGNMENT = 64;

const short = (value: number): number[] => [value & 255, (value >>> 8) & 255];
const long = (value: number): number[] => [...short(value), ...short(value >>> 16)];

/** A zip archive of stored members, each given in parts that are passed on without a copy. */
export function zipChunks(members: ReadonlyMap<string, readonly Uint8Array[]>): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  const directory: number[] = [];
  let offset = 0;
  for (const [text, parts] of members) {
    const name = new TextEncoder().encode(text);
    const size = parts.reduce((sum, part) => sum + part.length, 0);
    if (offset + size > LIMITS.archiveBytes) {
      refuseSize('The .npz file', LIMITS.archiveBytes, 'Use fewer topics or terms.');
    }
    const crc = parts.reduce((before, part) => crc32(part, before), 0);
    const described = [
      ...[VERSION, UTF8_NAMES, 0, 0, DATE].flatMap(short),
      ...[crc, size, size].flatMap(long),
      ...short(name.length),
    ];
    const padding = -(offset + 34 + name.length) & (ALIGNMENT - 1);
    const extra = [...short(PADDING_FIELD), ...short(padding), ...new Uint8Array(padding)];
    const local = [...long(LOCAL), ...described, ...short(extra.length), ...name, ...extra];
    chunks.push(Uint8Array.from(local), ...parts);
    directory.push(...long(CENTRAL), ...short(VERSION), ...described);
    // No extra field, comment, disk number or attributes.
    directory.push(...new Uint8Array(12), ...long(offset), ...name);
    offset += local.length + size;
  }
  const end = [
    ...long(END),
    ...[0, 0, members.size, members.size].flatMap(short),
    ...[directory.length, offset].flatMap(long),
    ...short(0),
  ];
  return [...chunks, Uint8Array.from([...directory, ...end])];
}
