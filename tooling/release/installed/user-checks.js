import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { ROOT } from '../src/workspace.ts';
import { run } from './project.ts';
import { THEMES, writeReviews } from './reviews.ts';

const COUNT_THREADS = `
let helpers = 0;
process.on('worker', () => helpers++);
process.on('exit', () => console.log('helpers:', helpers));
`;

const USE_LIBRARY = `
import { fit, topTerms } from 'spectral-lda';
import { openPaths, readModel, writeModel } from 'spectral-lda/node';
import { buildReport, renderReportHtml } from 'spectral-lda/report';

const input = await openPaths('reviews.csv');
await writeModel('library.npz', await fit(input, { k: 8, threads: 2 }));
const model = await readModel('library.npz');
const html = renderReportHtml((await buildReport(model, input)).report);
const topics = topTerms(model, { count: 10 }).map((terms) => terms.map(({ term }) => term));
console.log(JSON.stringify({ topics, html }));
`;

const WATCH_IMPORT = `
import { nextTick } from 'node:process';
const effects = [];
const names = () => [...Reflect.ownKeys(globalThis), ...process.eventNames()].map(String);
process.on('worker', () => effects.push('worker'));
for (const name of ['Module', 'Instance', 'Memory', 'compile', 'instantiate']) {
  WebAssembly[name] = function () { effects.push(name); };
}
const before = names();
await import(process.argv[2]);
await new Promise(nextTick);
effects.push(...names().filter((name) => !before.includes(name)));
effects.push(...process.getActiveResourcesInfo().filter((name) => name === 'Timeout'));
console.log(JSON.stringify(effects));
`;

// If the declarations decayed to `any`, the expected errors would not come.
const USE_TYPES = `
import { fit } from 'spectral-lda';
const model = await fit(['a text'], { k: 2 });
// @ts-expect-error
await fit(['a text'], { k: true });
// @ts-expect-error
model.topicWord.missing;
`;

const sorted = (lists) => lists.map((words) => words.toSorted().join(' ')).sort();
const reexports = (entries) => entries.map((name, i) => `export * as e${i} from '${name}';\n`);

/** What must hold for a user however the product was installed. `folder()` is their project. */
export function testAsUser(folder, entries) {
  const write = (name, text) => writeFileSync(join(folder(), name), text);

  test('the command fits a CSV on several threads, with the result of one', () => {
    writeReviews(folder(), 8000);
    write('count-threads.cjs', COUNT_THREADS);
    const fit = 'spectral-lda fit reviews.csv -k 8';
    const watched = 'NODE_OPTIONS=--require=./count-threads.cjs';
    expect(run(`${watched} ${fit} --threads 3 --out three`, folder())).toMatch(/helpers: [2-9]\n$/);
    run(`${fit} --threads 1 --out one`, folder());

    const documents = (out) => readFileSync(join(folder(), out, 'documents.csv'), 'utf8');
    expect(documents('three').trim().split('\n')).toHaveLength(8001);
    expect(documents('three') === documents('one')).toBe(true);
  });

  test('the library finds planted topics, saves them and reports them', () => {
    writeReviews(folder(), 1000);
    write('library.js', USE_LIBRARY);
    const { topics, html } = JSON.parse(run('node library.js', folder()));
    expect(sorted(topics)).toEqual(sorted(THEMES));
    expect(html).toMatch(/^<!doctype html>/i);
  });

  test.each(entries)('importing %s does nothing', (entry) => {
    write('watch-import.js', WATCH_IMPORT);
    expect(run(`node watch-import.js ${entry}`, folder())).toBe('[]\n');
  });

  test('require loads the library', () => {
    expect(run(`node -p "typeof require('spectral-lda').fit"`, folder())).toBe('function\n');
  });

  test.each([
    ['nodenext', 'nodenext'],
    ['bundler', 'esnext'],
  ])('the types hold under %s resolution', (resolution, module) => {
    write('types.ts', reexports(entries).join('') + USE_TYPES);
    const flags = `--noEmit --strict --target es2023 --module ${module} --moduleResolution ${resolution}`;
    expect(run(`"${join(ROOT, 'node_modules/.bin/tsc')}" ${flags} types.ts`, folder())).toBe('');
  });

  test('every entry point but ./node bundles for a browser', async () => {
    const contents = reexports(entries.filter((name) => !name.endsWith('/node'))).join('');
    const { warnings, metafile } = await build({
      stdin: { contents, resolveDir: folder() },
      platform: 'browser',
      format: 'esm',
      bundle: true,
      metafile: true,
      write: false,
    });
    expect(warnings).toEqual([]);
    expect(Object.values(metafile.outputs).flatMap(({ imports }) => imports)).toEqual([]);
  });

  test('neither natural nor its database drivers are downloaded', () => {
    const installed = readdirSync(join(folder(), 'node_modules'));
    expect(installed).toContain('spectral-lda');
    expect(installed.filter((name) => /^(natural|mongo.*|pg|redis|memjs)$/.test(name))).toEqual([]);
  });
}
