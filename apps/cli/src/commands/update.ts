import type { Command } from 'commander';
import { cautionsOf, prepareUpdate, updateModel } from 'spectral-lda';
import { findInputs } from '../files/inputs.ts';
import { readModel } from '../files/model.ts';
import { addSteeringOptions, openModelDestination } from '../files/steered.ts';
import { addInputOptions, type InputFlags } from '../options/input.ts';
import { wholeNumber } from '../options/parsers.ts';
import { addRunOptions, type RunFlags } from '../options/run.ts';
import { type Session, withSession } from '../session.ts';
import { counted } from '../terminal/text.ts';

interface Flags extends InputFlags, RunFlags {
  readonly out: string;
  readonly refine?: number;
  readonly minDocuments?: number;
}

async function runUpdate(
  modelPath: string,
  paths: readonly string[],
  flags: Flags,
  session: Session,
): Promise<void> {
  const { refine, minDocuments, out } = flags;
  const { model } = await readModel(modelPath);
  const inputs = findInputs(paths, flags, session);
  const write = openModelDestination(out, inputs.paths, session);
  const options = { refine, minDocuments, ...session.work };
  const prepared = await prepareUpdate(model, await inputs.open({ model }), options);
  const newTerms = prepared.vocabulary.length - model.vocabulary.length;
  const updated = await updateModel(model, prepared, options);
  const added = `Learned from ${counted(prepared.documents, 'more document')}, with ${counted(newTerms, 'new term')}.`;
  session.say([...inputs.takeNotes(), added, '']);
  await write(updated);
  session.warn(cautionsOf(updated));
}

export function defineUpdate(program: Command): void {
  const command = addSteeringOptions(program.command('update'))
    .summary('teach a model new documents')
    .description(
      'Writes a model that has also learned from new documents. Topics keep their numbers.',
    )
    .option('--refine <rounds>', 'rounds of refinement on the new documents', wholeNumber(1))
    .option(
      '--min-documents <n>',
      "new documents that a new term must be in (default: the model's)",
      wholeNumber(1),
    )
    .action((model, paths, flags) =>
      withSession(flags, (session) => runUpdate(model, paths, flags, session)),
    );
  addInputOptions(command);
  addRunOptions(command);
}
