// The library as one package with no dependencies, for an install from a git URL, where the
// siblings cannot be fetched. The root package.json exports these files.
import { fileURLToPath } from 'node:url';
import type { UserConfig } from 'tsdown';
import umbrella from '../../packages/spectral-lda/tsdown.config.ts';
import { notices } from './notices.ts';

const path = (fromRoot: string): string =>
  fileURLToPath(new URL(`../../${fromRoot}`, import.meta.url));

function bundleFor(platform: 'node' | 'browser', entry: Record<string, string>): UserConfig {
  return {
    cwd: path('packages/spectral-lda'),
    outDir: path(`dist/${platform}`),
    entry,
    platform,
    fixedExtension: false,
    logLevel: 'warn',
    // One program over all sources; otherwise every sibling's file starts a program of its own.
    dts: platform === 'node' && {
      tsconfig: path('tooling/config/tsconfig.libraries.json'),
      eager: true,
    },
    deps: { alwaysBundle: [/./], onlyBundle: false },
    inputOptions: { resolve: { conditionNames: ['@spectral-lda/source', platform, 'default'] } },
    plugins: [notices],
  };
}

const { node: _, ...portable } = umbrella.entry;

export default [bundleFor('node', umbrella.entry), bundleFor('browser', portable)];
