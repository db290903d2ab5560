import { bytesOf, SpectralLdaError } from '@spectral-lda/core';
import { startsWith } from '../bytes/chunks.ts';
import { quote } from '../messages.ts';
import { ALIGNMENT } from '../zip/write.ts';

const TYPES = {
  f8: Float64Array,
  f4: Float32Array,
  i8: BigInt64Array,
  u8: BigUint64Array,
  i4: Int32Array,
  u4: Uint32Array,
  i2: Int16Array,
  u2: Uint16Array,
  i1: Int8Array,
  u1: Uint8Array,
} as const;

export type NpyData =
  | Float64Array
  | Float32Array
  | BigInt64Array
  | BigUint64Array
  | Int32Array
  | Uint32Array
  | Int16Array
  | Uint16Array
  | Int8Array
  | Uint8Array;

/** A numpy array; `data` is row-major. */
export interface NpyArray {
  readonly shape: readonly number[];
  readonly data: NpyData;
}

const MAGIC = '\x93NUMPY';

const product = (shape: readonly number[]): number => shape.reduce((a, b) => a * b, 1);

/** An .npy file (numpy.lib.format 1.0): its header, then the array's own bytes. */
export function npyChunks({ shape, data }: NpyArray): Uint8Array[] {
  const type = Object.entries(TYPES).find(([, Type]) => data instanceof Type)?.[0];
  if (
    !type ||
    !shape.every((n) => Number.isInteger(n) && n >= 0) ||
    product(shape) !== data.length
  ) {
    throw new SpectralLdaError(
      'INVALID_ARRAY',
      `An array of ${data.length} values has the shape (${shape}). Give a typed array, and ` +
        'sizes that multiply to its length.',
    );
  }
  const sizes = shape.length === 1 ? `${shape[0]},` : shape.join(', ');
  const fields = `{'descr': '<${type}', 'fortran_order': False, 'shape': (${sizes}), }`;
  const length = Math.ceil((fields.length + 11) / ALIGNMENT) * ALIGNMENT - 10;
  const version = String.fromCharCode(1, 0, length & 255, length >> 8);
  const header = `${MAGIC}${version}${fields.padEnd(length - 1)}\n`;
  return [Uint8Array.from(header, (character) => character.charCodeAt(0)), bytesOf(data)];
}

/** Reorders column-major items of `width` bytes, as numpy saves a transposed array. */
function toRowMajor(bytes: Uint8Array, shape: readonly number[], width: number): Uint8Array {
  const out = new Uint8Array(bytes.length);
  for (let from = 0; from < bytes.length; from += width) {
    let [rest, to] = [from / width, 0];
    for (const size of shape) {
      to = to * size + (rest % size);
      rest = Math.floor(rest / size);
    }
    for (let i = 0; i < width; i++) out[to * width + i] = bytes[from + i];
  }
  return out;
}

/** Reads an .npy file. Where alignment allows, the array shares memory with `bytes`. */
export function readNpy(bytes: Uint8Array, name = 'The array'): NpyArray {
  const refuse = (problem: string): never => {
    throw new SpectralLdaError(
      'INVALID_ARRAY',
      `${name} ${problem}. Save an array of little-endian floats or integers with numpy.save.`,
    );
  };
  if (!startsWith(bytes, MAGIC) || bytes.length < 12) refuse('is not an .npy array');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [from, length] =
    bytes[6] === 1 ? [10, view.getUint16(8, true)] : [12, view.getUint32(8, true)];
  const header = new TextDecoder().decode(bytes.subarray(from, from + Math.min(length, 2 ** 12)));
  const descr = /'descr':\s*'([^']*)'/.exec(header)?.[1];
  const order = /'fortran_order':\s*(True|False)/.exec(header)?.[1];
  const sizes = /'shape':\s*\(([\d\s,]*)\)/.exec(header)?.[1];
  if (!descr || !order || sizes === undefined) return refuse('has a damaged header');
  if (!/^[<|]/.test(descr) || !Object.hasOwn(TYPES, descr.slice(1))) {
    refuse(`holds values of type ${quote(descr)}`);
  }
  const Type = TYPES[descr.slice(1) as keyof typeof TYPES];
  const width = Type.BYTES_PER_ELEMENT;
  const shape = (sizes.match(/\d+/g) ?? []).map(Number);
  let body = bytes.subarray(from + length);
  if (body.length !== product(shape) * width) {
    refuse(`has ${body.length} bytes of values, where its shape needs ${product(shape) * width}`);
  }
  if (order === 'True') body = toRowMajor(body, shape, width);
  else if (body.byteOffset % width !== 0) body = new Uint8Array(body);
  return { shape, data: new Type(body.buffer as ArrayBuffer, body.byteOffset, product(shape)) };
}
