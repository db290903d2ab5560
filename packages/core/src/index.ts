export {
  type Counts,
  checkCounts,
  concatenateCounts,
  countsFromRows,
  documentLengths,
  MAX_COUNT,
  selectDocuments,
  sliceDocuments,
  termTotals,
} from './counts.ts';
export { checkBetween, checkInteger, checkPositive, SpectralLdaError } from './errors.ts';
export { checkDocumentList, isStringList } from './lists.ts';
export { type PlantOptions, plantTopics, type SampleOptions, sampleCounts } from './planted.ts';
export { createRandom, DEFAULT_SEED, dirichlet, mixBits, normal, type Random } from './random.ts';
export { tallyRows } from './rows.ts';
export { hashDocument, sampleDocuments } from './sample.ts';
export {
  type Control,
  nextTurn,
  type Progress,
  runSteps,
  runStepsAsync,
  type Steps,
} from './steps.ts';
export { type BlockStore, bytesOf, createMemoryStore } from './store.ts';
export type { Convergence, FloatArray, Matrix, SymmetricOperator, Topics } from './types.ts';
export { countAtMost, dot, sum, topIndices } from './vectors.ts';
