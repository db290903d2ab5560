export { type Passage, samplePassages } from './addresses.ts';
