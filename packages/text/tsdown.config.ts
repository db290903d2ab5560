import type { UserConfig } from 'tsdown';
import { library } from '../../tooling/config/library.ts';

// A few files of natural are bundled, with what they require, so that users do not install its
// database drivers. THIRD_PARTY_NOTICES.md covers each of these packages, and the stop lists.
export default {
  ...library,
  deps: { ...library.deps, onlyBundle: ['natural', 'stopwords-iso', 'underscore'] },
  copy: ['node_modules/stopword/dist/3rd-party.txt'],
  inputOptions: { resolve: { mainFields: ['main'] } },
} satisfies UserConfig;
