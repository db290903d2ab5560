import { gzipSync } from 'node:zlib';
import { afterEach, expect, test, vi } from 'vitest';
import { textOf } from '../../test/helpers.ts';
import { crc32, inflate } from './zlib.ts';

afterEach(() => vi.restoreAllMocks());

test.each(['with', 'without'])("checksums and decompresses %s Node's zlib", async (which) => {
  if (which === 'without') vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined);
  // The check value in the catalogue of CRC algorithms.
  expect(crc32(Buffer.from('6789'), crc32(Buffer.from('12345')))).toBe(0xcbf43926);
  const text = 'cat dog pet\n'.repeat(50_000);
  expect(await textOf(inflate([gzipSync(text)], 'gzip'))).toBe(text);
});
