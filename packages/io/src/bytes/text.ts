import { SpectralLdaError } from '@spectral-lda/core';
import { refuseSize } from '../limits.ts';
import type { Reading } from '../options.ts';
import { collectBytes } from './chunks.ts';
import { createDecoder, textBytes } from './content.ts';
import { lineBlocks, splitLines } from './lines.ts';
import type { Source } from './source.ts';

/** Names for what Excel saves in Western Europe and the Americas. */
const WESTERN = /^(ISO-8859-1|windows-1252)$/;

/** The decoder for bytes that are not UTF-8: Windows-1252 if chardet names it, else an error. */
async function westernDecoder(
  name: string,
  bytes: Uint8Array,
  afterUtf8: boolean,
): Promise<TextDecoder> {
  const loose = new TextDecoder().decode(bytes);
  const at = loose.indexOf('\ufffd');
  const place = `near ${JSON.stringify(loose.slice(Math.max(0, at - 30), at + 30))}`;
  const invalid = loose.split('\ufffd').length - 1;
  const valid = loose.replace(/[\0-\x7f\ufffd]+/g, '').length;
  if (afterUtf8 || valid >= invalid) {
    throw new SpectralLdaError(
      'BAD_ENCODING',
      `${name} mixes UTF-8 with bytes that are not, ${place}. Mend that place, or save the ` +
        'file again as UTF-8.',
    );
  }
  const { analyse } = await import('chardet');
  const first = bytes.findIndex((byte) => byte > 127);
  const guesses = analyse(bytes.subarray(Math.max(0, first - 2 ** 12), first + 2 ** 16));
  const best = guesses[0];
  if (guesses.some((guess) => WESTERN.test(guess.name) && guess.confidence >= best.confidence)) {
    return createDecoder('windows-1252');
  }
  throw new SpectralLdaError(
    'BAD_ENCODING',
    `${name} is not UTF-8, ${place}; it may be ${best.name}. Give the encoding (Excel in ` +
      'Western languages saves windows-1252), or save the file as UTF-8.',
  );
}

/** Decodes one file's blocks in turn. Its first letter outside ASCII settles the encoding. */
function createBlockDecoder(
  name: string,
  reading: Reading,
): (block: Uint8Array) => Promise<string> {
  let decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let afterUtf8 = false;
  return async (block) => {
    try {
      const text = decoder.decode(block);
      afterUtf8 ||= text.length < block.length;
      return text;
    } catch {
      decoder = await westernDecoder(name, block, afterUtf8);
      reading.note(`Read ${name} as Windows-1252, since it is not UTF-8.`);
      return decoder.decode(block);
    }
  };
}

/** The text, in blocks of whole lines. */
export async function* textBlocks(source: Source, reading: Reading): AsyncGenerator<string> {
  const decode = createBlockDecoder(source.name, reading);
  for await (const block of lineBlocks(source, reading)) yield decode(block);
}

/** The text's lines, in batches; `first` numbers a batch's first line, from 1. */
export async function* textLines(
  source: Source,
  reading: Reading,
): AsyncGenerator<{ lines: string[]; first: number }> {
  let first = 1;
  for await (const block of textBlocks(source, reading)) {
    const lines = splitLines(block);
    yield { lines, first };
    first += lines.length;
  }
}

export async function wholeText(
  source: Source,
  reading: Reading,
  limit: number,
  remedy: string,
): Promise<string> {
  const bytes = await collectBytes(textBytes(source, reading), limit);
  if (bytes.length > limit) refuseSize(source.name, limit, remedy);
  return createBlockDecoder(source.name, reading)(bytes);
}
