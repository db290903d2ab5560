export { type Prevalence, prevalence, type TopicScores } from '@spectral-lda/metrics';
export {
  type FoundDocument,
  findSimilar,
  type Query,
  type RankingOptions,
  topDocuments,
} from './evaluate/documents.ts';
export { type EvaluateOptions, type Evaluation, evaluate } from './evaluate/evaluate.ts';
export { ldavisJson } from './exports/ldavis.ts';
export { tidyDocumentsCsv, tidyTermsCsv } from './exports/tidy.ts';
export { type CompareOptions, type Comparison, compareK } from './select/compare.ts';
export { comparisonCsv } from './select/comparison-csv.ts';
export { comparisonSvg } from './select/plot.ts';
