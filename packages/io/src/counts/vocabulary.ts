import { SpectralLdaError } from '@spectral-lda/core';
import { splitLines } from '../bytes/lines.ts';
import type { Source } from '../bytes/source.ts';
import { wholeText } from '../bytes/text.ts';
import { LIMITS } from '../limits.ts';
import { quote, refuseLine } from '../messages.ts';
import type { Reading } from '../options.ts';

/** A line of gensim's dictionary: id, term and the number of documents with it. */
const GENSIM_ENTRY = /^(\d+)\t(.*)\t\d+\s*$/s;

/** Where the entries of a gensim dictionary start, after its number of documents; else −1. */
function gensimStart(lines: readonly string[]): number {
  const start = /^\d+\s*$/.test(lines[0] ?? '') ? 1 : 0;
  return GENSIM_ENTRY.test(lines[start] ?? '') ? start : -1;
}

function parseGensim(name: string, lines: readonly string[], start: number): string[] {
  const terms = new Array<string>(lines.length - start);
  for (let i = start; i < lines.length; i++) {
    const entry = GENSIM_ENTRY.exec(lines[i]);
    const id = Number(entry?.[1]);
    if (!entry || id >= terms.length || terms[id] !== undefined) {
      refuseLine(
        'INVALID_VOCABULARY',
        name,
        i + 1,
        `found ${quote(lines[i])}. Give an id, a term and a count, with each id from 0 to ` +
          `${terms.length - 1} once (in gensim, call compactify before saving).`,
      );
    }
    terms[id] = entry[2];
  }
  return terms;
}

export async function readVocabulary(source: Source, reading: Reading): Promise<string[]> {
  const text = await wholeText(source, reading, LIMITS.wholeFileBytes, 'Drop rare terms.');
  const lines = splitLines(text);
  while (lines.at(-1) === '') lines.pop();
  const start = gensimStart(lines);
  return start < 0 ? lines : parseGensim(source.name, lines, start);
}

/** A vocabulary file: one term a line, in UTF-8. Refuses a term that would not read back. */
export function* vocabularyChunks(terms: readonly string[]): Generator<Uint8Array> {
  const unfit = terms.findIndex((term) => /^$|^\ufeff|[\r\n]|\p{Cs}/u.test(term));
  const at = unfit >= 0 ? unfit : gensimStart(terms);
  if (at >= 0) {
    throw new SpectralLdaError(
      'INVALID_VOCABULARY',
      `Term ${at}, ${quote(terms[at])}, would not read back from a file of one term a line. ` +
        'Rename it: terms may not be empty, hold line breaks, or look like dictionary entries.',
    );
  }
  const step = 2 ** 14;
  for (let from = 0; from < terms.length; from += step) {
    yield new TextEncoder().encode(`${terms.slice(from, from + step).join('\n')}\n`);
  }
}
