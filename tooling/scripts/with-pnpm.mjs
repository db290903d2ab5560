// Runs one root script, given only Node and npm.
import { runWithPnpm } from './pnpm.mjs';

process.exitCode = runWithPnpm(process.argv[2]);
