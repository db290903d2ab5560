export { type Condenser, createCondenser, termScale } from './conditioning.ts';
export { estimateMoments, type MomentOptions, type Moments } from './moments.ts';
export { momentPasses } from './passes.ts';
export { shuffleTokens } from './shuffle.ts';
export type { MomentCorpus } from './statistics.ts';
export type { DenseMoment, ImplicitMoment } from './third.ts';
