import { SpectralLdaError } from '@spectral-lda/core';
import { csvChunks } from '@spectral-lda/io';
import { type Command, Option } from 'commander';
import type { Input, Model } from 'spectral-lda';
import { isStandardOutput, saveOrPrint } from '../files/destinations.ts';
import { actOnDocuments, type ScoringFlags } from '../files/model-and-input.ts';
import { path, wholeNumber } from '../options/parsers.ts';
import type { Session } from '../session.ts';
import { print } from '../terminal/streams.ts';
import { tableLines } from '../terminal/table.ts';

const SHOWN_CHARACTERS = 80;

interface Flags extends ScoringFlags {
  readonly id?: string;
  readonly text?: string;
  readonly count: number;
}

function opening(text: string): string {
  const characters = [
    ...text
      .slice(0, 10 * SHOWN_CHARACTERS)
      .replace(/\s+/g, ' ')
      .trim(),
  ];
  return (
    characters.slice(0, SHOWN_CHARACTERS).join('') +
    (characters.length > SHOWN_CHARACTERS ? '…' : '')
  );
}

async function runSimilar(
  model: Model,
  input: Input,
  { id, text, count, out }: Flags,
  { work, say }: Session,
): Promise<void> {
  const query = text === undefined ? id !== undefined && { id } : { text };
  if (!query)
    throw new SpectralLdaError(
      'INVALID_OPTION',
      'There is nothing to compare with. Give --id or --text.',
    );
  const { findSimilar } = await import('spectral-lda/analysis');
  const found = await findSimilar(model, input, query, { count, ...work });
  if (out) {
    const rows = found.map((row) => [row.id, Number(row.similarity.toFixed(6)), row.text]);
    await saveOrPrint(out, csvChunks(['id', 'similarity', 'text'], [rows]));
    return say(isStandardOutput(out) ? [] : [`Wrote ${out}.`]);
  }
  const rows = found.map((row) => [row.similarity.toFixed(3), row.id, opening(row.text)]);
  say(['']);
  print(`${tableLines([['Similarity', 'Id', 'Text'], ...rows], [1, 2]).join('\n')}\n`);
}

export function defineSimilar(program: Command): void {
  const command = program
    .command('similar')
    .summary('find the documents most like a given one')
    .description(
      'Lists the documents whose topic shares are nearest those of a document or a text.',
    )
    .option('--id <id>', 'one of the documents, by its id in documents.csv')
    .addOption(new Option('--text <text>', 'a text of your own').conflicts('id'))
    .option('-n, --count <n>', 'documents to list', wholeNumber(1), 10)
    .option('-o, --out <file>', 'write CSV with the whole texts; - is standard output', path);
  actOnDocuments(command, runSimilar, (flags) => flags.id !== undefined);
}
