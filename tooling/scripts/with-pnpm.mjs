// Installs the workspace with the pinned pnpm and runs one root script, given only Node and npm.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const [script] = process.argv.slice(2);

const steps = `pnpm install --frozen-lockfile && pnpm --silent run ${script}`;
const { status } = spawnSync(`npm exec --yes --package=${packageManager} -c "${steps}"`, {
  cwd: root,
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  shell: true,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
