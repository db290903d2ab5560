import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readBytes } from '@spectral-lda/io/node';
import { loadModel, type Model } from 'spectral-lda';

export const MODEL_FILE = 'model.npz';

/** Opens a model.npz, or the one in a fit's folder. Returns it with the file's path. */
export async function readModel(given: string): Promise<{ model: Model; path: string }> {
  const path = existsSync(given) && statSync(given).isDirectory() ? join(given, MODEL_FILE) : given;
  return { model: await loadModel(await readBytes(path), path), path };
}
