export { denseOperator } from './dense-operator.ts';
export {
  type EigenOptions,
  type Eigenpairs,
  topEigenpairs,
  topEigenpairsSteps,
} from './eigenpairs.ts';
export { findSignal, type Signal, TAIL } from './signal.ts';
export { type Whitening, whiten, whiteningFrom, whiteningIn } from './whiten.ts';
