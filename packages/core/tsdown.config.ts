export { library as default } from '../../tooling/config/library.ts';
