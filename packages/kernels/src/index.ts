export {
  type Corpus,
  type CorpusOptions,
  type LocalCorpus,
  loadCorpus,
  loadShard,
  openCorpus,
  type Pass,
  type PassInput,
  type PassTotals,
  type ShardStates,
} from './corpus/corpus.ts';
export {
  type CorpusSummary,
  deleteShards,
  deriveShards,
  readShard,
  SHARD_DOCUMENTS,
  SHARD_ENTRIES,
  type ShardSize,
  ShardWriter,
  type StoredShards,
} from './corpus/shards.ts';
export {
  addShardInto,
  addTotalsInto,
  createSubtotals,
  layoutOf,
  type Subtotals,
  type TotalsLayout,
} from './corpus/subtotals.ts';
export { addCubesInto } from './cubes.ts';
export {
  adoptMatrix,
  allocateMatrix,
  type Block,
  columnsOf,
  copyRowsInto,
  multiplyInto,
  type ProductOptions,
  rowsOf,
  strideOf,
} from './dense.ts';
export { type Eigen, symmetricEigen } from './eigen.ts';
export {
  type ConvertOptions,
  columnExtremes,
  convertInto,
  multiplyEntriesInto,
} from './entries.ts';
export { allocatePanels, cutDocuments, gatherInto, PANEL, scatterInto } from './sparse.ts';
export { prestartThreads } from './threads/spawn.ts';
export {
  type ArrayType,
  defaultThreads,
  WORKSPACE_BYTES,
  Workspace,
  type WorkspaceArray,
  type WorkspaceOptions,
  withWorkspace,
  withWorkspaceSteps,
} from './workspace.ts';
