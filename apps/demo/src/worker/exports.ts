import type { Control } from '@spectral-lda/core';
import type { Chunks } from '@spectral-lda/io';
import { documentsCsv, modelChunks, topicsCsv } from 'spectral-lda';
import { buildReport, prevalenceCsv, renderReportHtml } from 'spectral-lda/report';
import type { FileName, Subject } from '../data.ts';
import { outputsOf } from './documents.ts';

async function chunksOf(name: FileName, subject: Subject, control: Control): Promise<Chunks> {
  const { model } = subject;
  if (name === 'model.npz') return modelChunks(model);
  if (name === 'topics.csv') return topicsCsv(model);
  const outputs = await outputsOf(subject, control);
  if (name === 'documents.csv') return documentsCsv(model, ...outputs);
  const { report, prevalence } = await buildReport(model, ...outputs);
  if (name === 'prevalence.csv') return prevalenceCsv(prevalence);
  return [new TextEncoder().encode(renderReportHtml(report))];
}

/** One of the files that `spectral-lda fit` writes. */
export async function exportFile(
  { name, ...subject }: Subject & { name: FileName },
  control: Control,
): Promise<Blob> {
  const parts: Blob[] = [];
  // Each is copied at once, as a chunk may be overwritten by the next.
  for await (const chunk of await chunksOf(name, subject, control)) {
    parts.push(new Blob([chunk as BlobPart]));
  }
  return new Blob(parts, { type: 'application/octet-stream' });
}
