import type { DocumentsPreview } from '@spectral-lda/io';
import { previewInput } from 'spectral-lda';
import { type Files, sourcesOf } from './sources.ts';

export type Preview = Omit<DocumentsPreview, 'kind' | 'candidates'>;

const SHOWN_ROWS = 5;
const SHOWN_CHARACTERS = 200;

/** The first rows of some files. Counts have no columns to show. */
export async function previewFiles(files: Files): Promise<Preview> {
  const [sources, options] = await sourcesOf(files);
  const first = await previewInput(sources, options);
  if (first.kind === 'counts') {
    const said = `Word counts of ${first.terms} terms, which are used as given.`;
    return { columns: [], textColumns: [], rows: [], notes: [said, ...first.notes] };
  }
  const rows = first.rows.slice(0, SHOWN_ROWS);
  if (sources.every(({ documentId }) => documentId)) {
    for (const source of sources.slice(1, SHOWN_ROWS)) {
      const next = await previewInput(source, options);
      if (next.kind === 'documents') rows.push(...next.rows);
    }
  }
  return { ...first, rows: rows.map((row) => row.map((cell) => cell.slice(0, SHOWN_CHARACTERS))) };
}
