export { type ReportData, renderReportHtml } from '@spectral-lda/report';
export { type ChartColumn, settleColumns } from './columns.ts';
export { createOutputs, type Outputs } from './files.ts';
export { prevalenceCsv } from './prevalence-csv.ts';
export {
  buildReport,
  createReporter,
  type Findings,
  type Reporter,
  type ReportOptions,
} from './reporter.ts';
