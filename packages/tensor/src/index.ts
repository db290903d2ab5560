export { type Convergence, type Matrix, SpectralLdaError } from '@spectral-lda/core';
export { type ContractOptions, contract } from './contract.ts';
export { type DecomposeOptions, decompose, decomposeSteps } from './decompose.ts';
export type { Components, Decomposition, DenseTensor, ImplicitTensor, Tensor } from './types.ts';
