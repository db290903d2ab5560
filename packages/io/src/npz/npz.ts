import { SpectralLdaError } from '@spectral-lda/core';
import { quote } from '../messages.ts';
import { isZip, listZip, refuseAltered } from '../zip/read.ts';
import { zipChunks } from '../zip/write.ts';
import { type NpyArray, npyChunks, readNpy } from './npy.ts';

export interface Npz {
  /** By the name numpy gives them, such as `alpha`. */
  readonly arrays: Readonly<Record<string, NpyArray>>;
  /** Values by their member's whole name, such as `meta.json`. */
  readonly json: Readonly<Record<string, unknown>>;
}

/** An .npz file, whose bytes depend on its content alone. The chunks share the arrays' memory. */
export function npzChunks({ arrays, json }: Npz): Uint8Array[] {
  const members = new Map<string, Uint8Array[]>();
  for (const [name, array] of Object.entries(arrays)) members.set(`${name}.npy`, npyChunks(array));
  for (const [name, value] of Object.entries(json)) {
    members.set(name, [new TextEncoder().encode(JSON.stringify(value))]);
  }
  return zipChunks(members);
}

function parseJson(file: string, name: string, bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return refuseAltered(file, `${quote(name)} is not valid JSON`);
  }
}

/**
 * Reads the .npy and .json members of an .npz file; arrays may share memory with `bytes`. A bad
 * file is refused as NOT_NPZ, FILE_CUT_SHORT or FILE_ALTERED.
 */
export async function readNpz(bytes: Uint8Array, file = 'The file'): Promise<Npz> {
  if (bytes.length >= 4 && !isZip(bytes)) {
    throw new SpectralLdaError(
      'NOT_NPZ',
      `${file} is not an .npz file. Check that it is the one you meant.`,
    );
  }
  const arrays: [string, NpyArray][] = [];
  const json: [string, unknown][] = [];
  for (const { name, read } of listZip(file, bytes)) {
    if (name.endsWith('.npy')) {
      arrays.push([name.slice(0, -4), readNpy(await read(), `${quote(name)} in ${file}`)]);
    } else if (name.endsWith('.json')) json.push([name, parseJson(file, name, await read())]);
  }
  return { arrays: Object.fromEntries(arrays), json: Object.fromEntries(json) };
}
