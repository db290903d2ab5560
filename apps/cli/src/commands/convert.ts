import { extname, resolve } from 'node:path';
import { SpectralLdaError } from '@spectral-lda/core';
import {
  COUNTS_FORMATS,
  type CountsFormat,
  countsChunks,
  vocabularyChunks,
} from '@spectral-lda/io';
import { type Command, Option } from 'commander';
import { prepare } from 'spectral-lda';
import { checkDestinations, isStandardOutput, save } from '../files/destinations.ts';
import { findInputs } from '../files/inputs.ts';
import { addInputOptions, type InputFlags } from '../options/input.ts';
import { path } from '../options/parsers.ts';
import { addRunOptions, type RunFlags } from '../options/run.ts';
import { addTextOptions, type TextFlags, textOptionsOf } from '../options/text.ts';
import { type Session, withSession } from '../session.ts';
import { describePrepared } from '../terminal/summaries.ts';

interface Flags extends InputFlags, TextFlags, RunFlags {
  readonly out: string;
  readonly to?: CountsFormat;
  readonly vocabOut?: string;
}

const FORMAT_OF_EXTENSION = new Map<string, CountsFormat>([
  ['.mtx', 'mtx'],
  ['.mm', 'mtx'],
  ['.uci', 'uci'],
  ['.ldac', 'ldac'],
  ['.dat', 'ldac'],
]);

function refuse(message: string): never {
  throw new SpectralLdaError('INVALID_OPTION', message);
}

function planFiles({ out, to, vocabOut }: Flags): { format: CountsFormat; termsPath: string } {
  const extension = extname(out);
  const termsPath = vocabOut ?? `${out.slice(0, out.length - extension.length)}.vocab.txt`;
  if ([out, termsPath].some(isStandardOutput) || resolve(out) === resolve(termsPath)) {
    refuse('The counts and their terms are two files. Give each a name of its own.');
  }
  if (extension === '.gz') refuse('Counts are written uncompressed. Leave .gz out of the name.');
  const format =
    to ??
    FORMAT_OF_EXTENSION.get(extension.toLowerCase()) ??
    refuse(`The name ${out} does not tell the format. Give --to ${COUNTS_FORMATS.join(', ')}.`);
  return { format, termsPath };
}

async function runConvert(paths: readonly string[], flags: Flags, session: Session): Promise<void> {
  const { format, termsPath } = planFiles(flags);
  const inputs = findInputs(paths, flags, session);
  checkDestinations([flags.out, termsPath], inputs.paths);
  const textOptions = await textOptionsOf(flags);
  const prepared = await prepare(await inputs.open(), { ...textOptions, ...session.work });
  await save({
    [termsPath]: vocabularyChunks(prepared.vocabulary),
    [flags.out]: countsChunks(format, function* () {
      for (const { counts } of prepared.batches) yield counts;
    }),
  });
  session.say([
    ...inputs.takeNotes(),
    ...describePrepared(prepared),
    `Wrote ${flags.out} and ${termsPath}.`,
  ]);
}

export function defineConvert(program: Command): void {
  const to = new Option(
    '--to <format>',
    "Matrix Market, UCI or LDA-C (default: by the file's extension)",
  );
  const command = program
    .command('convert')
    .summary('write documents as counts for other tools')
    .description('Writes a counts file with a row for every input row, in order, and its terms.')
    .requiredOption('-o, --out <file>', 'the counts file to write', path)
    .addOption(to.choices(COUNTS_FORMATS))
    .option('--vocab-out <file>', 'where to write the terms (default: NAME.vocab.txt)', path)
    .action((paths, flags) => withSession(flags, (session) => runConvert(paths, flags, session)));
  addInputOptions(command);
  addTextOptions(command);
  addRunOptions(command);
}
