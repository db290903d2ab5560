import type { Source } from '@spectral-lda/io';
import { createSource, type OpenOptions, previewInput } from 'spectral-lda';
import type { Corpus } from '../data.ts';

export type Files = Pick<Corpus, 'files' | 'reading'>;

const TEXT_FILE = /\.(txt|text|md|markdown)(\.gz)?$/i;
const VOCABULARY_FILE = /vocab|wordids|dictionary/i;

/**
 * The arguments of `openInput` for dropped files. Several text files are read as the command reads
 * a folder of them: one document each, in the order of their names.
 */
export async function sourcesOf({ files, reading }: Files): Promise<[Source[], OpenOptions]> {
  const sources = files.map((file) => createSource(file));
  sources.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  const vocabulary = sources.find(({ name }) => VOCABULARY_FILE.test(name));
  const others = sources.filter((source) => source !== vocabulary);
  if (vocabulary && others.length > 0 && (await previewInput(others, reading)).kind === 'counts') {
    return [others, { ...reading, vocabulary }];
  }
  const isWhole = ({ name }: Source): boolean =>
    sources.length > 1 && !reading.format && TEXT_FILE.test(name);
  return [sources.map((one) => (isWhole(one) ? { ...one, documentId: one.name } : one)), reading];
}
