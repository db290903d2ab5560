import { library } from '../../tooling/config/library.ts';

export default { ...library, entry: ['src/index.ts', 'src/node.ts'] };
