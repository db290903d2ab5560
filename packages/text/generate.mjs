// Compiles the inner loops and prepares the stop lists, as modules that every bundler and runtime
// loads with no configuration.
import { mkdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import { tsImport } from 'tsx/esm/api';
import { compileAssembly } from '../../tooling/config/assembly.mjs';

// Warning 112 is about vectors that cross to JavaScript, which none here do.
const binary = await compileAssembly(asc, '--enable simd --disableWarning 112');
const { groupStopWords } = await tsImport('./src/language/group-lists.ts', import.meta.url);

mkdirSync('src/generated', { recursive: true });
writeFileSync(
  'src/generated/embedded.ts',
  `export const WASM_BASE64: string = '${binary.toString('base64')}';\n`,
);
writeFileSync(
  'src/generated/stop-groups.ts',
  `export const GROUPS: [number[], string][] = ${JSON.stringify(groupStopWords())};\n`,
);
