import { type BigIntStats, fstatSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { SpectralLdaError } from '@spectral-lda/core';
import {
  type FileContent,
  prepareFolder,
  refuseFile,
  removeTemporaryFiles,
  writeFiles,
} from '@spectral-lda/io/node';
import { printChunks } from '../terminal/streams.ts';
import { cleaningUpOnSignal } from './interrupts.ts';

export const isStandardOutput = (path: string): boolean => path === '-' || path === '/dev/stdout';

function statsOf(path: string): BigIntStats | undefined {
  try {
    return path === '-' ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
  } catch {
    // Whoever reads or writes the path will say what is wrong with it.
    return undefined;
  }
}

/** Whether the file at `path` is one of `inputs`, under any name or link. */
export function isAmong(path: string, inputs: readonly string[]): boolean {
  const file = statsOf(path);
  if (!file?.isFile()) return false;
  return inputs.map(statsOf).some((input) => input?.ino === file.ino && input.dev === file.dev);
}

/** Refuses, before any work, outputs that cannot be written or would replace one of `inputs`. */
export function checkDestinations(outputs: readonly string[], inputs: readonly string[]): void {
  const folders = new Set<string>();
  for (const path of outputs.filter((path) => !isStandardOutput(path))) {
    if (isAmong(path, inputs)) {
      throw new SpectralLdaError(
        'OUTPUT_IS_INPUT',
        `Writing ${path} would overwrite an input. Give another --out.`,
      );
    }
    if (/\.xlsx?$/i.test(path)) {
      throw new SpectralLdaError(
        'INVALID_OPTION',
        `${path} would not be a workbook, so Excel would refuse it. Give a name that ends in .csv.`,
      );
    }
    const earlier = statsOf(path);
    if (earlier?.isDirectory() || /[\\/]$/.test(path)) {
      refuseFile('write', path, { code: 'EISDIR', syscall: 'open' });
    }
    // A pipe or a device is written in place, so its folder does not matter.
    if (!earlier || earlier.isFile()) folders.add(dirname(path));
  }
  for (const folder of folders) prepareFolder(folder);
}

/** Writes all the files or none, also when interrupted. */
export function save(files: Readonly<Record<string, FileContent>>): Promise<void> {
  return cleaningUpOnSignal(removeTemporaryFiles, () => writeFiles(files));
}

/** Writes one file, or standard output for `-`. Returns false if the reader left before its end. */
export async function saveOrPrint(
  path: string,
  chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
): Promise<boolean> {
  if (isStandardOutput(path)) return printChunks(chunks);
  await save({ [path]: chunks });
  return true;
}
