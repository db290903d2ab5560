import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^\0?(.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)/;
const TEXT_NOTICES = new URL('../../packages/text/THIRD_PARTY_NOTICES.md', import.meta.url);

/** The licences of the packages that these bundled modules come from. */
function noticesFor(moduleIds: readonly string[]): string {
  const folders = new Set(moduleIds.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[1] ?? []));
  const notices = [...folders].map((folder) => {
    const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json'));
    const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [`## ${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
  });
  // natural's stemmers carry their licences in their own source files.
  const stemmers = readFileSync(TEXT_NOTICES, 'utf8');
  return ['# Bundled packages', ...notices.sort(), stemmers].join('\n\n');
}

interface Bundler {
  getModuleIds(): Iterable<string>;
  emitFile(file: { type: 'asset'; fileName: string; source: string }): unknown;
}

/** A plugin, for tsdown or Vite, that writes THIRD_PARTY_NOTICES.md beside a bundle. */
export const notices = {
  name: 'notices',
  generateBundle(this: Bundler): void {
    const source = noticesFor([...this.getModuleIds()]);
    this.emitFile({ type: 'asset', fileName: 'THIRD_PARTY_NOTICES.md', source });
  },
};
