export { type Convergence, type Matrix, SpectralLdaError } from '@spectral-lda/core';
export { type ComposeOptions, compose } from './compose.ts';
export { type ContractOptions, contract } from './contract.ts';
export { type DecomposeOptions, decompose, decomposeSteps } from './decompose.ts';
export { symmetrize } from './symmetrize.ts';
export { transform } from './transform.ts';
export type { Components, Decomposition, DenseTensor, ImplicitTensor, Tensor } from './types.ts';
