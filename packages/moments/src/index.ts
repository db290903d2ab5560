export { estimateMoments, type MomentOptions, type Moments } from './moments.ts';
export { momentPasses } from './passes.ts';
export type { DenseMoment, ImplicitMoment } from './third.ts';
