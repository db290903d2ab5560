// Puts the command's bundle into the `spectral-lda` package as it is packed. The command is built
// from that package, so a dependency the other way would be a cycle.
import { cpSync, rmSync } from 'node:fs';

const target = new URL('../../packages/spectral-lda/command', import.meta.url);
rmSync(target, { recursive: true, force: true });
cpSync(new URL('../../apps/cli/dist', import.meta.url), target, { recursive: true });
