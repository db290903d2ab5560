import { sum } from '@spectral-lda/core';
import type { TopTermsOptions } from '@spectral-lda/metrics';
import { type Model, topTerms } from 'spectral-lda';
import { percent, printable, widthOf, wrapList } from './text.ts';

const GAP = '  ';
const LEAST_TERM_COLUMNS = 20;

/** The lines of a table of topics. On a terminal, terms wrap under their own column. */
export function topicLines(model: Model, options: TopTermsOptions = {}): string[] {
  const { alpha, topicNames } = model;
  const alpha0 = sum(alpha);
  const names = topicNames?.some(Boolean) ? ['Name', ...topicNames.map(printable)] : undefined;
  const nameWidth = Math.max(0, ...(names ?? []).map(widthOf));
  const lead = (topic: string, share: string, name?: string): string =>
    `${topic.padStart(5)}${GAP}${share.padStart(6)}${GAP}` +
    (name === undefined ? '' : name + ' '.repeat(nameWidth - widthOf(name)) + GAP);
  const heading = lead('Topic', 'Share', names?.[0]);
  const room = Math.max(LEAST_TERM_COLUMNS, (process.stdout.columns || Infinity) - heading.length);
  const rows = topTerms(model, options).flatMap((terms, topic) => {
    const first = lead(String(topic), percent(alpha[topic] / alpha0), names?.[topic + 1]);
    const items = terms.map(({ term }) => printable(term));
    return wrapList(items, room).map((line, i) => (i ? ' '.repeat(heading.length) : first) + line);
  });
  return [`${heading}Terms`, ...rows];
}
