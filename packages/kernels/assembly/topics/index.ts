export { sampleDocuments, sweepDocuments } from './sweep';
export { collectSums, updateTerms } from './terms';
