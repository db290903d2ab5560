// A worker's script: it does one job at a time, and posts its progress and outcome.
import { type Control, type Progress, SpectralLdaError } from '@spectral-lda/core';
import { defaultThreads, prestartThreads } from '@spectral-lda/kernels';
import type { Corpus, Settings } from '../data.ts';
import { exportFile } from './exports.ts';
import { previewFiles } from './preview.ts';
import { describe, fitCorpus, inferText, merge, openModel } from './topics.ts';

const how = () => import('../how/explain.ts');

const jobs = {
  previewFiles,
  fitCorpus,
  describe,
  merge,
  openModel,
  inferText,
  exportFile,
  explainCorpus: async (request: { corpus: Corpus; settings: Settings }) =>
    (await how()).explainCorpus(request),
  explainPlanted: async (documents: number) => (await how()).explainPlanted(documents),
};

export type Jobs = typeof jobs;
export type Reply = { progress: Progress } | { result: unknown } | { problem: string };

const MILLISECONDS_BETWEEN_REPORTS = 50;

const reply = (message: Reply): void => postMessage(message);

function reporter(): Control {
  let last = 0;
  return {
    onProgress(progress) {
      if (Date.now() - last < MILLISECONDS_BETWEEN_REPORTS) return;
      last = Date.now();
      reply({ progress });
    },
  };
}

function inWords(error: unknown): string {
  if (error instanceof SpectralLdaError) return error.message;
  if (error instanceof DOMException && /^Not(Found|Readable)Error$/.test(error.name)) {
    return 'A file cannot be read. If it was changed or moved, open it again; if it is a folder, give the files in it.';
  }
  return `Unexpected failure: ${error}`;
}

self.onmessage = async ({ data }: MessageEvent<{ job: keyof Jobs; request: never }>) => {
  // They come up while the files are being read.
  if (data.job !== 'previewFiles' && data.job !== 'inferText') prestartThreads(defaultThreads());
  try {
    reply({ result: await jobs[data.job](data.request, reporter()) });
  } catch (error) {
    reply({ problem: inWords(error) });
  }
};
