export {
  type Recovered,
  type RecoverOptions,
  recoverTopics,
  type TensorEigenpairs,
} from './recover.ts';
