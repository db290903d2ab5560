export { completeEigenpairs } from './complete.ts';
export {
  type Recovered,
  type RecoverOptions,
  recoverTopics,
  type TensorEigenpairs,
} from './recover.ts';
export { stretchTopics } from './stretch.ts';
