import { SpectralLdaError } from '@spectral-lda/core';
import { LIMITS } from '../limits.ts';
import { quote, refuseDamaged } from '../messages.ts';
import type { Reading } from '../options.ts';
import { filterByMark, startsWith } from './chunks.ts';
import type { Source } from './source.ts';
import { inflate } from './zlib.ts';

export const GZIP_MARK = '\x1f\x8b';

async function* gunzip(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  let [bytesIn, bytesOut] = [0, 0];
  let sourceError: unknown;
  async function* counted(): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of chunks) {
        bytesIn += chunk.length;
        yield chunk;
      }
    } catch (error) {
      sourceError = error;
      throw error;
    }
  }
  try {
    for await (const chunk of inflate(counted(), 'gzip')) {
      bytesOut += chunk.length;
      if (bytesOut > Math.max(LIMITS.freeExpansionBytes, LIMITS.expansion * bytesIn)) {
        throw new SpectralLdaError(
          'INPUT_TOO_LARGE',
          `${name} grows to more than ${LIMITS.expansion} times its size when decompressed. ` +
            'If that is expected, decompress it first.',
        );
      }
      yield chunk;
    }
  } catch (error) {
    if (sourceError) throw sourceError;
    refuseDamaged(name, 'gzip', error);
  }
}

/** The source's bytes, decompressed if they are gzip. */
export function content(source: Source): AsyncGenerator<Uint8Array> {
  return filterByMark(source.stream(), (mark, all) =>
    startsWith(mark, GZIP_MARK) ? gunzip(source.name, all) : all,
  );
}

/** A strict decoder. Node 20's own gets Windows-1252 wrong. */
export async function createDecoder(encoding: string): Promise<TextDecoder> {
  const { TextDecoder } = await import('@exodus/bytes/encoding.js');
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new SpectralLdaError(
      'INVALID_OPTION',
      `The encoding ${quote(encoding)} is unknown. Give a name such as utf-8, utf-16le, ` +
        'windows-1251, shift_jis or gb18030.',
    );
  }
}

async function* transcode(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
  encoding: string,
): AsyncGenerator<Uint8Array> {
  const decoder = await createDecoder(encoding);
  const convert = (chunk?: Uint8Array): Uint8Array => {
    try {
      return new TextEncoder().encode(decoder.decode(chunk, { stream: chunk !== undefined }));
    } catch {
      throw new SpectralLdaError(
        'BAD_ENCODING',
        `${name} is not valid ${encoding} text. Give its real encoding, or save it as UTF-8.`,
      );
    }
  };
  for await (const chunk of chunks) yield convert(chunk);
  yield convert();
}

async function* dropBytes(
  chunks: AsyncIterable<Uint8Array>,
  count: number,
): AsyncGenerator<Uint8Array> {
  let skip = count;
  for await (const chunk of chunks) {
    yield chunk.subarray(skip);
    skip = 0;
  }
}

/**
 * The content without a byte-order mark, as UTF-8 where a mark or the user names the encoding.
 * As in browsers, a mark outranks the name.
 */
export function textBytes(source: Source, reading: Reading): AsyncGenerator<Uint8Array> {
  return filterByMark(content(source), (mark, all) => {
    if (startsWith(mark, '\xef\xbb\xbf')) return dropBytes(all, 3);
    const little = startsWith(mark, '\xff\xfe');
    if (little || startsWith(mark, '\xfe\xff')) {
      reading.note(`Read ${source.name} as UTF-16.`);
      return transcode(source.name, all, little ? 'utf-16le' : 'utf-16be');
    }
    return reading.encoding ? transcode(source.name, all, reading.encoding) : all;
  });
}
