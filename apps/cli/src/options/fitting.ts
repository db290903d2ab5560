import type { Command } from 'commander';
import type { FitOptions } from 'spectral-lda';
import { numberWhere, wholeNumber } from './parsers.ts';

export type FittingFlags = Pick<FitOptions, 'refine' | 'alpha0' | 'seed' | 'sampleEntries'>;

export function addFittingOptions(command: Command): void {
  const positive = numberWhere('a number above 0', (value) => value > 0);
  command
    .optionsGroup('Fitting:')
    .option(
      '--refine <rounds>',
      'rounds of refinement; 0 is the moment estimator alone',
      wholeNumber(0),
    )
    .option(
      '--alpha0 <number>',
      'the larger, the more topics a document mixes (default: learned)',
      positive,
    )
    .option(
      '--seed <n>',
      'another seed gives nearly the same topics (default: 1)',
      wholeNumber(0, 2 ** 32 - 1),
    )
    .option(
      '--sample-entries <n>',
      'refine a larger corpus on a sample of this size (default: 16777216)',
      wholeNumber(1000),
    );
}
