import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { bytesOf } from '@spectral-lda/core';
import type { Checkpoint, Checkpoints } from '../scratch/types.ts';
import { scratchFolder } from './machine.ts';

/** A run saves nothing before this time, and unfinished work no more often. */
const PAUSE_MILLISECONDS = 5000;
/** The pause grows so that saving takes no more than this share of the time. */
const SAVING_SHARE = 0.05;
const STALE_MILLISECONDS = 7 * 24 * 3600 * 1000;
const DIGEST_LENGTH = 64;

/** Checkpoints only save time, so a disk that fails them must not fail the run. */
function ifPossible<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall) return undefined;
    throw error;
  }
}

function digest(parts: Iterable<Uint8Array | string>): string {
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex');
}

function describe(key: unknown): string {
  return JSON.stringify(key, (_, value) =>
    ArrayBuffer.isView(value) ? digest([bytesOf(value)]) : value,
  );
}

/** In a shared temporary folder, someone else may have made this one first. */
function isPrivate(folder: string): boolean {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return false;
  return !process.getuid || (stats.uid === process.getuid() && (stats.mode & 0o077) === 0);
}

function removeFiles(folder: string, unwanted: (name: string) => boolean): string[] {
  if (!isPrivate(folder)) return [];
  const left = readdirSync(folder).filter((name) => {
    if (!unwanted(name)) return true;
    rmSync(join(folder, name), { force: true });
    return false;
  });
  if (left.length === 0) rmdirSync(folder);
  return left;
}

function readValue(path: string): unknown {
  const bytes = readFileSync(path);
  const body = bytes.subarray(DIGEST_LENGTH);
  if (bytes.toString('latin1', 0, DIGEST_LENGTH) !== digest([body])) return undefined;
  return process.getBuiltinModule('node:v8').deserialize(body);
}

function writeValue(path: string, value: unknown): void {
  const body = process.getBuiltinModule('node:v8').serialize(value);
  const unfinished = `${path}.${process.pid}`;
  try {
    writeFileSync(unfinished, digest([body]), { mode: 0o600 });
    writeFileSync(unfinished, body, { flag: 'a' });
    renameSync(unfinished, path);
  } finally {
    rmSync(unfinished, { force: true });
  }
}

/**
 * Files are named by a hash of the data and of the work, so a run can only ever find results that
 * it would compute itself. They go when the run ends or on Ctrl-C, and stay if it is killed.
 */
export function openCheckpoints(
  label: string,
  content: () => Iterable<Uint8Array | string>,
): Checkpoints {
  const folder = join(scratchFolder(), `spectral-lda-${process.getuid?.() ?? 'checkpoints'}`);
  const opened = Date.now();
  const isStale = (name: string): boolean =>
    opened - lstatSync(join(folder, name)).mtimeMs > STALE_MILLISECONDS;
  const left = ifPossible(() => removeFiles(folder, isStale)) ?? [];
  const mayResume = left.some((name) => name.startsWith(`${label}-`));
  let nextOffer = opened + PAUSE_MILLISECONDS;
  let prefix: string | undefined;

  function clear(): void {
    process.off('SIGINT', interrupt);
    const ours = prefix;
    if (ours) ifPossible(() => removeFiles(folder, (name) => name.startsWith(ours)));
  }

  function interrupt(): void {
    clear();
    // A listener turns off the default action, which is to end the process.
    if (process.listenerCount('SIGINT') === 0) process.kill(process.pid, 'SIGINT');
  }

  function at<Value>(key: unknown): Checkpoint<Value> {
    let name: string | undefined;
    const path = (): string => {
      if (!prefix) {
        prefix = `${label}-${digest(content()).slice(0, 32)}-`;
        process.prependListener('SIGINT', interrupt);
      }
      name ??= prefix + digest([describe(key)]).slice(0, 32);
      return join(folder, name);
    };
    const write = (value: Value): void => {
      const target = path();
      const began = Date.now();
      ifPossible(() => {
        mkdirSync(folder, { mode: 0o700, recursive: true });
        if (isPrivate(folder)) writeValue(target, value);
      });
      nextOffer = Date.now() + Math.max(PAUSE_MILLISECONDS, (Date.now() - began) / SAVING_SHARE);
    };
    return {
      load: () => (mayResume ? ifPossible(() => readValue(path()) as Value) : undefined),
      save(value) {
        if (Date.now() >= opened + PAUSE_MILLISECONDS) write(value);
      },
      offer(value) {
        if (Date.now() >= nextOffer) write(value);
      },
    };
  }

  return { at, clear };
}
