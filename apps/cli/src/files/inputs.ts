import { SpectralLdaError } from '@spectral-lda/core';
import type { Input } from '@spectral-lda/io';
import { sourceFromPath, sourcesFromPaths } from '@spectral-lda/io/node';
import { keepRows, type Model, memoryCap, openInput } from 'spectral-lda';
import type { InputFlags } from '../options/input.ts';
import type { TextFlags } from '../options/text.ts';
import type { Session } from '../session.ts';

/** The files that a command line names, found but not yet read. */
export interface Inputs {
  /** Every file that will be read, for `checkDestinations`. */
  readonly paths: readonly string[];
  /** With a model, its text columns are preferred. With `again`, even a pipe can be read twice. */
  open(options?: { readonly model?: Model; readonly again?: boolean }): Promise<Input>;
  /** What reading has decided since the last call. */
  takeNotes(): string[];
}

export function findInputs(
  paths: readonly string[],
  flags: InputFlags & Pick<TextFlags, 'stopWordsFile'>,
  { work }: Session,
): Inputs {
  const { format, textColumn, idColumn, encoding, delimiter, sheet, vocab } = flags;
  const named = [...paths, ...(vocab === undefined ? [] : [vocab]), ...(flags.stopWordsFile ?? [])];
  if (named.indexOf('-') !== named.lastIndexOf('-')) {
    throw new SpectralLdaError('INVALID_OPTION', 'Standard input is named twice. Give "-" once.');
  }
  const sources = sourcesFromPaths(paths);
  const vocabulary = vocab === undefined ? undefined : sourceFromPath(vocab);
  let notes: readonly string[] = [];
  let told = 0;
  return {
    paths: [...new Set([...named, ...sources.map(({ name }) => name)])],
    async open({ model, again } = {}) {
      const input = await openInput(sources, {
        ...{ format, idColumn, encoding, delimiter, sheet, vocabulary },
        maxMemory: memoryCap(work),
        textColumns: textColumn,
        preferredTextColumns: model?.textColumns,
      });
      notes = input.notes;
      return again && input.kind === 'documents' ? keepRows(input, work.store) : input;
    },
    takeNotes() {
      const fresh = notes.slice(told);
      told = notes.length;
      return fresh;
    },
  };
}
