import { saveModel } from 'spectral-lda';
import { expect, test } from 'vitest';
import { withPets } from './harness.ts';

test('a fit forced to disk writes the same files', () => {
  const box = withPets();
  box.ok('fit pets.txt -k 2 --max-memory 0.2gb --out disk');
  for (const name of box.list('out'))
    expect(box.bytes(`disk/${name}`).equals(box.bytes(`out/${name}`)), name).toBe(true);
});

test('refuses a size that is unclear or too small, and a fit that cannot be held', () => {
  const box = withPets({
    'wide.mtx': '%%MatrixMarket matrix coordinate integer general\n9 200000 5\n1 1 1\n',
  });
  expect(box.fails('fit pets.txt --max-memory lots --out a', 2)).toContain('512MB or 2GB');
  expect(box.fails('fit pets.txt --max-memory 1024 --out a', 2)).toContain('at least 192 MB');
  expect(box.fails('fit wide.mtx -k 200 --max-memory 1GB --out a')).toMatch(
    /200 topics over 200,000 terms need [\d.]+ GB.*limit is 1024 MB/,
  );
});

test('transform and report refuse a model that the limit cannot hold', async () => {
  const box = withPets();
  const [k, terms] = [64, 50_000];
  const model = {
    ...(await box.model()),
    topicWord: new Float64Array(k * terms).fill(1 / terms),
    alpha: new Float64Array(k).fill(1),
    vocabulary: Array.from({ length: terms }, (_, v) => `w${v}`),
    textSettings: undefined,
  };
  box.write('big.npz', await saveModel(model));
  for (const command of ['transform', 'report']) {
    const message = box.fails(`${command} big.npz pets.txt --max-memory 192MB --out new`);
    expect(message).toMatch(/64 topics over 50,000 terms needs 198 MB/);
  }
});
