import type { ReportData } from '../data.ts';
import { counted, percent, topicList, whole } from './format.ts';

export interface Finding {
  readonly text: string;
  /** Something that the reader should allow for. */
  readonly caution?: boolean;
}

const COHERENT = 0.1;
const TWINS = 0.9;
const STABLE = 0.5;
const FEW_DOCUMENTS_A_TOPIC = 10;

const STATUSES = new Map([
  ['empty', 'had no words'],
  ['only-stop-words', 'had only stop words, such as “the” and “of”'],
  ['no-known-words', 'had only words that are too rare or too common to use'],
  ['short', 'had just one or two usable words'],
  ['repeated', 'repeated an earlier one'],
]);

export function coherenceInWords(npmi: number): string {
  const often = npmi >= COHERENT ? 'often' : npmi > 0 ? 'sometimes' : 'no more than by chance';
  return `Its top words occur together ${often} (NPMI ${npmi.toFixed(2)}).`;
}

function languageName(code: string): string {
  return /^[a-z]{2,3}$/.test(code)
    ? (new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code)
    : code;
}

function findings(...entries: (Finding | string | false | undefined)[]): Finding[] {
  return entries.flatMap(
    (entry) => (typeof entry === 'string' ? entry && { text: entry } : entry) || [],
  );
}

export function aboutDocuments({ documents, emptyDocuments, diagnostics }: ReportData): Finding[] {
  const { statuses = {}, terms, tokens, language } = diagnostics;
  const rows = diagnostics.documents ?? documents + emptyDocuments;
  const byStatus = Object.entries(statuses)
    .filter(([status, count]) => count > 0 && status !== 'ok')
    .map(
      ([status, count]) =>
        `${counted(count, 'row')} ${STATUSES.get(status) ?? `had the status “${status}”`}.`,
    );
  return findings(
    `This report describes ${counted(documents, 'document')}${rows > documents ? ` of the ${whole(rows)} that were read` : ''}.`,
    emptyDocuments > 0 && {
      text: `${counted(emptyDocuments, 'document')} had no word that the model knows, and had to be left out of every figure.`,
      caution: emptyDocuments > 0.1 * rows,
    },
    byStatus.join(' '),
    terms !== undefined &&
      `The model knows ${counted(terms, 'distinct word')}${tokens ? `, used ${counted(tokens, 'time')} in all` : ''}.`,
    language && `The text was treated as ${languageName(language)}.`,
  );
}

export function aboutK({ topics, documents, diagnostics: { selection } }: ReportData): Finding[] {
  const how = selection?.automatic ? ', a number chosen automatically' : ', as was asked for';
  return findings(
    `The model has ${counted(topics.length, 'topic')}${selection ? how : ''}.`,
    selection?.reason,
    'Real text has no one right number: fewer topics are broader, and more are finer.',
    documents < FEW_DOCUMENTS_A_TOPIC * topics.length && {
      text: `There are fewer than ${FEW_DOCUMENTS_A_TOPIC} documents for each topic, so a topic may rest on just one or two.`,
      caution: true,
    },
  );
}

export function aboutQuality({ topics, documents, diagnostics }: ReportData): Finding[] {
  const { heldOut, stability = [] } = diagnostics;
  const all = [...topics.keys()];
  const loose = all.filter((i) => topics[i].npmi <= 0);
  const unstable = all.filter((i) => stability[i] < STABLE);
  const twins = topics.flatMap(({ neighbours }, i) =>
    neighbours
      .filter(({ topic, similarity }) => topic > i && similarity >= TWINS)
      .map(({ topic }) => `${i} and ${topic}`),
  );
  const gain = heldOut ? 1 - heldOut.perplexity / heldOut.baseline : 0;
  return findings(
    heldOut && {
      text:
        (gain > 0
          ? `In a test on hidden words, the topics left ${percent(gain)} less uncertainty than word frequencies alone`
          : 'In a test on hidden words, the topics did no better than word frequencies alone') +
        ` (perplexity ${whole(heldOut.perplexity)} against ${whole(heldOut.baseline)}).`,
      caution: gain <= 0,
    },
    documents > 0 &&
      `In ${whole(topics.length - loose.length)} of ${counted(topics.length, 'topic')}, the top words occur together more than chance would have it.`,
    documents > 0 &&
      loose.length > 0 && {
        text: `These topics may be loose mixtures, so read their documents before naming them: ${topicList(loose)}.`,
        caution: true,
      },
    twins.length > 0
      ? { text: `These topics use nearly the same words: ${topicList(twins)}.`, caution: true }
      : topics.length > 1 && 'No two topics are near copies of each other.',
    unstable.length > 0
      ? {
          text: `These topics lose over half their top words when the documents are resampled: ${topicList(unstable)}.`,
          caution: true,
        }
      : stability.length > 0 &&
          'Every topic keeps at least half its top words when the documents are resampled.',
  );
}

export function aboutFit({ diagnostics }: ReportData): Finding[] {
  const { stages = {}, clippedMass, alpha0, seed } = diagnostics;
  const ended = Object.entries(stages);
  const stopped = ended.filter(([, { converged }]) => !converged);
  return findings(
    ended.length > 0 &&
      stopped.length === 0 &&
      `Every stage settled on its answer: ${Object.keys(stages).join(', ')}.`,
    ...stopped.map(([stage, { iterations }]) => ({
      text: `The ${stage} stage stopped${iterations ? ` after ${counted(iterations, 'step')}` : ''} before it had fully settled. More steps could change the topics.`,
      caution: true,
    })),
    clippedMass !== undefined &&
      clippedMass > 0 &&
      `In the first estimate, ${percent(clippedMass)} of the topics' weight came out negative and was set to zero. Some is usual, because real text follows the model only roughly.`,
    alpha0 !== undefined &&
      `${alpha0 < 1 ? 'Most documents keep to one or two topics' : alpha0 < 5 ? 'Most documents mix a few topics' : 'Most documents mix many topics'} (α₀ = ${Number(alpha0.toPrecision(2))}).`,
    seed !== undefined &&
      `The same input and settings, with the seed ${seed}, give the same topics again.`,
  );
}
