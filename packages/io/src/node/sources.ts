import { createReadStream, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { type FileHandle, open, readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { SpectralLdaError } from '@spectral-lda/core';
import { CHUNK_BYTES, type Source, sourceFromStream } from '../bytes/source.ts';
import { extensionOf, formatOfName } from '../detect.ts';
import { plural, quoteAll } from '../messages.ts';
import { refuseFile } from './errors.ts';

function tryReading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    return refuseFile('read', path, error);
  }
}

/** A whole file, such as a model. */
export function readBytes(path: string): Promise<Uint8Array> {
  return readFile(path).catch((error) => refuseFile('read', path, error));
}

/** Fills the buffer from `position`, as far as the file goes. */
async function readInto(file: FileHandle, buffer: Uint8Array, position: number): Promise<number> {
  let length = 0;
  while (length < buffer.length) {
    const { bytesRead } = await file.read(
      buffer,
      length,
      buffer.length - length,
      position + length,
    );
    if (bytesRead === 0) break;
    length += bytesRead;
  }
  return length;
}

/** Reads `start` up to `end` in pieces of `step` bytes, each while the one before it is in use. */
async function* readRange(
  path: string,
  start: number,
  end: number,
  step: number,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  let file: FileHandle | undefined;
  const buffers: Uint8Array<ArrayBuffer>[] = [];
  const read = async (opened: FileHandle, piece: number): Promise<Uint8Array<ArrayBuffer>> => {
    const at = start + piece * step;
    buffers[piece % 2] ??= new Uint8Array(Math.min(step, end - at));
    const buffer = buffers[piece % 2].subarray(0, end - at);
    return buffer.subarray(0, await readInto(opened, buffer, at));
  };
  let ahead: Promise<Uint8Array<ArrayBuffer>> | undefined;
  try {
    file = await open(path);
    for (let piece = 0; start + piece * step < end; piece++) {
      const bytes = await (ahead ?? read(file, piece));
      ahead = start + (piece + 1) * step < end ? read(file, piece + 1) : undefined;
      // A failure is thrown when that piece is asked for.
      ahead?.catch(() => {});
      yield bytes;
    }
  } catch (error) {
    refuseFile('read', path, error);
  } finally {
    await file?.close();
  }
}

async function* readPipe(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path);
  } catch (error) {
    refuseFile('read', path, error);
  }
}

function fileSource(path: string, stats: Stats): Source {
  if (stats.isDirectory()) refuseFile('read', path, { code: 'EISDIR', syscall: 'read' });
  if (!stats.isFile()) return sourceFromStream(readPipe(path), path);
  return {
    name: path,
    size: stats.size,
    stream: () => readRange(path, 0, stats.size, CHUNK_BYTES),
    async slice(start, end) {
      for await (const bytes of readRange(path, start, end, end - start)) return bytes.buffer;
      return new ArrayBuffer(0);
    },
  };
}

const statsOf = (path: string): Stats => tryReading(path, () => statSync(path));

/** The source for a file or a pipe; `-` is standard input. */
export function sourceFromPath(path: string): Source {
  if (path === '-') return sourceFromStream(readPipe(path), 'standard input');
  return fileSource(path, statsOf(path));
}

interface Found {
  /** The path within the folder, with forward slashes. */
  readonly id: string;
  readonly source: Source;
}

/** Files under a folder, hidden ones aside, in an order that is the same on every system. */
function* walk(folder: string, prefix: string, visited: Set<string>): Generator<Found> {
  const real = realpathSync(folder);
  if (visited.has(real)) return;
  visited.add(real);
  for (const name of tryReading(folder, () => readdirSync(folder)).sort()) {
    if (/^(\.|~\$|_SUCCESS$)/.test(name)) continue;
    const path = join(folder, name);
    const stats = statsOf(path);
    if (stats.isDirectory()) yield* walk(path, `${prefix}${name}/`, visited);
    else if (stats.isFile()) yield { id: prefix + name, source: fileSource(path, stats) };
  }
}

function isText({ id }: Found): boolean {
  return /^(txt|text|\d*)$/.test(extensionOf(id)) || formatOfName(id) === 'text';
}

/** A folder's text files, each one document; or its data files, if those are the larger part. */
function folderSources(folder: string, prefix: string): Source[] {
  const found = [...walk(folder, prefix, new Set())];
  const texts = found.filter(isText);
  const data = found.filter((file) => !isText(file) && formatOfName(file.id));
  const taken = new Set(texts.length > data.length ? texts : data);
  if (taken.size === 0) {
    throw new SpectralLdaError(
      'NO_DOCUMENTS',
      `The folder ${folder} holds no text, Markdown or data files. Give one that does.`,
    );
  }
  const skipped = found.filter((file) => !taken.has(file)).map(({ id }) => id);
  const note = `Skipped ${plural(skipped.length, 'file')} of another kind in ${folder}: ${quoteAll(skipped)}.`;
  return [...taken].map((file, i) => ({
    ...file.source,
    documentId: isText(file) ? file.id : undefined,
    note: i === 0 && skipped.length > 0 ? note : undefined,
  }));
}

/** The sources for files, folders and `-`, in the order given. */
export function sourcesFromPaths(paths: readonly string[]): Source[] {
  return paths.flatMap((path) => {
    if (path === '-' || !statsOf(path).isDirectory()) return sourceFromPath(path);
    return folderSources(path, paths.length > 1 ? `${basename(resolve(path))}/` : '');
  });
}
