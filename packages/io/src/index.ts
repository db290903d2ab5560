export { type Chunks, collectBytes } from './bytes/chunks.ts';
export { createSource, type Source, sourceFromStream } from './bytes/source.ts';
export type { CountsInput } from './counts/input.ts';
export { vocabularyChunks } from './counts/vocabulary.ts';
export { countsChunks } from './counts/write.ts';
export type { DocumentRow, DocumentsInput, DocumentsPreview } from './documents/input.ts';
export { LIMITS } from './limits.ts';
export { type NpyArray, type NpyData, npyChunks, readNpy } from './npz/npy.ts';
export { type Npz, npzChunks, readNpz } from './npz/npz.ts';
export { type Input, openInput, previewInput } from './open.ts';
export {
  COUNTS_FORMATS,
  type CountsFormat,
  FORMATS,
  type Format,
  type OpenOptions,
} from './options.ts';
export { type CsvCell, type CsvRow, csvChunks } from './output/csv.ts';
