import { readFileSync } from 'node:fs';
import { concatenateCounts } from '@spectral-lda/core';
import { collectBytes, createSource, openInput, type Source } from '../src/index.ts';

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

export const textOf = async (chunks) => Buffer.from(await collectBytes(chunks)).toString();

/** A source that comes a few bytes at a time through one reused buffer, as files do. */
export function trickle(data, name, step = 3): Source {
  const bytes = Buffer.from(data);
  return {
    name,
    size: bytes.length,
    async *stream() {
      const buffer = new Uint8Array(step);
      for (let at = 0; at < bytes.length; at += step) {
        yield buffer.subarray(0, bytes.copy(buffer, 0, at, at + step));
      }
    },
  };
}

export async function gather(batches) {
  const all = [];
  for await (const batch of batches) all.push(batch);
  return all;
}

export async function readDocuments(sources, options?) {
  const input = await openInput(sources, options);
  const rows = (await gather(input.batches())).flat();
  const [ids, texts, cells] = ['id', 'text', 'cells'].map((key) => rows.map((row) => row[key]));
  return { ...input, ids, texts, cells, said: input.notes.join(' ') };
}

export const read = (name, data, options?) => readDocuments(createSource(data, name), options);

export function dense({ documents, terms, rowStart, termIds, values }) {
  return Array.from({ length: documents }, (_, d) => {
    const row = new Array(terms).fill(0);
    for (let j = rowStart[d]; j < rowStart[d + 1]; j++) row[termIds[j]] = values[j];
    return row;
  });
}

export async function readCounts(sources, options?) {
  return concatenateCounts(await gather((await openInput(sources, options)).batches()));
}

/** The code and message with which `work` is refused. */
export async function refusal(work) {
  try {
    await (typeof work === 'function' ? work() : work);
  } catch (error) {
    if (error.name !== 'SpectralLdaError') throw error;
    return `${error.code}: ${error.message}`;
  }
  return 'accepted';
}
