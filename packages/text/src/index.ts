export type { TextBatch } from './counter/batches.ts';
export { type CountedTexts, countTexts } from './counter/count-texts.ts';
export {
  type CountedStream,
  createTextCounter,
  type TextCounter,
  type TextSummary,
} from './counter/counter.ts';
export type { CounterOptions, TextOptions } from './counter/options.ts';
export { STEMMED_LANGUAGES } from './language/stemmers.ts';
export { LANGUAGES } from './language/stop-lists.ts';
export { createEncoder, type Encoder, type TermSpan } from './model/encoder.ts';
export type { EncodedTexts, RowStatus } from './model/rows.ts';
export {
  type PartialTextModel,
  parseTextSettings,
  type TextModel,
  type TextSettings,
} from './model/text-model.ts';
export type { TextDocument } from './words/scanner.ts';
