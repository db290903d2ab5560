import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { beforeAll, describe, inject, test } from 'vitest';
import { readPages } from '../src/pages.ts';
import { run } from './project.ts';
import { NICHES, writeReviews } from './reviews.ts';

const project = inject('project');
const inputs = join(project, 'inputs');

/** The lines of a shell block that call the command. The others install or clone things. */
function callsIn(block) {
  const lines = block.replaceAll('\\\n', ' ').split('\n');
  return lines.filter((line) => /(^|\| )(npx )?spectral-lda /.test(line));
}

function examplesIn(tokens) {
  return tokens.filter(
    ({ lang, text }) => lang === 'ts' || (lang === 'sh' && callsIn(text).length),
  );
}

beforeAll(() => {
  mkdirSync(inputs);
  writeReviews(inputs, 1500, NICHES);
  run('spectral-lda fit reviews.csv -k 8 --out results', inputs, project);
});

for (const { page, tokens } of readPages()) {
  const examples = examplesIn(tokens);
  if (examples.length === 0) continue;

  // A page's examples run in order in one folder, so each may use what the earlier ones wrote.
  describe(page, () => {
    let folder = '';
    beforeAll(() => {
      folder = mkdtempSync(join(project, 'page-'));
      cpSync(inputs, folder, { recursive: true });
    });

    for (const [index, { lang, text }] of examples.entries()) {
      test(`example ${index + 1} (${lang}) runs`, () => {
        if (lang === 'ts') {
          writeFileSync(join(folder, 'example.js'), transformSync(text, { loader: 'ts' }).code);
        }
        for (const command of lang === 'ts' ? ['node example.js'] : callsIn(text)) {
          run(command, folder, project);
        }
      });
    }
  });
}
