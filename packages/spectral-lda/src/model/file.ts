import { isStringList, SpectralLdaError, sum } from '@spectral-lda/core';
import { collectBytes, npzChunks, readNpz } from '@spectral-lda/io';
import type { Model } from './model.ts';

const FORMAT = 'spectral-lda';
const FORMAT_VERSION = 1;
/** Leaves room for a file that passed through float32. */
const ROW_SLACK = 1e-4;

/** The pieces of model.npz, which share the model's memory. */
export function modelChunks({ topicWord, alpha, vocabulary, ...meta }: Model): Uint8Array[] {
  const { textSettings, textColumns, topicNames, diagnostics } = meta;
  return npzChunks({
    arrays: {
      topic_word: { shape: [alpha.length, vocabulary.length], data: topicWord },
      alpha: { shape: [alpha.length], data: alpha },
    },
    json: {
      'vocabulary.json': vocabulary,
      'meta.json': {
        format: FORMAT,
        formatVersion: FORMAT_VERSION,
        textSettings,
        textColumns,
        topicNames,
        diagnostics,
      },
    },
  });
}

/** The bytes of model.npz. They depend on the model alone. */
export function saveModel(model: Model): Promise<Uint8Array> {
  return collectBytes(modelChunks(model));
}

function checkVersion(file: string, { format, formatVersion }: Record<string, unknown>): void {
  if (format !== FORMAT || !Number.isInteger(formatVersion)) {
    throw new SpectralLdaError(
      'NOT_A_MODEL',
      `${file} is an .npz file, but not a spectral-lda model. Give the model.npz that a fit wrote.`,
    );
  }
  if (Number(formatVersion) > FORMAT_VERSION) {
    throw new SpectralLdaError(
      'NEWER_MODEL',
      `${file} is in the newer format ${formatVersion}, and this release reads up to format ${FORMAT_VERSION}. Update spectral-lda.`,
    );
  }
}

function findFault({
  topicWord,
  alpha,
  vocabulary,
  textColumns,
  topicNames,
  diagnostics,
}: Model): string | undefined {
  if (!isStringList(vocabulary) || vocabulary.length === 0)
    return 'its vocabulary is not a list of terms';
  const [k, terms] = [alpha.length, vocabulary.length];
  if (k === 0 || !alpha.every((share) => share > 0 && share < Infinity))
    return 'alpha is not one positive number a topic';
  if (topicWord.length !== k * terms) return `topic_word is not ${k} topics by ${terms} terms`;
  for (let i = 0; i < k; i++) {
    const row = topicWord.subarray(i * terms, (i + 1) * terms);
    if (!(Math.abs(sum(row) - 1) < ROW_SLACK) || row.some((p) => p < 0))
      return `topic ${i} is not a distribution`;
  }
  if (!isStringList(textColumns ?? [])) return 'its text columns are not a list of names';
  if (topicNames !== undefined && !(isStringList(topicNames) && topicNames.length === k))
    return 'it does not have one name a topic';
  if (!(diagnostics?.tokens > 0)) return 'its diagnostics are missing';
}

/** Opens the bytes of a model.npz; `file` names it in errors. */
export async function loadModel(bytes: Uint8Array, file = 'The model file'): Promise<Model> {
  const { arrays, json } = await readNpz(bytes, file);
  const meta = Object(json['meta.json']);
  checkVersion(file, meta);
  const [topicWord, alpha] = [arrays.topic_word?.data, arrays.alpha?.data].map((data) =>
    data instanceof Float64Array || data instanceof Float32Array
      ? new Float64Array(data)
      : new Float64Array(),
  );
  const { textColumns, topicNames, diagnostics } = meta;
  const textSettings =
    meta.textSettings && (await import('@spectral-lda/text')).parseTextSettings(meta.textSettings);
  const vocabulary = json['vocabulary.json'] as string[];
  const model = {
    topicWord,
    alpha,
    vocabulary,
    textSettings,
    textColumns,
    topicNames,
    diagnostics,
  };
  const fault = findFault(model);
  if (fault)
    throw new SpectralLdaError(
      'DAMAGED_MODEL',
      `${file} was altered: ${fault}. Restore it from a copy, or fit again.`,
    );
  return model;
}
