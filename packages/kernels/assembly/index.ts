// Every kernel takes (from, to, thread, …): it does items `from` up to `to` of a job, and writes
// only what those items own, or scratch memory that belongs to `thread`.

export { tensorContract } from './contract';
export { parseCoordinates } from './coordinates';
export { addCubes, packFactor } from './cubes';
export { condenseRuns, joinRuns, sumByTerm, weighTuples } from './documents';
export { symmetricEigen } from './eigen';
export { clipRows, columnExtremes, convertRows } from './entries';
export { clear } from './memory';
export { addSlabs, multiply } from './product';
export { multiplyEntries, scaleRows } from './rows';
export { gatherPanel, scatterPanel } from './sparse';
export * from './topics/index';
