import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { fixture, readDocuments, refusal } from '../test/helpers.ts';
import {
  prepareFolder,
  refuseFile,
  removeTemporaryFiles,
  sourcesFromPaths,
  writeFiles,
} from './node.ts';

let folder = '';
const at = (name) => join(folder, name);
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'spectral-lda-io-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

test('each text file of a folder is a document; other files are named', async () => {
  await writeFiles({
    [at('pets/b.md')]: '# Cats\n\ndogs',
    [at('pets/a.txt')]: '',
    [at('tax.TXT')]: 'a,b\n1,2\n',
    [at('logo.png')]: 'x',
    [at('.hidden')]: 'x',
  });
  const { cells, said } = await readDocuments(sourcesFromPaths([folder]));
  expect(cells).toEqual([
    ['pets/a.txt', '', 'pets'],
    ['pets/b.md', '# Cats\n\ndogs', 'pets'],
    ['tax.TXT', 'a,b\n1,2\n', ''],
  ]);
  expect(said).toMatch(/Skipped 1 file.*logo.png/);
});

test('a folder of data files is several inputs, of any size', async () => {
  await writeFiles({
    [at('a.parquet')]: fixture('zstd.parquet'),
    [at('b.csv')]: `text\n${'кошка пьёт молоко\n'.repeat(20_000)}`,
    [at('README.md')]: 'About',
  });
  const { texts } = await readDocuments(sourcesFromPaths([folder]));
  expect([texts.length, new Set(texts).size]).toEqual([20_003, 3]);
});

test('a missing file, an empty folder, a blocked folder and a full disk are explained', async () => {
  expect(await refusal(() => sourcesFromPaths([at('no.csv')]))).toMatch(/^FILE_NOT_FOUND.*no.csv/);
  expect(await refusal(() => sourcesFromPaths([folder]))).toMatch(/^NO_DOCUMENTS/);
  writeFileSync(at('file'), '');
  expect(await refusal(() => prepareFolder(at('file/out')))).toMatch(/^CANNOT_WRITE/);
  const full = { code: 'ENOSPC', syscall: 'write' };
  expect(await refusal(() => refuseFile('write', 'a', full))).toMatch(/^DISK_FULL/);
});

test.each([
  ['fails', () => JSON.parse('')],
  ['is interrupted', removeTemporaryFiles],
])('a write that %s leaves the earlier files and nothing else', async (_, disturb) => {
  await writeFiles({ [at('a')]: 'old', [at('b')]: 'old' });
  function* chunks() {
    yield Buffer.from('new');
    disturb();
  }
  await expect(writeFiles({ [at('a')]: 'new', [at('b')]: chunks() })).rejects.toThrow();
  expect(readdirSync(folder).map((name) => readFileSync(at(name), 'utf8'))).toEqual(['old', 'old']);
});

test("a killed run's unfinished file is removed, and a live run's is kept", () => {
  const ended = spawnSync(process.execPath, ['-v']).pid;
  const names = [ended, process.pid].map((pid) => `.spectral-lda-${pid}-x.tmp`);
  for (const name of names) writeFileSync(at(name), '');
  prepareFolder(folder);
  prepareFolder(at('not/yet'));
  expect(readdirSync(folder)).toEqual([names[1]]);
});
