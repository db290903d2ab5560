import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);

// What `npm install --global` or `--omit=dev` tells its scripts must not steer the workspace.
const INHERITED = /^(npm_config_(global|location|prefix|omit|production)|npm_execpath|node_env)$/i;

/** Installs the workspace with the pinned pnpm, runs one root script and returns its status. */
export function runWithPnpm(script) {
  const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
  const env = Object.entries(process.env).filter(([name]) => !INHERITED.test(name));
  const steps = `pnpm install --frozen-lockfile --ignore-scripts && pnpm --silent run ${script}`;
  const { status } = spawnSync(`npm exec --yes --package=${packageManager} -c "${steps}"`, {
    cwd: root,
    env: { ...Object.fromEntries(env), TURBO_TELEMETRY_DISABLED: '1' },
    shell: true,
    stdio: 'inherit',
  });
  return status ?? 1;
}
