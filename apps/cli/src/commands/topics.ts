import type { TopTermsOptions } from '@spectral-lda/metrics';
import { type Command, Option } from 'commander';
import { topicsCsv } from 'spectral-lda';
import { checkDestinations, saveOrPrint } from '../files/destinations.ts';
import { readModel } from '../files/model.ts';
import { numberWhere, path, wholeNumber } from '../options/parsers.ts';
import { print } from '../terminal/streams.ts';
import { topicLines } from '../terminal/topics.ts';

interface Flags extends Pick<TopTermsOptions, 'by' | 'lambda' | 'frexWeight'> {
  readonly terms: number;
  readonly out?: string;
}

async function runTopics(modelPath: string, { terms, out, ...ranking }: Flags): Promise<void> {
  const { model, path } = await readModel(modelPath);
  const options = { ...ranking, count: terms };
  if (out === undefined) return print(`${topicLines(model, options).join('\n')}\n`);
  checkDestinations([out], [path]);
  await saveOrPrint(out, topicsCsv(model, options));
}

export function defineTopics(program: Command): void {
  const fraction = numberWhere('a number from 0 to 1', (value) => value >= 0 && value <= 1);
  const by = new Option(
    '--by <ranking>',
    'how to rank terms; the last two favour distinctive ones',
  );
  const lambda = new Option(
    '--lambda <number>',
    'for relevance: 1 is probability, 0 is lift (default: 0.6)',
  );
  const weight = new Option(
    '--frex-weight <number>',
    'for frex: 0 is probability, 1 is exclusivity (default: 0.5)',
  );
  program
    .command('topics')
    .summary("print a model's topics")
    .description("Prints each topic's number, share and best terms.")
    .argument('<model>', 'the model.npz of a fit, or its folder')
    .option('-n, --terms <n>', 'terms for each topic', wholeNumber(1), 10)
    .addOption(by.choices(['probability', 'relevance', 'frex']).default('probability'))
    .addOption(lambda.argParser(fraction).implies({ by: 'relevance' }))
    .addOption(weight.argParser(fraction).implies({ by: 'frex' }).conflicts('lambda'))
    .option('-o, --out <file>', 'write CSV laid out as topics.csv; - is standard output', path)
    .action(runTopics);
}
