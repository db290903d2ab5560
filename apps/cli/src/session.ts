import type { BlockStore, Control, Progress } from '@spectral-lda/core';
import { createStore } from 'spectral-lda';
import { isStandardOutput } from './files/destinations.ts';
import type { RunFlags } from './options/run.ts';
import { createProgressLine } from './terminal/progress.ts';
import { complain, print } from './terminal/streams.ts';
import { printable } from './terminal/text.ts';

/** What a command works with from start to end. */
export interface Session {
  /** Spread this into the options of every library call. */
  readonly work: Control & Omit<RunFlags, 'quiet'> & { readonly store: BlockStore };
  /** Tells the user, a line each, unless they asked for quiet. */
  say(lines: readonly string[]): void;
  /** Goes to standard error, whatever the flags. */
  warn(lines: readonly string[]): void;
}

/** Runs a command's body. Messages go to standard output unless `--out` sends a file there. */
export async function withSession(
  { threads, maxMemory, quiet, out }: RunFlags & { readonly out?: string },
  body: (session: Session) => Promise<void>,
): Promise<void> {
  const progress = quiet ? undefined : createProgressLine();
  const tell = (write: (text: string) => void, lines: readonly string[], prefix = ''): void => {
    if (lines.length === 0) return;
    progress?.clear();
    write(lines.map((line) => `${prefix}${printable(line)}\n`).join(''));
  };
  const messages = out !== undefined && isStandardOutput(out) ? complain : print;
  const say = (lines: readonly string[]): void => tell(messages, quiet ? [] : lines);
  let hasResumed = false;
  const onProgress = (step: Progress): void => {
    if (step.stage === 'resuming' && !hasResumed) say(['Resuming a fit that was cut short.']);
    hasResumed ||= step.stage === 'resuming';
    progress?.update(step);
  };
  try {
    await body({
      work: { store: createStore({ maxMemory }), threads, maxMemory, onProgress },
      say,
      warn: (lines) => tell(complain, lines, 'warning: '),
    });
  } finally {
    progress?.clear();
  }
}
