import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const PROGRAM = fileURLToPath(new URL('lifetime.fixture.ts', import.meta.url));

test.runIf(process.platform === 'linux')(
  'repeated and abandoned calls leave no thread, handle or heap of memory, and the program ends',
  () => {
    const flags = ['--import=tsx', '--conditions=@spectral-lda/source'];
    const printed = execFileSync(process.execPath, [...flags, PROGRAM], { timeout: 50_000 });
    const { started, handles, megabytes } = JSON.parse(printed.toString());
    expect(started).toBe(6);
    expect(handles).toBeLessThanOrEqual(0);
    expect(megabytes).toBeLessThan(700);
  },
  60_000,
);
