import type { Counts } from '@spectral-lda/core';
import type { Workspace } from '@spectral-lda/kernels';
import { type Chain, pieceStarts, termScalesInto } from '../sweeps.ts';

/** What a shard remembers through all rounds, as views on one array so that it is stored as one. */
export interface ShardMemory extends Chain {
  readonly scales: Float32Array;
}

export function memoryFloats(workspace: Workspace, shard: Counts): number {
  const pieces = workspace.scope(() => pieceStarts(workspace, shard)[shard.documents]);
  return shard.values.length + shard.terms + shard.documents + 1 + Math.ceil(pieces / 2);
}

/** Fills in what depends on the shard alone, if `floats` is still all zeros. */
export function openMemory(workspace: Workspace, shard: Counts, floats: Float32Array): ShardMemory {
  const { documents, terms, values } = shard;
  const scales = floats.subarray(values.length, values.length + terms);
  const pieceStart = new Uint32Array(
    floats.buffer,
    scales.byteOffset + scales.byteLength,
    documents + 1,
  );
  if (scales[0] === 0) {
    termScalesInto(scales, shard);
    pieceStart.set(pieceStarts(workspace, shard));
  }
  const pieces = floats.subarray(values.length + terms + documents + 1);
  return { evidence: floats.subarray(0, values.length), scales, pieceStart, pieces };
}
