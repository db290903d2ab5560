export {
  allocateMatrix,
  type Block,
  columnsOf,
  multiplyInto,
  type ProductOptions,
  rowsOf,
  strideOf,
} from './dense.ts';
export {
  type ArrayType,
  WORKSPACE_BYTES,
  Workspace,
  type WorkspaceArray,
  type WorkspaceOptions,
  withWorkspace,
  withWorkspaceSteps,
} from './workspace.ts';
