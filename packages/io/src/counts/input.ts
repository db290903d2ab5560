import { type Control, type Counts, SpectralLdaError } from '@spectral-lda/core';
import { type Source, sumIfKnown, watchSources } from '../bytes/source.ts';
import { quoteAll } from '../messages.ts';
import type { Detected } from '../open.ts';
import type { CountsFormat, Reading } from '../options.ts';
import { coordinateBatches } from './coordinates.ts';
import { type Header, readHeader } from './header.ts';
import { countLdacTerms, ldacBatches } from './ldac.ts';
import { readVocabulary } from './vocabulary.ts';

export interface CountsInput {
  readonly kind: 'counts';
  readonly terms: number;
  /** Absent without a vocabulary file. */
  readonly vocabulary?: readonly string[];
  /** What the headers declare; absent for LDA-C, which has none. */
  readonly documents?: number;
  readonly entries?: number;
  /** The size of the sources as stored, if known. */
  readonly bytes?: number;
  /** What was decided, in plain words. */
  readonly notes: readonly string[];
  /**
   * Every document in order, each row sorted by term; the caller may keep the arrays. Where
   * batches are cut depends on the format. Progress is in bytes.
   * Each call reads the sources again.
   */
  batches(control?: Control): AsyncGenerator<Counts>;
}

function checkTerms({ name }: Source, header: Header, terms: number, other: string): void {
  if (header.terms === terms) return;
  const remedy =
    header.documents === terms
      ? 'Its rows seem to be the terms: transpose it, so that each row is a document.'
      : 'Give files that were written together.';
  throw new SpectralLdaError(
    'VOCABULARY_MISMATCH',
    `${name} has ${header.terms} terms, but ${other} has ${terms}. ${remedy}`,
  );
}

/**
 * Published vocabularies may end with a stray line. More than one in a thousand is taken for the
 * wrong file. Returns the number of terms left.
 */
function trimVocabulary(
  vocabulary: string[],
  { documents, terms }: Header,
  reading: Reading,
): number {
  const extra = vocabulary.length - terms;
  if (extra > 0 && extra <= terms / 1000 && vocabulary.length !== documents) {
    const dropped = quoteAll(vocabulary.splice(terms));
    reading.note(
      `The counts have ${terms} terms, so the vocabulary's last were left out: ${dropped}.`,
    );
  }
  return vocabulary.length;
}

export async function openCounts(
  files: readonly Detected<CountsFormat>[],
  reading: Reading,
  notes: readonly string[],
): Promise<CountsInput> {
  if (reading.textColumns?.length || reading.idColumn !== undefined) {
    throw new SpectralLdaError(
      'INVALID_OPTION',
      `${files[0].source.name} holds counts, which have no text or id column. Leave those out.`,
    );
  }
  const vocabulary = reading.vocabulary && (await readVocabulary(reading.vocabulary, reading));
  const headers: (Header | undefined)[] = [];
  let [known, knownFrom] = [vocabulary?.length, reading.vocabulary?.name];
  for (const { source, format } of files) {
    const header = format === 'ldac' ? undefined : await readHeader(source, reading);
    headers.push(header);
    if (!header) continue;
    if (vocabulary && headers.length === 1) known = trimVocabulary(vocabulary, header, reading);
    known ??= header.terms;
    knownFrom ??= source.name;
    checkTerms(source, header, known, knownFrom);
  }
  const sources = files.map(({ source }) => source);
  let terms = known ?? 0;
  if (known === undefined) {
    for (const source of sources) terms = Math.max(terms, await countLdacTerms(source, reading));
  }
  return {
    kind: 'counts',
    terms,
    vocabulary,
    documents: sumIfKnown(headers.map((header) => header?.documents)),
    entries: sumIfKnown(headers.map((header) => header?.entries)),
    bytes: sumIfKnown(sources.map(({ size }) => size)),
    notes,
    async *batches(control = {}) {
      for (const [i, watched] of watchSources(sources, control).entries()) {
        const header = headers[i];
        yield* header
          ? coordinateBatches(watched, reading, header)
          : ldacBatches(watched(), reading, terms);
      }
    },
  };
}
