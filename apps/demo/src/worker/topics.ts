import type { Control } from '@spectral-lda/core';
import { defaultThreads } from '@spectral-lda/kernels';
import { fit, loadModel, type Model, mergeTopics, planMerge, transform } from 'spectral-lda';
import { buildReport } from 'spectral-lda/report';
import type { Corpus, Result, Settings, Subject } from '../data.ts';
import { countsOf, inputOf, outputsOf } from './documents.ts';
import { carryNames, successorsOf } from './successors.ts';

export interface Outcome {
  readonly result: Result;
  /** For each topic of the model before, its number now, or −1. */
  readonly successors?: readonly number[];
  /** What was decided in reading the files. */
  readonly notes?: readonly string[];
  readonly threads?: number;
}

export async function describe(subject: Subject, control: Control): Promise<Outcome> {
  const { report } = await buildReport(subject.model, ...(await outputsOf(subject, control)));
  return { result: { ...subject, report } };
}

/** The steps of `spectral-lda fit`. Topics that were in the model `before` keep their names. */
export async function fitCorpus(
  { corpus, settings, before }: { corpus: Corpus; settings: Settings; before?: Model },
  control: Control,
): Promise<Outcome> {
  // First, so that a column that cannot be charted is refused before the long part.
  const outputs = await outputsOf({ corpus, settings }, control);
  const prepared = await countsOf(corpus, settings, control);
  const fitted = await fit(prepared, { k: settings.k, ...control });
  const successors = before && successorsOf(before, fitted);
  const model = before && successors ? carryNames(before, fitted, successors) : fitted;
  const { report } = await buildReport(model, ...outputs);
  const { notes } = await inputOf(corpus);
  const result = { model, corpus, settings, report };
  return { result, successors, notes, threads: defaultThreads() };
}

export async function merge(
  { topics, ...subject }: Subject & { topics: number[] },
  control: Control,
): Promise<Outcome> {
  const { model } = subject;
  const plan = planMerge(model, [topics]);
  const successors = Array.from(model.alpha, (_, t) => plan.findIndex((now) => now.includes(t)));
  const merged = await describe({ ...subject, model: mergeTopics(model, [topics]) }, control);
  return { ...merged, successors };
}

export async function openModel(file: File, control: Control): Promise<Outcome> {
  const model = await loadModel(new Uint8Array(await file.arrayBuffer()), file.name);
  return describe({ model }, control);
}

export function inferText({ model, text }: { model: Model; text: string }) {
  return transform(model, [text]);
}
