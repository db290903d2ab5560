import { expect, test } from 'vitest';
import { fixture, refusal } from '../../test/helpers.ts';
import { collectBytes, npyChunks, npzChunks, readNpy, readNpz } from '../index.ts';

const MODEL = {
  arrays: {
    topic_word: { shape: [2, 3], data: Float64Array.of(0.5, 0.25, 0.25, 0, 0.1, 0.9) },
    ids: { shape: [3], data: Int32Array.of(9, -1, 0, 1).subarray(1) },
    none: { shape: [0, 2], data: new Float32Array() },
  },
  json: { 'vocabulary.json': ['new york', 'a,b', 'кошка'] },
};
const saved = () => collectBytes(npzChunks(MODEL));

test('arrays and JSON read back, in place or from a misaligned buffer', async () => {
  const bytes = await saved();
  const read = await readNpz(bytes);
  expect(read).toEqual(MODEL);
  expect(read.arrays.topic_word.data.buffer).toBe(bytes.buffer);
  expect(await readNpz(Uint8Array.of(0, ...bytes).subarray(1))).toEqual(MODEL);
});

test('the header is the one numpy.save writes', () => {
  const fields = "{'descr': '<i4', 'fortran_order': False, 'shape': (3,), }";
  const header = Buffer.from(npyChunks(MODEL.arrays.ids)[0]).toString('latin1');
  expect(header).toBe(`\x93NUMPY\x01\x00v\x00${fields.padEnd(117)}\n`);
});

test('reads what numpy.savez_compressed wrote, column-major arrays included', async () => {
  expect((await readNpz(fixture('compressed.npz'))).arrays).toEqual({
    rows: { shape: [2, 3], data: Float64Array.of(0, 1, 2, 3, 4, 5) },
    transposed: { shape: [3, 2], data: Float32Array.of(0, 3, 1, 4, 2, 5) },
    whole: { shape: [2], data: BigInt64Array.of(-1n, 2n) },
  });
});

test('a file cut anywhere is said to be cut short; another kind of file, not an npz', async () => {
  const bytes = await saved();
  for (let length = 0; length < bytes.length; length++) {
    expect(await refusal(readNpz(bytes.subarray(0, length)))).toMatch(/^FILE_CUT_SHORT/);
  }
  expect(await refusal(readNpz(Buffer.from('id,text\n')))).toMatch(/^NOT_NPZ/);
});

test('no altered byte changes what is read', async () => {
  for (const bytes of [await saved(), fixture('compressed.npz')]) {
    const original = await readNpz(bytes);
    for (let at = 0; at < bytes.length; at++) {
      const reading = readNpz(Uint8Array.from(bytes, (byte, i) => (i === at ? byte ^ 0x10 : byte)));
      if ((await refusal(reading)) === 'accepted') expect(await reading).toEqual(original);
    }
  }
  const bytes = await saved();
  bytes[200] ^= 1;
  expect(await refusal(readNpz(bytes))).toMatch(/^FILE_ALTERED.*topic_word/);
});

test('a damaged .npy header is read or refused, and never crashes', async () => {
  const bytes = await collectBytes(npyChunks(MODEL.arrays.topic_word));
  for (let at = 0; at < 80; at++) {
    for (const byte of Buffer.from("9,'O\xff\0", 'latin1')) {
      expect(await refusal(() => readNpy(bytes.with(at, byte)))).toMatch(
        /^accepted|^INVALID_ARRAY/,
      );
    }
  }
});
