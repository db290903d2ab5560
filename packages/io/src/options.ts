import type { Source } from './bytes/source.ts';

export const COUNTS_FORMATS = ['mtx', 'uci', 'ldac'] as const;
export type CountsFormat = (typeof COUNTS_FORMATS)[number];

/** `lines` is one document a line; `text` is one document a file. */
const DOCUMENT_FORMATS = [
  'csv',
  'tsv',
  'xlsx',
  'json',
  'jsonl',
  'parquet',
  'mallet',
  'lines',
  'text',
] as const;
export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

export const FORMATS = [...DOCUMENT_FORMATS, ...COUNTS_FORMATS] as const;
export type Format = (typeof FORMATS)[number];

export interface OpenOptions {
  /** Default: told from each file's first bytes and its name. */
  readonly format?: Format;
  /** Columns to join into the text, in any letter case. Default: the one that clearly is it. */
  readonly textColumns?: readonly string[];
  /** Text columns to take if the file has them all, such as those a model was fitted on. */
  readonly preferredTextColumns?: readonly string[];
  /** Default: a column named `id`, or else the row's number from 1. */
  readonly idColumn?: string;
  /** A WHATWG label such as `shift_jis`. Default: UTF-8, UTF-16 with its mark, or Windows-1252. */
  readonly encoding?: string;
  /** One character, or `tab`. Default: whichever of , ; | and tab makes a table. */
  readonly delimiter?: string;
  /** A worksheet's name, or its number from 1. Default: the one that clearly holds the text. */
  readonly sheet?: string | number;
  /** The terms of a counts file: one a line, or gensim's dictionary. */
  readonly vocabulary?: Source;
  /** The bytes that the process may use. With few, unsorted counts are read in more passes. */
  readonly maxMemory?: number;
}

/** What every reader is given beside its source. */
export interface Reading extends OpenOptions {
  /** Tells the user of a decision; saying the same thing again adds nothing. */
  note(text: string): void;
}
