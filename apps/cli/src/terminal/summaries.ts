import type { Prevalence } from '@spectral-lda/metrics';
import type { Prepared, RowStatus, Tally } from 'spectral-lda';
import { counted, percent, whole } from './text.ts';

const STATUS_WORDS: Record<Exclude<RowStatus, 'ok'>, string> = {
  empty: 'empty',
  'only-stop-words': 'with only stop words',
  'no-known-words': 'with no known word',
  short: 'very short',
  repeated: 'repeated',
};

function describeRows({ documents, statuses }: Pick<Tally, 'documents' | 'statuses'>): string {
  const parts = Object.entries(STATUS_WORDS).flatMap(([status, words]) => {
    const count = statuses[status as RowStatus];
    return count ? `${whole(count)} ${words}` : [];
  });
  const detail = parts.join(', ') || 'none empty or very short';
  return `Read ${counted(documents, 'document')}: ${detail}.`;
}

function describeLanguages(codes: readonly string[]): string {
  if (codes.length === 0) return 'Used no built-in stop words; --language chooses some.';
  const names = new Intl.DisplayNames('en', { type: 'language' });
  return `Took the language to be ${codes.map((code) => `${names.of(code)} (${code})`).join(' and ')}.`;
}

/** What became of the input when it was counted. */
export function describePrepared(prepared: Prepared): string[] {
  const { documents, vocabulary, textSettings, textSummary, training } = prepared;
  const size = `${counted(vocabulary.length, 'term')}, used ${counted(training.tokens, 'time')}`;
  if (!textSettings || !textSummary) return [`Read ${counted(documents, 'document')}: ${size}.`];
  return [describeLanguages(textSettings.languages), describeRows(textSummary), `Kept ${size}.`];
}

/** What a saved model made of new documents. */
export function describeTally(tally: Tally): string[] {
  const { knownWords, unknownWords } = tally;
  const words = knownWords + unknownWords;
  const share = percent(words && unknownWords / words);
  return [
    describeRows(tally),
    `Words unknown to the model: ${whole(unknownWords)} of ${whole(words)} (${share}).`,
  ];
}

const DATE_ORDERS = { dmy: 'day first', mdy: 'month first', ymd: 'year first' };

/** How a charted column was read, and which documents its chart leaves out. */
export function describeColumn(column: Prevalence): string[] {
  const { kind, dateOrder, blank, unreadable, unreadableExamples } = column;
  const name = JSON.stringify(column.name);
  const examples = unreadableExamples.map((value) => JSON.stringify(value)).join(', ');
  return [
    dateOrder && `Read the dates in ${name} with the ${DATE_ORDERS[dateOrder]}.`,
    blank > 0 && `The chart by ${name} leaves out ${counted(blank, 'document')} with no value.`,
    unreadable > 0 &&
      `The chart by ${name} leaves out ${counted(unreadable, 'document')} whose value is not a ${kind}, such as ${examples}.`,
  ].filter((line) => typeof line === 'string');
}
