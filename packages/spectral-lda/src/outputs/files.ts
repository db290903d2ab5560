import { SpectralLdaError } from '@spectral-lda/core';
import { renderReportHtml } from '@spectral-lda/report';
import type { Documents } from '../documents.ts';
import type { Model } from '../model/model.ts';
import { documentsCsv } from './documents-csv.ts';
import { prevalenceCsv } from './prevalence-csv.ts';
import { createReporter, type Findings, type ReportOptions } from './reporter.ts';
import { topicsCsv } from './topics-csv.ts';

export interface Outputs {
  /** By name. Read each once and in this order: the pass that makes documents.csv feeds the rest. */
  readonly files: Readonly<Record<string, AsyncIterable<Uint8Array<ArrayBuffer>>>>;
  /** Available once documents.csv has been read to its end. */
  findings(): Findings;
}

/** topics.csv, documents.csv, report.html and, given columns, prevalence.csv, from one inference pass. */
export async function createOutputs(
  model: Model,
  documents: Documents,
  options: ReportOptions = {},
): Promise<Outputs> {
  const reporter = await createReporter(model, documents, options);
  let found: Findings | undefined;
  function findings(): Findings {
    if (found) return found;
    throw new SpectralLdaError(
      'OUTPUTS_OUT_OF_ORDER',
      'The report is gathered while documents.csv is made. Read that to its end first, or call buildReport.',
    );
  }
  async function* rows() {
    yield* documentsCsv(model, documents, { ...options, onBatch: reporter.add });
    found = reporter.finish();
  }
  async function* page() {
    yield new TextEncoder().encode(renderReportHtml(findings().report));
  }
  async function* prevalence() {
    yield* prevalenceCsv(findings().prevalence);
  }
  const files = {
    'topics.csv': topicsCsv(model),
    'documents.csv': rows(),
    'report.html': page(),
    ...(options.columns?.length ? { 'prevalence.csv': prevalence() } : {}),
  };
  return { files, findings };
}
