import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import { type Model, modelChunks } from 'spectral-lda';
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
      'a folder for the new model.npz, or a name that ends in .npz',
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
  const folder =
    basename(file) === MODEL_FILE
      ? openResultsFolder(dirname(file), { modelOnly: true }, inputs, session)
      : undefined;
  return async (model) => {
    if (!folder) await save({ [file]: modelChunks(model) });
    session.say([
      ...topicLines(model),
      '',
      ...((await folder?.write(model)) ?? [`Wrote ${file}.`]),
      'The commands topics, transform and report make its other files.',
    ]);
  };
}
