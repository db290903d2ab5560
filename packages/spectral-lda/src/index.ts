export {
  type Counts,
  countsFromRows,
  type Matrix,
  type Progress,
  SpectralLdaError,
} from '@spectral-lda/core';
export {
  createSource,
  type Input,
  type OpenOptions,
  openInput,
  previewInput,
} from '@spectral-lda/io';
export type { RowStatus, TextDocument, TextOptions } from '@spectral-lda/text';
export type { Documents } from './documents.ts';
export { encoderOf } from './encode.ts';
export { type FitOptions, fit } from './fit.ts';
export { loadModel, modelChunks, saveModel } from './model/file.ts';
export type { Diagnostics, KScores, Model, SeedReport, Selection } from './model/model.ts';
export { type TopTerm, topTerms } from './model/top-terms.ts';
export { cautionsOf } from './outputs/cautions.ts';
export { type DocumentsCsvOptions, documentsCsv } from './outputs/documents-csv.ts';
export { type KeptInput, keepRows } from './outputs/keep-rows.ts';
export { type ResultBatch, type ResultOptions, resultBatches } from './outputs/results.ts';
export { emptyTally, type Tally, tallyInto } from './outputs/tally.ts';
export { topicsCsv } from './outputs/topics-csv.ts';
export { type Prepared, type PrepareOptions, prepare } from './prepare.ts';
export { createStore, type MemoryOptions, memoryCap } from './scale/budget.ts';
export { mergeTopics, planMerge } from './steer/merge.ts';
export { nameTopics, type TopicReference } from './steer/names.ts';
export { keepingSeeds, type Seeds } from './steer/seeds.ts';
export { prepareUpdate, type UpdateOptions, updateModel } from './steer/update.ts';
export {
  type Transformed,
  type TransformedBatch,
  type TransformOptions,
  transform,
  transformBatches,
} from './transform.ts';
