import { type Counts, documentLengths, SpectralLdaError, type Topics } from '@spectral-lda/core';
import {
  type Column,
  type ColumnValue,
  createCooccurrence,
  createPrevalence,
  createTopDocuments,
  type Shares,
} from '@spectral-lda/metrics';
import type { ReportData, ReportDiagnostics } from '../data.ts';
import { MAX_GROUPS, toChart } from './charts.ts';
import { shorten, wholeCharacterAt } from './compact.ts';
import { shownDiagnostics } from './diagnostics.ts';
import { CANDIDATES_A_TOPIC, type Example, searchedLength } from './examples.ts';
import { commonestTerms, type Span } from './excerpt.ts';
import { describeTopics } from './topics.ts';
import { addUsageInto, emptyUsage } from './usage.ts';

export interface ReportModel extends Topics {
  readonly vocabulary: readonly string[];
  /** A topic with no name is labelled by its terms. */
  readonly names?: readonly (string | null | undefined)[];
}

export interface ReportOptions {
  /** Default "Topic report". */
  readonly title?: string;
  /** The columns to chart. No other column enters the report. */
  readonly columns?: readonly Column[];
  /** Finds the vocabulary's words in a text, in order, for highlighting. */
  readonly spans?: (text: string) => readonly Span[];
  /** Default: the machine's cores. The number never changes the report. */
  readonly threads?: number;
}

/** Some documents; every list has one entry for each. */
export interface ReportBatch {
  readonly shares: Shares;
  readonly counts: Counts;
  /** Default: the document's position in the corpus, from 1. */
  readonly ids?: ArrayLike<string | number>;
  /** A document with no text is shown by its commonest terms. */
  readonly texts?: ArrayLike<string | null | undefined>;
  /** The values of each charted column, by its name. */
  readonly columns?: Readonly<Record<string, ArrayLike<ColumnValue>>>;
}

export interface ReportBuilder {
  add(batch: ReportBatch): void;
  /** Throws if a charted column cannot be read, as `prevalence` does. */
  finish(diagnostics?: ReportDiagnostics): ReportData;
}

function checkLength(what: string, length: number, wanted: number, of: string): void {
  if (length === wanted) return;
  throw new SpectralLdaError(
    'SHAPE_MISMATCH',
    `The report was given ${length} ${what} for ${wanted} ${of}. Give one for each.`,
  );
}

/** Gathers a report from batches of documents, in memory that does not grow with their number. */
export function createReportBuilder(
  model: ReportModel,
  options: ReportOptions = {},
): ReportBuilder {
  const { title = 'Topic report', columns = [] } = options;
  const k = model.alpha.length;
  // In a tiny vocabulary, a topic's ten likeliest terms would include those of other topics.
  const count = Math.max(2, Math.min(10, Math.floor(model.vocabulary.length / k) || 0));
  const cooccurrence = createCooccurrence(model, { count });
  checkLength('terms', model.vocabulary.length, model.topicWord.length / k, 'model columns');
  const top = createTopDocuments<Example>(k, { count: CANDIDATES_A_TOPIC });
  const charts = columns.map((column) => createPrevalence(k, { maxGroups: MAX_GROUPS, ...column }));
  const usage = emptyUsage(k);

  return {
    add({ shares, counts, ids, texts, columns: values }) {
      if (ids) checkLength('ids', ids.length, shares.rows, 'documents');
      if (texts) checkLength('texts', texts.length, shares.rows, 'documents');
      const lengths = documentLengths(counts);
      const before = usage.documents + usage.emptyDocuments;
      const describe = (row: number): Example => {
        const text = texts?.[row];
        return {
          id: shorten(String(ids?.[row] ?? before + row + 1)),
          content: text
            ? text.slice(0, wholeCharacterAt(text, searchedLength(k)))
            : commonestTerms(counts, row),
        };
      };
      top.add(shares, describe, lengths);
      addUsageInto(usage, shares, lengths);
      cooccurrence.addCounts(counts);
      for (const [c, { name }] of columns.entries()) {
        charts[c].add(shares, values?.[name] ?? [], lengths);
      }
    },
    finish(diagnostics = {}) {
      const examples = top.result();
      const npmi = cooccurrence.result().npmi.perTopic;
      return {
        title,
        documents: usage.documents,
        emptyDocuments: usage.emptyDocuments,
        hasText: examples.flat().some(({ item }) => typeof item.content === 'string'),
        charts: charts.map((chart) => toChart(chart.result())),
        ...describeTopics(model, { usage, npmi, examples }, options),
        diagnostics: shownDiagnostics({ terms: model.vocabulary.length, ...diagnostics }),
      };
    },
  };
}
