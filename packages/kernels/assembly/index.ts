// Every kernel takes (from, to, thread, …): it does items `from` up to `to` of a job, and writes
// only what those items own, or scratch memory that belongs to `thread`.

export { tensorContract } from './contract';
export { addCubes, packFactor } from './cubes';
export { symmetricEigen } from './eigen';
export { clear } from './memory';
export { addSlabs, multiply } from './product';
export { scaleRows } from './rows';
export { gatherPanel, scatterPanel } from './sparse';
export * from './topics/index';
