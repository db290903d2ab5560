import { collectBytes, createSource, openInput } from '@spectral-lda/io';
import { PETS, petsCounts } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { fit } from '../fit.ts';
import { prepare } from '../prepare.ts';
import { cautionsOf } from './cautions.ts';
import { documentsCsv } from './documents-csv.ts';
import { createOutputs } from './files.ts';
import { buildReport } from './reporter.ts';

const model = await fit(PETS, { k: 2 });

async function cellsOf(chunks) {
  const text = new TextDecoder().decode(await collectBytes(chunks));
  return text
    .trimEnd()
    .split('\r\n')
    .map((line) => line.split(','));
}

test('columns named like ours are renamed, and keep their values', async () => {
  const csv = 'key,id,status,input_status,topic_0,topic_7,text\nk1,a,b,c,d,e,cat dog pet\n';
  const input = await openInput(createSource(csv, 'a.csv'), {
    idColumn: 'key',
    textColumns: ['text'],
  });
  const [header, row] = await cellsOf(documentsCsv(model, input));
  expect(header.join()).toBe(
    'id,status,topic_0,topic_1,input_id,input_input_status,input_status,input_topic_0,input_topic_7,text',
  );
  expect(row.toSpliced(2, 2).join()).toBe('k1,ok,a,b,c,d,e,cat dog pet');
});

test('a key that first appears in the last of many rows is in the header', async () => {
  const lines = `${'{"text":"cat dog"}\n'.repeat(30_000)}{"text":"tax","late":"here"}\n`;
  const rows = await cellsOf(documentsCsv(model, await openInput(createSource(lines, 'a.jsonl'))));
  expect(rows).toHaveLength(30_002);
  expect([rows[0][5], rows[1][5], rows[30_001][5]]).toEqual(['late', '', 'here']);
});

test('refuses documents other than those that were counted', async () => {
  const prepared = await prepare(PETS);
  const own = await fit(prepared, { k: 2 });
  for (const texts of [PETS.slice(1), [...PETS, 'cat']]) {
    await expect(cellsOf(documentsCsv(own, texts, { prepared }))).rejects.toMatchObject({
      code: 'INPUT_CHANGED',
    });
  }
});

test('a report on texts in memory takes the values of its columns', async () => {
  const texts = Array.from({ length: 1200 }, (_, d) => (d < 700 ? PETS[0] : PETS[10]));
  const values = texts.map((_, d) => (d < 700 ? 'vets' : 'banks'));
  const column = { name: 'team', kind: 'group', values };
  const { prevalence, tally } = await buildReport(model, texts, { columns: [column] });
  expect(tally).toEqual({
    documents: 1200,
    statuses: { ok: 1200 },
    knownWords: 3600,
    unknownWords: 0,
  });
  expect(prevalence[0].bins).toMatchObject([
    { label: 'banks', documents: 500 },
    { label: 'vets', documents: 700 },
  ]);
  for (const { mean } of prevalence[0].bins) expect(Math.max(...mean)).toBeGreaterThan(0.8);
  await expect(buildReport(model, PETS, { columns: [column] })).rejects.toMatchObject({
    code: 'SHAPE_MISMATCH',
  });
});

test('all the files come from one reading of the documents', async () => {
  const { files, findings } = await createOutputs(model, PETS.values());
  expect(findings).toThrow('documents.csv');
  for (const chunks of Object.values(files)) await collectBytes(chunks);
  expect(findings().report).toEqual((await buildReport(model, PETS)).report);
  expect(findings().report).toMatchObject({ documents: 20, hasText: true });
});

test('counts get a report without text', async () => {
  const { report } = await buildReport(await fit(petsCounts(), { k: 2 }), petsCounts());
  expect(report).toMatchObject({ documents: 20, hasText: false });
});

test('an unconverged moment stage matters only without refinement', () => {
  const stages = { whitening: { converged: true }, tensor: { converged: false, iterations: 9 } };
  const refined = (residual) => ({
    diagnostics: { ...stages, refinement: { converged: false, iterations: 2, residual } },
  });
  expect(cautionsOf({ diagnostics: stages })).toEqual([expect.stringContaining('tensor')]);
  expect(cautionsOf(refined(0.01))).toEqual([]);
  expect(cautionsOf(refined(0.4))).toEqual([expect.stringContaining('40%')]);
});
