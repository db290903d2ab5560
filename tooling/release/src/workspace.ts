import { fileURLToPath } from 'node:url';
import { getPackagesSync } from '@manypkg/get-packages';

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly exports?: Record<string, unknown>;
  readonly dependencies?: Record<string, string>;
}

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));

export const WORKSPACE = getPackagesSync(ROOT);

export const PUBLISHED = WORKSPACE.packages
  .map(({ dir, packageJson }) => ({ folder: dir, ...(packageJson as Manifest) }))
  .filter((manifest) => !manifest.private);

/** What a user can import from a package, such as `spectral-lda/node`. */
export function entryPoints({ name, exports = {} }: Manifest): string[] {
  return Object.keys(exports).map((subpath) => name + subpath.slice(1));
}
