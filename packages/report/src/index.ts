export {
  createReportBuilder,
  type ReportBatch,
  type ReportBuilder,
  type ReportModel,
  type ReportOptions,
} from './build/builder.ts';
export type { Span } from './build/excerpt.ts';
export type { ReportData, ReportDiagnostics } from './data.ts';
export { renderReportHtml } from './page/html.ts';
