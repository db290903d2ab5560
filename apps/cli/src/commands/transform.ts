import type { Command } from 'commander';
import { documentsCsv, emptyTally, tallyInto } from 'spectral-lda';
import { checkDestinations, isStandardOutput, saveOrPrint } from '../files/destinations.ts';
import { findInputs } from '../files/inputs.ts';
import { readModel } from '../files/model.ts';
import { addInputOptions, type InputFlags } from '../options/input.ts';
import { path } from '../options/parsers.ts';
import { addRunOptions, type RunFlags } from '../options/run.ts';
import { type Session, withSession } from '../session.ts';
import { describeTally } from '../terminal/summaries.ts';

interface Flags extends InputFlags, RunFlags {
  readonly out: string;
}

async function runTransform(
  modelPath: string,
  paths: readonly string[],
  flags: Flags,
  session: Session,
): Promise<void> {
  const { out } = flags;
  const { model, path } = await readModel(modelPath);
  const inputs = findInputs(paths, flags, session);
  checkDestinations([out], [path, ...inputs.paths]);
  const input = await inputs.open({ model, again: true });
  const tally = emptyTally();
  const chunks = documentsCsv(model, input, {
    ...session.work,
    onBatch: (batch) => tallyInto(tally, batch),
  });
  if (!(await saveOrPrint(out, chunks))) return;
  const written = isStandardOutput(out) ? [] : [`Wrote ${out}.`];
  session.say([...inputs.takeNotes(), ...describeTally(tally), ...written]);
}

export function defineTransform(program: Command): void {
  const command = program
    .command('transform')
    .summary("give documents their shares of a model's topics")
    .description("Writes each document's status and topic shares, laid out as documents.csv.")
    .argument('<model>', 'the model.npz of a fit, or its folder')
    .requiredOption('-o, --out <file>', 'the CSV file to write; - is standard output', path)
    .action((model, paths, flags) =>
      withSession(flags, (session) => runTransform(model, paths, flags, session)),
    );
  addInputOptions(command);
  addRunOptions(command);
}
