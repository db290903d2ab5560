import { SpectralLdaError } from '@spectral-lda/core';
import { startsWith } from '../bytes/chunks.ts';
import { crc32, inflate } from '../bytes/zlib.ts';
import { LIMITS, refuseSize } from '../limits.ts';
import { quote } from '../messages.ts';
import { CENTRAL, END, LOCAL } from './write.ts';

export interface ZipMember {
  readonly name: string;
  /** Unzipped, in bytes. */
  readonly size: number;
  /** The content, checked against its size and CRC. A stored member is not copied. */
  read(): Promise<Uint8Array>;
}

const [STORED, DEFLATED] = [0, 8];
/** Stands in for a number that is given in the zip64 extra field. */
const IN_ZIP64 = 0xffffffff;

export function refuseAltered(file: string, problem: string): never {
  throw new SpectralLdaError(
    'FILE_ALTERED',
    `${file} has been altered or damaged: ${problem}. Copy it again, or make it anew.`,
  );
}

async function expand(packed: Uint8Array, size: number): Promise<Uint8Array | undefined> {
  const bytes = new Uint8Array(size);
  let at = 0;
  try {
    for await (const chunk of inflate([packed], 'deflate-raw')) {
      // Throws as soon as a member outgrows its declared size.
      bytes.set(chunk, at);
      at += chunk.length;
    }
  } catch {
    return undefined;
  }
  return at === size ? bytes : undefined;
}

/** The unzipped size, zipped size and offset in the directory entry at `at`. */
function readPlace(view: DataView, at: number): number[] {
  let field = at + 46 + view.getUint16(at + 28, true);
  const end = field + view.getUint16(at + 30, true);
  while (field < end && view.getUint16(field, true) !== 1)
    field += 4 + view.getUint16(field + 2, true);
  let wide = 0;
  return [24, 20, 42].map((offset) => {
    const value = view.getUint32(at + offset, true);
    return value === IN_ZIP64 ? Number(view.getBigUint64(field + 4 + 8 * wide++, true)) : value;
  });
}

function readMember(file: string, bytes: Uint8Array, view: DataView, at: number): ZipMember {
  const nameAt = (start: number, length: number): string =>
    new TextDecoder().decode(bytes.subarray(start, start + length));
  const name = nameAt(at + 46, view.getUint16(at + 28, true));
  const [size, packedSize, local] = readPlace(view, at);
  const [method, crc] = [view.getUint16(at + 10, true), view.getUint32(at + 16, true)];
  const nameLength = view.getUint16(local + 26, true);
  const signed = view.getUint32(at, true) === CENTRAL && view.getUint32(local, true) === LOCAL;
  if (!signed || nameAt(local + 30, nameLength) !== name) throw new RangeError('Bad entry');
  const start = local + 30 + nameLength + view.getUint16(local + 28, true);
  const packed = bytes.subarray(start, start + packedSize);
  return {
    name,
    size,
    async read() {
      if (method !== STORED && method !== DEFLATED) {
        refuseAltered(file, `${quote(name)} is compressed in an unknown way`);
      }
      // Deflate cannot shrink data more than 1032 times.
      const possible = size <= 1032 * packed.length;
      const data = method === STORED ? packed : possible && (await expand(packed, size));
      if (data && data.length === size && crc32(data) === crc) return data;
      return refuseAltered(file, `${quote(name)} does not match its checksum`);
    },
  };
}

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, 'PK\x03\x04') || startsWith(bytes, 'PK\x05\x06');
}

/** The members of a zip archive (PKWARE's APPNOTE), if together they unzip within `limit`. */
export function listZip(
  file: string,
  bytes: Uint8Array,
  limit: number = LIMITS.archiveBytes,
  remedy = 'Check that it is the right file.',
): ZipMember[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  // The end record may be followed by a comment of up to 64 KB.
  const earliest = Math.max(0, bytes.length - 22 - 0xffff);
  let end = bytes.length - 22;
  while (end >= earliest && view.getUint32(end, true) !== END) end--;
  if (end < earliest) {
    throw new SpectralLdaError(
      'FILE_CUT_SHORT',
      `${file} is cut short: it ends after ${bytes.length} bytes, before its table of contents. ` +
        'Copy it again, or make it anew.',
    );
  }
  const members: ZipMember[] = [];
  try {
    const start = view.getUint32(end + 16, true);
    const stop = start + view.getUint32(end + 12, true);
    for (let at = start; at < stop; ) {
      members.push(readMember(file, bytes, view, at));
      at += [28, 30, 32].reduce((sum, offset) => sum + view.getUint16(at + offset, true), 46);
    }
    if (members.length !== view.getUint16(end + 10, true)) throw new RangeError('Bad count');
  } catch {
    refuseAltered(file, 'its table of contents does not match its content');
  }
  if (members.reduce((sum, { size }) => sum + size, 0) > limit) {
    refuseSize(`Unzipped, ${file}`, limit, remedy);
  }
  return members;
}
