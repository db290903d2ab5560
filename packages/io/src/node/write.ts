import {
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Chunks } from '../bytes/chunks.ts';
import { refuseFile } from './errors.ts';

export type FileContent = string | Uint8Array | Chunks;

/** A temporary name holds its process id, so that a later run can tell whether it is stale. */
const TEMPORARY = /^\.spectral-lda-(\d+)-\w+\.tmp$/;
const temporaries = new Set<string>();

function temporaryIn(folder: string): string {
  const unique = Math.random().toString(36).slice(2);
  const path = join(folder, `.spectral-lda-${process.pid}-${unique}.tmp`);
  temporaries.add(path);
  return path;
}

function remove(path: string): void {
  try {
    rmSync(path);
  } catch {
    // Gone already, or not ours to remove: neither should hide the run's own result.
  }
  temporaries.delete(path);
}

/** Removes this process's unfinished files at once. Call it from a signal handler. */
export function removeTemporaryFiles(): void {
  for (const path of temporaries) remove(path);
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/**
 * Checks, before long work, that files can be written in a folder, which need not exist yet.
 * Removes the unfinished files that killed runs left there.
 */
export function prepareFolder(folder: string): void {
  let nearest = resolve(folder);
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  const probe = temporaryIn(nearest);
  try {
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      const pid = TEMPORARY.exec(name)?.[1];
      if (pid && !isRunning(Number(pid))) remove(join(folder, name));
    }
    writeFileSync(probe, '\n', { flag: 'wx' });
  } catch (error) {
    refuseFile('write', folder, error);
  } finally {
    remove(probe);
  }
}

async function write(
  path: string,
  content: FileContent,
  flags: string,
  mode?: number,
): Promise<void> {
  const file = await open(path, flags, mode);
  try {
    const whole = typeof content === 'string' || content instanceof Uint8Array;
    for await (const chunk of whole ? [content] : content) {
      const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
      for (let at = 0; at < bytes.length; ) at += (await file.write(bytes, at)).bytesWritten;
    }
  } finally {
    await file.close();
  }
}

/**
 * Writes files, by path, under temporary names, and renames them only once all are complete. So a
 * run that fails or is killed leaves the earlier files intact. Folders are made as needed.
 */
export async function writeFiles(files: Readonly<Record<string, FileContent>>): Promise<void> {
  const moves: { temporary: string; target: string }[] = [];
  let current = '';
  try {
    for (const [path, content] of Object.entries(files)) {
      current = path;
      const earlier = statSync(path, { throwIfNoEntry: false });
      if (earlier && !earlier.isFile()) {
        // A pipe or a device, such as /dev/stdout, must not be replaced.
        await write(path, content, 'w');
        continue;
      }
      const target = earlier ? realpathSync(path) : path;
      mkdirSync(dirname(target), { recursive: true });
      const temporary = temporaryIn(dirname(target));
      moves.push({ temporary, target });
      await write(temporary, content, 'wx', earlier?.mode);
    }
    // Synchronous, so that no signal handler can run between two renames.
    for (const { temporary, target } of moves) {
      current = target;
      renameSync(temporary, target);
    }
  } catch (error) {
    refuseFile('write', current, error);
  } finally {
    for (const { temporary } of moves) remove(temporary);
  }
}
