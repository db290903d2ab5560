import type { Command } from 'commander';
import { wholeNumber } from './parsers.ts';

export interface RunFlags {
  readonly threads?: number;
  readonly quiet?: boolean;
}

export function addRunOptions(command: Command): void {
  command
    .optionsGroup('Running:')
    .option(
      '--threads <n>',
      'never changes the result (default: all cores, up to 8)',
      wholeNumber(1, 256),
    )
    .option('-q, --quiet', 'print only warnings and errors');
}
