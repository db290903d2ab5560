import { SpectralLdaError } from '@spectral-lda/core';
import { type Command, Option } from 'commander';
import { checkDestinations, isStandardOutput, saveOrPrint } from '../files/destinations.ts';
import { findInputs } from '../files/inputs.ts';
import { readModel } from '../files/model.ts';
import { addInputOptions, type InputFlags } from '../options/input.ts';
import { path } from '../options/parsers.ts';
import { addRunOptions, type RunFlags } from '../options/run.ts';
import { type Session, withSession } from '../session.ts';

const KINDS = ['pyldavis', 'tidy-documents', 'tidy-terms'] as const;

interface Flags extends InputFlags, RunFlags {
  readonly to: (typeof KINDS)[number];
  readonly out: string;
}

async function runExport(
  modelPath: string,
  paths: readonly string[],
  flags: Flags,
  session: Session,
): Promise<void> {
  const { to, out } = flags;
  const needsDocuments = to !== 'tidy-terms';
  if (needsDocuments !== paths.length > 0) {
    const remedy = needsDocuments
      ? 'needs documents. Give them after the model'
      : 'needs the model alone. Leave the documents out';
    throw new SpectralLdaError('INVALID_OPTION', `--to ${to} ${remedy}.`);
  }
  const { model, path } = await readModel(modelPath);
  const inputs = needsDocuments ? findInputs(paths, flags, session) : undefined;
  checkDestinations([out], [path, ...(inputs?.paths ?? [])]);
  const { ldavisJson, tidyDocumentsCsv, tidyTermsCsv } = await import('spectral-lda/analysis');
  const write = to === 'pyldavis' ? ldavisJson : tidyDocumentsCsv;
  const chunks = inputs
    ? write(model, await inputs.open({ model }), session.work)
    : tidyTermsCsv(model);
  if (!(await saveOrPrint(out, chunks))) return;
  session.say([
    ...(inputs?.takeNotes() ?? []),
    ...(isStandardOutput(out) ? [] : [`Wrote ${out}.`]),
  ]);
}

export function defineExport(program: Command): void {
  const command = program
    .command('export')
    .summary('write a model for pyLDAvis, R or a spreadsheet')
    .description("Writes pyLDAvis's inputs as JSON, or long CSV of documents or of terms by topic.")
    .argument('<model>', 'the model.npz of a fit, or its folder')
    .addOption(
      new Option('--to <kind>', 'what to write; tidy-terms takes no inputs')
        .choices(KINDS)
        .makeOptionMandatory(),
    )
    .requiredOption('-o, --out <file>', 'the file to write; - is standard output', path)
    .action((model, paths, flags) =>
      withSession(flags, (session) => runExport(model, paths, flags, session)),
    );
  addInputOptions(command);
  command.registeredArguments[1].argOptional();
  addRunOptions(command);
}
