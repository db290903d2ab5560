import type { Command } from 'commander';
import { defineConvert } from './convert.ts';
import { defineEvaluate } from './evaluate.ts';
import { defineExport } from './export.ts';
import { defineFit } from './fit.ts';
import { defineMerge } from './merge.ts';
import { defineName } from './name.ts';
import { defineReport } from './report.ts';
import { defineSelect } from './select.ts';
import { defineSimilar } from './similar.ts';
import { defineTopics } from './topics.ts';
import { defineTransform } from './transform.ts';
import { defineUpdate } from './update.ts';

/** In the order of the help. Each adds one command to the program. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  defineFit,
  defineTransform,
  defineTopics,
  defineReport,
  defineSelect,
  defineEvaluate,
  defineSimilar,
  defineName,
  defineMerge,
  defineUpdate,
  defineExport,
  defineConvert,
];
