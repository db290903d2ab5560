import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import { type Model, modelChunks, topicsCsv } from 'spectral-lda';
import { path } from '../options/parsers.ts';
import type { Session } from '../session.ts';
import { topicLines } from '../terminal/topics.ts';
import { checkDestinations, save } from './destinations.ts';
import { MODEL_FILE } from './model.ts';
import { openResultsFolder } from './results.ts';

/** Adds the model to steer, and where the result goes. */
export function addSteeringOptions(command: Command): Command {
  return command
    .argument('<model>', 'the model.npz of a fit, or its folder')
    .requiredOption(
      '-o, --out <path>',
      'a folder for model.npz and topics.csv, or a name that ends in .npz',
      path,
    );
}

/** Checks where a steered model is to go, which may be the place of the one that it came from. */
export function openModelDestination(
  out: string,
  inputs: readonly string[],
  session: Session,
): (model: Model) => Promise<void> {
  const isFile = /\.npz$/i.test(out) && !(existsSync(out) && statSync(out).isDirectory());
  const file = isFile ? out : join(out, MODEL_FILE);
  checkDestinations([file], inputs);
  const table = isFile ? undefined : join(out, 'topics.csv');
  if (table) checkDestinations([table], inputs);
  const folder =
    basename(file) === MODEL_FILE
      ? openResultsFolder(dirname(file), { modelOnly: true }, inputs, session)
      : undefined;
  return async (model) => {
    if (!folder) await save({ [file]: modelChunks(model) });
    const written = (await folder?.write(model)) ?? [`Wrote ${file}.`];
    if (table) await save({ [table]: topicsCsv(model) });
    session.say([
      ...topicLines(model),
      '',
      ...written,
      ...(table ? [`Wrote ${table}.`] : []),
      `For its report, run: spectral-lda report ${file} INPUT --out ${join(dirname(file), 'report.html')}`,
    ]);
  };
}
