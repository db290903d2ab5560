import { SpectralLdaError } from '@spectral-lda/core';
import type { Source } from './bytes/source.ts';
import { type CountsInput, openCounts } from './counts/input.ts';
import { detectFormat } from './detect.ts';
import type { DocumentsInput, DocumentsPreview } from './documents/input.ts';
import { quote } from './messages.ts';
import {
  COUNTS_FORMATS,
  type CountsFormat,
  type DocumentFormat,
  FORMATS,
  type OpenOptions,
  type Reading,
} from './options.ts';

export type Input = DocumentsInput | CountsInput;

export interface Detected<Kind> {
  readonly source: Source;
  readonly format: Kind;
}

const MOST_NOTES = 30;

function createReading(options: OpenOptions, notes: string[]): Reading {
  if (options.format !== undefined && !FORMATS.includes(options.format)) {
    throw new SpectralLdaError(
      'INVALID_OPTION',
      `The format ${quote(options.format)} is unknown. Give one of ${FORMATS.join(', ')}.`,
    );
  }
  const note = (text: string): void => {
    if (notes.length > MOST_NOTES || notes.includes(text)) return;
    notes.push(notes.length < MOST_NOTES ? text : 'Further notes are left out.');
  };
  return { ...options, note };
}

async function sortSources(sources: Source | readonly Source[], options: OpenOptions) {
  const notes: string[] = [];
  const reading = createReading(options, notes);
  const counts: Detected<CountsFormat>[] = [];
  const documents: Detected<DocumentFormat | undefined>[] = [];
  for (const source of [sources].flat()) {
    if (source.note) reading.note(source.note);
    const format = await detectFormat(source, reading);
    const countsFormat = COUNTS_FORMATS.find((known) => known === format);
    if (countsFormat) counts.push({ source, format: countsFormat });
    else documents.push({ source, format: format as DocumentFormat | undefined });
  }
  if (counts.length + documents.length === 0) {
    throw new SpectralLdaError('NO_DOCUMENTS', 'There is no input. Give at least one file.');
  }
  if (counts.length > 0 && documents.length > 0) {
    throw new SpectralLdaError(
      'MIXED_INPUTS',
      `${counts[0].source.name} holds counts, but ${documents[0].source.name} holds text. Give ` +
        'inputs of one kind; a list of terms goes in as the vocabulary.',
    );
  }
  return { counts, documents, reading, notes };
}

/** Reads the start of each source, and says whether they hold documents or counts. */
export async function openInput(
  sources: Source | readonly Source[],
  options: OpenOptions = {},
): Promise<Input> {
  const { counts, documents, reading, notes } = await sortSources(sources, options);
  if (counts.length > 0) return openCounts(counts, reading, notes);
  if (options.vocabulary) {
    throw new SpectralLdaError(
      'INVALID_OPTION',
      `A vocabulary file goes with counts, but ${documents[0].source.name} reads as text. Leave ` +
        `the vocabulary out, or give the format (${COUNTS_FORMATS.join(', ')}).`,
    );
  }
  const { openDocuments } = await import('./documents/input.ts');
  return openDocuments(documents, reading, notes);
}

/** The columns and first rows of the first source, even if its text column is not clear. */
export async function previewInput(
  sources: Source | readonly Source[],
  options: OpenOptions = {},
): Promise<DocumentsPreview | CountsInput> {
  const { counts, documents, reading, notes } = await sortSources(sources, options);
  if (counts.length > 0) return openCounts(counts, reading, notes);
  const { previewDocuments } = await import('./documents/input.ts');
  return previewDocuments(documents, reading, notes);
}
