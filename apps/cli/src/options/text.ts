import { sourceFromPath } from '@spectral-lda/io/node';
import type { Command } from 'commander';
import { openInput, type TextOptions } from 'spectral-lda';
import { collect, collectList, numberWhere, wholeNumber } from './parsers.ts';

export interface TextFlags extends Omit<TextOptions, 'language'> {
  readonly language?: readonly string[];
  readonly stopWordsFile?: readonly string[];
}

export function addTextOptions(command: Command): void {
  const share = numberWhere('a share above 0 and at most 1', (value) => value > 0 && value <= 1);
  command
    .optionsGroup('Text:')
    .option(
      '--language <codes>',
      'such as de or en,fr; "none" for no stop list (default: detected)',
      collectList,
    )
    .option('--stop-words <words>', 'more words to drop, with commas between', collectList)
    .option('--stop-words-file <file>', 'more words to drop, one a line', collect)
    .option('--keep-words <words>', 'words never to drop, with commas between', collectList)
    .option('--stem', 'count the forms of a word as one term')
    .option('--phrases', 'learn terms such as "health care"')
    .option(
      '--min-documents <n>',
      'drop words found in fewer documents (default: 1 to 10, by size)',
      wholeNumber(1),
    )
    .option(
      '--max-document-share <share>',
      'drop words found in a larger share of the documents (default: 0.5 if large)',
      share,
    )
    .option('--max-terms <n>', 'keep the commonest terms only (default: 30000)', wholeNumber(1));
}

async function readWords(path: string): Promise<string[]> {
  const list = await openInput(sourceFromPath(path), { format: 'lines' });
  const words: string[] = [];
  if (list.kind === 'documents') {
    for await (const rows of list.batches())
      for (const { text } of rows) words.push(...collectList(text));
  }
  return words;
}

export async function textOptionsOf(flags: TextFlags): Promise<TextOptions> {
  const { language, keepWords, stem, phrases, minDocuments, maxDocumentShare, maxTerms } = flags;
  let { stopWords } = flags;
  for (const path of flags.stopWordsFile ?? []) {
    stopWords = [...(stopWords ?? []), ...(await readWords(path))];
  }
  return {
    ...{ stopWords, keepWords, stem, phrases, minDocuments, maxDocumentShare, maxTerms },
    language: language?.length === 1 ? language[0] : language,
  };
}
