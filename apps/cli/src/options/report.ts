import { basename, resolve } from 'node:path';
import type { Column, DateOrder } from '@spectral-lda/metrics';
import { type Command, Option } from 'commander';
import { collect } from './parsers.ts';

export interface ReportFlags {
  readonly timeColumn?: readonly string[];
  readonly groupColumn?: readonly string[];
  readonly numberColumn?: readonly string[];
  readonly dateOrder?: DateOrder;
  readonly title?: string;
}

export function addReportOptions(command: Command): void {
  const order = new Option('--date-order <order>', 'how to read dates such as 03/04/2018');
  command
    .optionsGroup('Report:')
    .option('--time-column <name>', 'chart the topics over these dates or years', collect)
    .option('--group-column <name>', 'compare the topics between groups; repeatable', collect)
    .option(
      '--number-column <name>',
      'compare them between ranges of a number; repeatable',
      collect,
    )
    .addOption(order.choices(['dmy', 'mdy', 'ymd']))
    .option('--title <text>', "the report's heading (default: from the input's name)");
}

export function columnsOf(flags: ReportFlags): Column[] {
  const { timeColumn, groupColumn, numberColumn, dateOrder } = flags;
  const ofKind = (kind: Column['kind'], names: readonly string[] = []): Column[] =>
    [...new Set(names)].map((name) => ({ name, kind }));
  return [
    ...ofKind('time', timeColumn).map((column) => ({ ...column, dateOrder })),
    ...ofKind('group', groupColumn),
    ...ofKind('number', numberColumn),
  ];
}

/** The report is sent to others, so it names the input but not the folders above it. */
export function titleOf({ title }: ReportFlags, paths: readonly string[]): string | undefined {
  if (title !== undefined || paths.length > 1 || paths[0] === '-') return title;
  return `Topics in ${basename(resolve(paths[0]))}`;
}
