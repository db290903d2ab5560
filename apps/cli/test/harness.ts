import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRandom } from '@spectral-lda/core';
import { PETS } from '@spectral-lda/testkit';
import { parse } from 'csv-parse/sync';
import { loadModel } from 'spectral-lda';
import { expect, onTestFinished } from 'vitest';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
// Node reads extra certificates at start-up, which would take longer than most runs here.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
export const PETS_TEXT = `${PETS.join('\n')}\n`;

/** A folder holding `files`, in which the built command runs; it is removed after the test. */
export function sandbox(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'spectral-lda-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const argv = (command) => [MAIN, ...(Array.isArray(command) ? command : command.split(' '))];
  const run = (command, input = '') =>
    spawnSync(process.execPath, argv(command), { cwd: folder, env, input, encoding: 'utf8' });
  const bytes = (name) => readFileSync(path(name));
  return {
    path,
    write,
    run,
    bytes,
    text: (name) => bytes(name).toString(),
    csv: (name) => parse(bytes(name), { bom: true, columns: true }),
    model: (name = 'out') => loadModel(bytes(`${name}/model.npz`)),
    list: (name = '.') => readdirSync(path(name)).sort(),
    start: (command) => spawn(process.execPath, argv(command), { cwd: folder, env }),
    /** Expects success with nothing on standard error, and returns standard output. */
    ok(command, input) {
      const { status, stdout, stderr } = run(command, input);
      expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
      return stdout;
    },
    /** Expects this status and a message with no stack trace, and returns the message. */
    fails(command, expected = 1) {
      const { status, stderr } = run(command);
      expect(stderr).toMatch(/^error: /);
      expect(stderr).not.toMatch(/\n\s+at |Unexpected failure/);
      expect(status).toBe(expected);
      return stderr;
    },
  };
}

/** A sandbox whose folder `out` holds a fit of PETS. */
export function withPets(files = {}) {
  const box = sandbox({ 'pets.txt': PETS_TEXT, ...files });
  box.ok('fit pets.txt -k 2 --out out');
  return box;
}

export function sharesOf(row) {
  return Object.keys(row).flatMap((name) => (/^topic_\d+$/.test(name) ? Number(row[name]) : []));
}

/** Texts of 40 made-up words, each text drawn from two of eight disjoint lists. */
export function plantedTexts(documents) {
  const random = createRandom(7);
  const pick = (n) => Math.floor(random() * n);
  const letter = (n) => String.fromCharCode(97 + n);
  return Array.from({ length: documents }, () => {
    const lists = [pick(8), pick(8)];
    const word = () => `zq${letter(lists[pick(2)])}${letter(pick(10))}${letter(pick(10))}`;
    return Array.from({ length: 40 }, word).join(' ');
  });
}
