import type { UserConfig } from 'tsdown';

/** Build settings shared by every published library: ES modules with their declarations. */
export const library: UserConfig = {
  entry: ['src/index.ts'],
  platform: 'neutral',
  deps: { neverBundle: [/^node:/] },
  dts: true,
};
