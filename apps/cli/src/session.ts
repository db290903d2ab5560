import { type BlockStore, type Control, createMemoryStore } from '@spectral-lda/core';
import { isStandardOutput } from './files/destinations.ts';
import type { RunFlags } from './options/run.ts';
import { createProgressLine } from './terminal/progress.ts';
import { complain, print } from './terminal/streams.ts';
import { printable } from './terminal/text.ts';

/** What a command works with from start to end. */
export interface Session {
  /** Spread this into the options of every library call. */
  readonly work: Control & { readonly store: BlockStore; readonly threads?: number };
  /** Tells the user, a line each, unless they asked for quiet. */
  say(lines: readonly string[]): void;
  /** Goes to standard error, whatever the flags. */
  warn(lines: readonly string[]): void;
}

/** Runs a command's body. Messages go to standard output unless `--out` sends a file there. */
export async function withSession(
  { threads, quiet, out }: RunFlags & { readonly out?: string },
  body: (session: Session) => Promise<void>,
): Promise<void> {
  const progress = quiet ? undefined : createProgressLine();
  const tell = (write: (text: string) => void, lines: readonly string[], prefix = ''): void => {
    if (lines.length === 0) return;
    progress?.clear();
    write(lines.map((line) => `${prefix}${printable(line)}\n`).join(''));
  };
  const messages = out !== undefined && isStandardOutput(out) ? complain : print;
  try {
    await body({
      work: { store: createMemoryStore(), threads, onProgress: progress?.update },
      say: (lines) => tell(messages, quiet ? [] : lines),
      warn: (lines) => tell(complain, lines, 'warning: '),
    });
  } finally {
    progress?.clear();
  }
}
