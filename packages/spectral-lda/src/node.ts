import { type Input, type OpenOptions, openInput } from '@spectral-lda/io';
import { readBytes, sourceFromPath, sourcesFromPaths, writeFiles } from '@spectral-lda/io/node';
import { loadModel, modelChunks } from './model/file.ts';
import type { Model } from './model/model.ts';
import { type MemoryOptions, memoryCap } from './scale/budget.ts';

export interface OpenPathsOptions extends Omit<OpenOptions, 'vocabulary'>, MemoryOptions {
  /** The path of a counts file's terms: one a line, or gensim's dictionary. */
  readonly vocabulary?: string;
}

/** Opens files, folders or `-` as the input of `fit`, `prepare` or `transform`, which stream it. */
export async function openPaths(
  paths: string | readonly string[],
  { vocabulary, ...options }: OpenPathsOptions = {},
): Promise<Input> {
  return openInput(sourcesFromPaths([paths].flat()), {
    ...options,
    maxMemory: memoryCap(options),
    vocabulary: vocabulary === undefined ? undefined : sourceFromPath(vocabulary),
  });
}

/** Opens a model.npz. */
export async function readModel(path: string): Promise<Model> {
  return loadModel(await readBytes(path), path);
}

/** Writes a model.npz. An earlier file is replaced only once the new one is complete. */
export function writeModel(path: string, model: Model): Promise<void> {
  return writeFiles({ [path]: modelChunks(model) });
}
