import { SpectralLdaError } from '@spectral-lda/core';
import { Command, CommanderError } from 'commander';
import { version } from '../package.json' with { type: 'json' };
import { COMMANDS } from './commands/index.ts';
import { complain, flush, print } from './terminal/streams.ts';
import { printable } from './terminal/text.ts';

const [FAILED, WRONG_USAGE] = [1, 2];

const EXAMPLES = `
Examples:
  spectral-lda fit answers.csv -k 10 --out results
  spectral-lda transform results/model.npz new-answers.csv --out new-topics.csv

"spectral-lda COMMAND --help" lists a command's options.`;

function createProgram(): Command {
  const program = new Command('spectral-lda')
    .description('Finds the topics of a collection of texts: fast, and the same on every run.')
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: print,
      writeErr: complain,
      outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
    })
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('after', EXAMPLES);
  for (const define of COMMANDS) define(program);
  return program;
}

function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
  const expected = error instanceof SpectralLdaError;
  complain(`error: ${printable(expected ? error.message : `Unexpected failure: ${error}`)}\n`);
  if (process.env.SPECTRAL_LDA_DEBUG) complain(`${(error as Error).stack}\n`);
  return expected && error.code === 'INVALID_OPTION' ? WRONG_USAGE : FAILED;
}

/** Runs a command line to its end, output included, and returns the exit status. */
export async function run(argv: readonly string[]): Promise<number> {
  const status = await createProgram()
    .parseAsync(argv)
    .then(() => flush())
    .then(() => 0, explain);
  // A stream that failed has been reported, or was the place to report it.
  await flush().catch(() => {});
  return status;
}
