export { foldIn } from './fold-in';
export { sweepTiles } from './sweep';
export { collectSums, countTables, seedTerms, updateTerms } from './terms';
export { openTiles } from './tiles';
