import { library } from '../../tooling/config/library.ts';

export default {
  ...library,
  entry: {
    index: 'src/index.ts',
    analysis: 'src/analysis.ts',
    node: 'src/node.ts',
    report: 'src/outputs/index.ts',
  },
};
