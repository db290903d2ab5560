export { widthFor } from './layout.ts';
export { type ExtendOptions, extendSteps } from './refine/extend.ts';
export { inferencePasses } from './refine/recount.ts';
export {
  type Refined,
  type RefineOptions,
  refine,
  refineSteps,
} from './refine/refine.ts';
export { DEFAULT_ROUNDS } from './refine/schedule.ts';
export { FLOATS_AN_ENTRY, TILE_FLOATS } from './refine/tiles.ts';
export { createInferrer, type InferOptions, inferShares } from './shares.ts';
export { adaptAlpha, blendAlpha, type Remembered, rememberCounts } from './steer/memory.ts';
export { combineTopics } from './steer/merge.ts';
export {
  claimTopics,
  type SeedLists,
  seedAnchor,
  seedContexts,
  seededStart,
} from './steer/seeds.ts';
