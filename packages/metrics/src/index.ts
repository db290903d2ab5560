export {
  matchTopics,
  type StabilityOptions,
  type TopicMatch,
  topicAgreement,
  topicStability,
} from './compare/agreement.ts';
export { topicSimilarity } from './compare/similarity.ts';
export type { Bin } from './prevalence/cell.ts';
export type { DateOrder } from './prevalence/dates.ts';
export type { TimeUnit } from './prevalence/periods.ts';
export {
  type Column,
  type ColumnValue,
  createPrevalence,
  type Prevalence,
  type PrevalenceAccumulator,
  prevalence,
} from './prevalence/prevalence.ts';
export {
  createTopDocuments,
  type DocumentOptions,
  type SimilarDocument,
  similarDocuments,
  type TopDocument,
  type TopDocuments,
} from './reading/documents.ts';
export { type Point, topicMap } from './reading/map.ts';
export { type RelevantTermsOptions, relevantTerms } from './reading/relevant.ts';
export { type TopTermsOptions, termProbabilities, topTerms } from './reading/terms.ts';
export type { Coherence } from './scores/coherence.ts';
export { type Cooccurrence, coherence, createCooccurrence } from './scores/cooccurrence.ts';
export { diversity, exclusivity } from './scores/distinctness.ts';
export { heldOutPerplexity, type Perplexity, type PerplexityOptions } from './scores/perplexity.ts';
export { splitTokens, type TokenSplit } from './scores/split.ts';
export type { CountOption, TopicScores } from './scores/topic-scores.ts';
export type { Shares } from './shapes.ts';
