import { html } from '@spectral-lda/report/view';
import { FILES, type FileName, type Subject } from '../data.ts';
import { byId, put } from './elements.ts';

const MILLISECONDS_TO_START = 60_000;

/** Offers the files that this subject has. */
export function listDownloads({ corpus }: Subject, onChoose: (name: FileName) => void): void {
  const has = (name: FileName): boolean =>
    name === 'prevalence.csv'
      ? Boolean(corpus?.charts.length)
      : name !== 'documents.csv' || !!corpus;
  const buttons = (Object.keys(FILES) as FileName[])
    .filter(has)
    .map((name) =>
      html(
        'button.control',
        { onclick: () => onChoose(name) },
        html('strong', {}, name),
        html('span.note', {}, FILES[name]),
      ),
    );
  put(byId('files'), buttons);
}

export function save(name: FileName, content: Blob): void {
  const href = URL.createObjectURL(content);
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_START);
}
