import { SpectralLdaError } from '@spectral-lda/core';

const MEGABYTE = 2 ** 20;

/** Sizes past which input is refused. */
export const LIMITS = {
  /** One line, one CSV record, or one file read as a single document. */
  recordBytes: 32 * MEGABYTE,
  /** A file that cannot stream: a JSON array, a workbook once unzipped, a Parquet row group. */
  wholeFileBytes: 400 * MEGABYTE,
  /** How many times its own size compressed data may grow to, once past `freeExpansionBytes`. */
  expansion: 500,
  freeExpansionBytes: 64 * MEGABYTE,
  /** An .npz file, and its members together once unzipped. */
  archiveBytes: 4000 * MEGABYTE,
  columns: 20_000,
  /** A worksheet's rows times its columns. */
  sheetCells: 30_000_000,
  /** Rows and columns of a counts file. */
  documents: 2_000_000_000,
  terms: 2 ** 24,
} as const;

export function refuseSize(what: string, limit: number, remedy: string): never {
  throw new SpectralLdaError(
    'INPUT_TOO_LARGE',
    `${what} is larger than the limit of ${Math.round(limit / MEGABYTE)} MB. ${remedy}`,
  );
}
