import type { UserConfig } from 'tsdown';
import { library } from '../../tooling/config/library.ts';

// A few files of natural are bundled, with what they require, so that users do not install its
// database drivers. THIRD_PARTY_NOTICES.md covers each of these packages.
export default {
  ...library,
  deps: { ...library.deps, onlyBundle: ['natural', 'stopwords-iso', 'underscore'] },
  inputOptions: { resolve: { mainFields: ['main'] } },
} satisfies UserConfig;
