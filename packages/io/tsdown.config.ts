import { library } from '../../tooling/config/library.ts';

export default {
  ...library,
  entry: ['src/index.ts', 'src/node.ts', 'src/scratch/node.ts', 'src/scratch/browser.ts'],
};
