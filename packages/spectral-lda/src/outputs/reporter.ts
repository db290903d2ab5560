import { documentLengths } from '@spectral-lda/core';
import { createPrevalence, type Prevalence } from '@spectral-lda/metrics';
import { createReportBuilder, type ReportData, type ReportDiagnostics } from '@spectral-lda/report';
import { checkDocuments, type Documents } from '../documents.ts';
import { encoderOf } from '../encode.ts';
import type { Model } from '../model/model.ts';
import { cautionsOf } from './cautions.ts';
import { type ChartColumn, checkColumn, valuesOf } from './columns.ts';
import { hasTexts, type ResultBatch, type ResultOptions, resultBatches } from './results.ts';
import { emptyTally, type Tally, tallyInto } from './tally.ts';

export interface ReportOptions extends ResultOptions {
  /** Default "Topic report". */
  readonly title?: string;
  /** What to chart the topics by. No other column enters the report. */
  readonly columns?: readonly ChartColumn[];
  /** Findings to show besides the model's own, such as held-out scores. */
  readonly diagnostics?: ReportDiagnostics;
}

export interface Findings {
  /** For `renderReportHtml` or `mountReport`. */
  readonly report: ReportData;
  /** One for each column, for `prevalenceCsv`. It keeps groups that the report pools. */
  readonly prevalence: readonly Prevalence[];
  readonly tally: Tally;
}

export interface Reporter {
  add(batch: ResultBatch): void;
  finish(): Findings;
}

function diagnosticsOf(model: Model, tally: Tally): ReportDiagnostics {
  const { selection, clippedMass, alpha0, seed } = model.diagnostics;
  return {
    documents: tally.documents,
    statuses: tally.statuses,
    tokens: tally.knownWords,
    language: model.textSettings?.languages[0],
    selection,
    clippedMass,
    alpha0,
    seed,
    warnings: cautionsOf(model),
  };
}

/** Gathers a report from the `resultBatches` of `documents`, in memory that does not grow with them. */
export async function createReporter(
  model: Model,
  documents: Documents,
  { title, columns = [], threads, diagnostics }: ReportOptions = {},
): Promise<Reporter> {
  const spans = hasTexts(documents) ? (await encoderOf(model)).spans : undefined;
  const named = { ...model, names: model.topicNames };
  const builder = createReportBuilder(named, { title, columns, spans, threads });
  const tables = columns.map((column) => createPrevalence(model.alpha.length, column));
  const tally = emptyTally();
  return {
    add(batch) {
      const { docTopic: shares, counts, rows } = batch;
      const values = columns.map((column) => valuesOf(column, documents, batch));
      builder.add({
        shares,
        counts,
        ids: rows.map(({ id }) => id),
        texts: rows.map(({ text }) => text),
        columns: Object.fromEntries(columns.map(({ name }, c) => [name, values[c]])),
      });
      for (const [c, table] of tables.entries()) {
        table.add(shares, values[c], documentLengths(counts));
      }
      tallyInto(tally, batch);
    },
    finish() {
      for (const column of columns) checkColumn(column, documents, tally.documents);
      return {
        report: builder.finish({ ...diagnosticsOf(model, tally), ...diagnostics }),
        prevalence: tables.map((table) => table.result()),
        tally,
      };
    },
  };
}

/** The report of a model on some documents. Give a pipe as it is: they are read once. */
export async function buildReport(
  model: Model,
  documents: Documents,
  options: ReportOptions = {},
): Promise<Findings> {
  checkDocuments(documents);
  const reporter = await createReporter(model, documents, options);
  for await (const batch of resultBatches(model, documents, options)) reporter.add(batch);
  return reporter.finish();
}
