import type { Counts } from '@spectral-lda/core';
import { type Chain, termScalesInto } from '../sweeps.ts';

/** What a shard remembers through all rounds, as views on one array so that it is stored as one. */
export interface ShardMemory extends Chain {
  readonly scales: Float32Array;
}

/** An entry's evidence is a float32, and its drawn topic half of one. */
export const FLOATS_AN_ENTRY = 1.5;

export function memoryFloats({ documents, terms, values }: Counts, width: number): number {
  return documents * width + terms + Math.ceil(FLOATS_AN_ENTRY * values.length);
}

/** Fills in what depends on the shard alone, if `floats` is still all zeros. */
export function openMemory(floats: Float32Array, shard: Counts, width: number): ShardMemory {
  const entries = shard.values.length;
  const docTopic = floats.subarray(0, shard.documents * width);
  const scales = floats.subarray(docTopic.length, docTopic.length + shard.terms);
  const evidence = floats.subarray(docTopic.length + shard.terms).subarray(0, entries);
  const drawn = new Uint16Array(floats.buffer, evidence.byteOffset + evidence.byteLength, entries);
  if (scales[0] === 0) termScalesInto(scales, shard);
  return { docTopic, evidence, drawn, scales };
}
