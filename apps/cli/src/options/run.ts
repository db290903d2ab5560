import type { Command } from 'commander';
import { byteSize, wholeNumber } from './parsers.ts';

export interface RunFlags {
  readonly threads?: number;
  readonly maxMemory?: number;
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
    .option(
      '--max-memory <size>',
      'such as 2GB; what does not fit goes to disk (default: 60% of the machine)',
      byteSize,
    )
    .option('-q, --quiet', 'print only warnings and errors');
}
