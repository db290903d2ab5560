// What the page and its workers say to each other. The page holds all of it, so that a worker can
// be ended at any moment and nothing is lost.
import type { Column } from '@spectral-lda/metrics';
import type { ReportData } from '@spectral-lda/report/view';
import type { Model, OpenOptions, TextOptions } from 'spectral-lda';

export type Reading = Omit<OpenOptions, 'vocabulary'>;

/** Some files, and how to read them. */
export interface Corpus {
  /** Tells a worker whether these are the documents that it has read already. */
  readonly key: string;
  readonly title?: string;
  readonly files: readonly File[];
  readonly reading: Reading;
  readonly charts: readonly Column[];
}

export interface Settings extends TextOptions {
  /** Absent to have it chosen. */
  readonly k?: number;
}

/** A model, with the documents to show it on. */
export interface Subject {
  readonly model: Model;
  /** Absent for a saved model that was opened alone. */
  readonly corpus?: Corpus;
  /** Present if the model was fitted to this corpus. */
  readonly settings?: Settings;
}

export interface Result extends Subject {
  readonly report: ReportData;
}

export const FILES = {
  'report.html': 'This report, to open offline',
  'topics.csv': "Each topic's share and words",
  'documents.csv': 'Your rows, with their topic shares',
  'prevalence.csv': 'The figures behind the charts',
  'model.npz': 'For the command, the library or numpy',
} as const;

export type FileName = keyof typeof FILES;
