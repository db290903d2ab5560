import { readFileSync } from 'node:fs';
import { collectBytes, npzChunks, readNpz } from '@spectral-lda/io';
import { expect, test } from 'vitest';
import { transform } from '../transform.ts';
import { loadModel, saveModel } from './file.ts';

const fixture = (name) =>
  new Uint8Array(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url)));
/** Written in format 1. Never regenerate it: every later release must open it. */
const SAVED = fixture('format-1.npz');

async function edited(edit) {
  const npz = structuredClone(await readNpz(SAVED, 'model.npz'));
  edit(npz);
  return collectBytes(npzChunks(npz));
}

test('a model of format 1 opens with the values that numpy reads from it', async () => {
  const model = await loadModel(SAVED);
  expect(model.vocabulary).toEqual(['bank', 'cat', 'debt', 'dog', 'pet', 'tax']);
  expect([...model.alpha]).toEqual([0.004999999888241291, 0.004999999888241291]);
  expect([model.topicWord[0], model.topicWord[11]]).toEqual([
    0.02309591166191215, 0.31023738148773844,
  ]);
  expect(model.topicNames).toEqual(['Pets', 'Money']);
  expect((await transform(model, ['Tax, debt!'])).docTopic.data[1]).toBeGreaterThan(0.9);
  expect(await loadModel(await saveModel(model))).toEqual(model);
});

test('a file cut short anywhere says so', async () => {
  for (let length = 4; length < SAVED.length; length += 61)
    await expect(loadModel(SAVED.slice(0, length))).rejects.toMatchObject({
      code: 'FILE_CUT_SHORT',
    });
});

test('a flipped bit is noticed', async () => {
  const bytes = SAVED.slice();
  bytes[Buffer.from(SAVED).indexOf('NUMPY') + 130] ^= 1;
  await expect(loadModel(bytes)).rejects.toMatchObject({ code: 'FILE_ALTERED' });
});

test.each([
  ['NEWER_MODEL', /format 2/, ({ json }) => json['meta.json'].formatVersion++],
  ['DAMAGED_MODEL', /distribution/, ({ arrays }) => arrays.topic_word.data.fill(1)],
  ['DAMAGED_MODEL', /alpha/, ({ arrays }) => arrays.alpha.data.fill(Number.NaN)],
  ['DAMAGED_MODEL', /by 5 terms/, ({ json }) => json['vocabulary.json'].pop()],
  ['DAMAGED_MODEL', /one name/, ({ json }) => json['meta.json'].topicNames.pop()],
])('%s: %s', async (code, message, edit) => {
  const error = await loadModel(await edited(edit)).catch((caught) => caught);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
});

test("another program's .npz is not taken for a model", async () => {
  await expect(loadModel(fixture('numpy.npz'))).rejects.toMatchObject({ code: 'NOT_A_MODEL' });
});
