import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

/** Runs a shell command as a user would, and returns all that it printed. Throws if it fails. */
export function run(command: string, folder: string, project = folder): string {
  const { PATH, NODE_PATH: _, ...inherited } = process.env;
  const env = { ...inherited, PATH: join(project, 'node_modules/.bin') + delimiter + PATH };
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: folder,
    env,
    shell: true,
    encoding: 'utf8',
    timeout: 600_000,
  });
  if (status !== 0) throw new Error(`${command} ended with status ${status}\n${stdout}${stderr}`);
  return stdout + stderr;
}

/** Makes an empty project outside the checkout, installs these packages and returns its folder. */
export function installInNewProject(packages: readonly string[]): string {
  const project = mkdtempSync(join(tmpdir(), 'spectral-lda-user-'));
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }\n');
  const names = packages.map((name) => `"${name}"`).join(' ');
  run(`npm install --no-audit --no-fund --prefer-offline ${names}`, project);
  return project;
}
