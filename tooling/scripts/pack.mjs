// Packs every public package, as last built, into tarballs/.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const destination = fileURLToPath(new URL('../../tarballs', import.meta.url));
const workspace = JSON.parse(execSync('pnpm list --recursive --depth -1 --json'));
const filters = workspace
  .filter((entry) => !entry.private)
  .map(({ path }) => `--filter "./${relative('.', path)}"`);

rmSync(destination, { recursive: true, force: true });
execSync(`pnpm ${filters.join(' ')} pack --pack-destination "${destination}"`);
console.log(`Packed ${filters.length} packages into ${destination}`);
