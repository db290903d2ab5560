import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^\0?(.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)/;
/** natural's stemmers and the generated stop lists carry licences that no package folder shows. */
const TEXT_NOTICES = ['THIRD_PARTY_NOTICES.md', 'node_modules/stopword/dist/3rd-party.txt'].map(
  (file) => new URL(`../../packages/text/${file}`, import.meta.url),
);

/** The licences of the packages that these bundled modules come from. */
function noticesFor(moduleIds: readonly string[]): string {
  const folders = new Set(moduleIds.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[1] ?? []));
  const notices = [...folders].map((folder) => {
    const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json'));
    const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [`## ${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
  });
  const ofText = TEXT_NOTICES.map((file) => readFileSync(file, 'utf8'));
  return ['# Bundled packages', ...notices.sort(), ...ofText].join('\n\n');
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
