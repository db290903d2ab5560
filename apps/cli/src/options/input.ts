import { FORMATS, type Format } from '@spectral-lda/io';
import { type Command, Option } from 'commander';
import { collect, path } from './parsers.ts';

export interface InputFlags {
  readonly textColumn?: readonly string[];
  readonly idColumn?: string;
  readonly vocab?: string;
  readonly format?: Format;
  readonly encoding?: string;
  readonly delimiter?: string;
  readonly sheet?: string;
}

/** Adds the argument `<inputs...>` and the options for reading it. */
export function addInputOptions(command: Command): void {
  command
    .argument(
      '<inputs...>',
      'files or folders of text or counts, plain or gzip; - is standard input',
    )
    .optionsGroup('Input (found from the files unless given):')
    .option('--text-column <name>', 'the column with the text; repeat to join several', collect)
    .option('--id-column <name>', 'the column with the ids (default: "id", or row numbers)')
    .option('--vocab <file>', 'the terms of a counts file, one a line', path)
    .addOption(new Option('--format <name>', "the inputs' format").choices(FORMATS))
    .option('--encoding <name>', 'such as shift_jis or windows-1251')
    .option('--delimiter <character>', 'between the fields of a table, or "tab"')
    .option('--sheet <name>', "a worksheet's name, or its number from 1");
}
