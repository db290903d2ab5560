import type { Command } from 'commander';
import { defineConvert } from './convert.ts';
import { defineFit } from './fit.ts';
import { defineReport } from './report.ts';
import { defineTopics } from './topics.ts';
import { defineTransform } from './transform.ts';

/** In the order of the help. Each adds one command to the program. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  defineFit,
  defineTransform,
  defineTopics,
  defineReport,
  defineConvert,
];
