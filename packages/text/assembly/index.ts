// The loops that run for every character, token or document. src/kernels/kernels.ts has their types.

export { markCopies } from './copies';
export { allocate, allocateZeros, freeAll } from './memory';
export { addPieceWord } from './pieces';
export { fingerprint, lowestPrints } from './prints';
export { chooseTrainingRows, countRows } from './rows';
export { addText, openScanner } from './scan';
export { tallyWords } from './tally';
export { addToken, clearRows, endDocument, spans, starts, tokens } from './tokens';
export { clearNewWords, newWords } from './words';
