// The last documents that were read and counted, kept so that a refit repeats neither.
import type { Control } from '@spectral-lda/core';
import { createStore, type Input, keepRows, openInput, type Prepared, prepare } from 'spectral-lda';
import { type ReportOptions, settleColumns } from 'spectral-lda/report';
import type { Corpus, Settings, Subject } from '../data.ts';
import { sourcesOf } from './sources.ts';

let opened: { key: string; input: Input } | undefined;
let counted: { key: string; prepared: Prepared } | undefined;

export async function inputOf(corpus: Corpus): Promise<Input> {
  if (opened?.key !== corpus.key) {
    const input = await openInput(...(await sourcesOf(corpus)));
    const kept = input.kind === 'documents' ? keepRows(input, createStore({})) : input;
    opened = { key: corpus.key, input: kept };
  }
  return opened.input;
}

export async function countsOf(
  corpus: Corpus,
  { k: _, ...textOptions }: Settings,
  control: Control,
): Promise<Prepared> {
  const key = JSON.stringify([corpus.key, textOptions]);
  if (counted?.key !== key) {
    counted = undefined;
    counted = {
      key,
      prepared: await prepare(await inputOf(corpus), { ...textOptions, ...control }),
    };
  }
  return counted.prepared;
}

/** The documents and options from which a model's report and files are made. */
export async function outputsOf(
  { corpus, settings }: Omit<Subject, 'model'>,
  control: Control,
): Promise<[Input | string[], ReportOptions]> {
  if (!corpus) return [[], { title: 'Topics of a saved model' }];
  const input = await inputOf(corpus);
  const prepared = settings && (await countsOf(corpus, settings, control));
  const columns = await settleColumns(input, corpus.charts, control);
  return [input, { ...control, prepared, columns, title: corpus.title }];
}
