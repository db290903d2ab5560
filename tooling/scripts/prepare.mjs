// npm runs this, twice, when it installs the repository from a git URL. The workspace's own
// `pnpm install` runs it too, and has no use for the standalone build.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { runWithPnpm } from './pnpm.mjs';

const byPnpm = basename(process.env.npm_execpath ?? '').startsWith('pnpm');
const built = existsSync(new URL('../../dist', import.meta.url));
if (!byPnpm && !built) process.exitCode = runWithPnpm('standalone');
