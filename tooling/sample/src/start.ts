// What `npm start` runs: builds the command, then fits the sample with it.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { samplePassages } from './addresses.ts';

const FOLDER = 'sample-results';
const INPUT = `${FOLDER}/passages.jsonl`;
const FIT = ['fit', INPUT, '-k', '20', '--out', FOLDER];
const REPORT = [
  '--time-column',
  'year',
  '--group-column',
  'party',
  '--title',
  'State of the Union',
];
/** The command bundles its siblings' sources, so of those it needs only the generated files. */
const BUILD = 'pnpm run generate && pnpm --filter @spectral-lda/cli run build';

process.chdir(fileURLToPath(new URL('../../../', import.meta.url)));

console.log('Building the spectral-lda command…');
const build = spawnSync(BUILD, { shell: true, encoding: 'utf8' });
if (build.status !== 0) {
  console.error(build.stdout + build.stderr);
  process.exit(1);
}

mkdirSync(FOLDER, { recursive: true });
const lines = samplePassages().map((passage) => `${JSON.stringify(passage)}\n`);
writeFileSync(INPUT, lines.join(''));

const command = ['apps/cli/dist/main.js', ...FIT, ...REPORT];
const shown = command.map((word) => (word.includes(' ') ? `"${word}"` : word));
console.log(
  `Fitting the State of the Union addresses, cut into passages:\n\n$ node ${shown.join(' ')}\n`,
);
process.exitCode = spawnSync(process.execPath, command, { stdio: 'inherit' }).status ?? 1;
