import { SpectralLdaError } from '@spectral-lda/core';
import { collectBytes, startsWith } from './bytes/chunks.ts';
import { textBytes } from './bytes/content.ts';
import { splitLines } from './bytes/lines.ts';
import type { Source } from './bytes/source.ts';
import type { Format, Reading } from './options.ts';

const HEAD_BYTES = 2 ** 16;

const BY_EXTENSION = new Map<string, Format>([
  ['csv', 'csv'],
  ['tsv', 'tsv'],
  ['tab', 'tsv'],
  ['xlsx', 'xlsx'],
  ['xlsm', 'xlsx'],
  ['json', 'json'],
  ['jsonl', 'jsonl'],
  ['ndjson', 'jsonl'],
  ['parquet', 'parquet'],
  ['md', 'text'],
  ['markdown', 'text'],
  ['mtx', 'mtx'],
  ['mm', 'mtx'],
  ['ldac', 'ldac'],
  ['lda-c', 'ldac'],
]);

const DECOMPRESS = 'Decompress it first; only gzip is read directly.';
const UNREADABLE: readonly (readonly [mark: string, kind: string, remedy: string])[] = [
  ['\xd0\xcf\x11\xe0', 'an old or encrypted Office file', 'Save it as .xlsx or CSV, unprotected.'],
  ['%PDF-', 'a PDF', 'Extract its text first.'],
  ['BZh91AY', 'compressed with bzip2', DECOMPRESS],
  ['\xfd7zXZ', 'compressed with xz', DECOMPRESS],
  ['\x28\xb5\x2f\xfd', 'compressed with Zstandard', DECOMPRESS],
];

/** The extension in lower case, looking through `.gz`; empty if there is none. */
export function extensionOf(name: string): string {
  return /\.([\w-]+)$/.exec(name.toLowerCase().replace(/\.gz$/, ''))?.[1] ?? '';
}

export function formatOfName(name: string): Format | undefined {
  return BY_EXTENSION.get(extensionOf(name));
}

function refuseBinary(name: string, head: Uint8Array, text: string): void {
  const known = UNREADABLE.find(([mark]) => startsWith(head, mark));
  if (known) {
    throw new SpectralLdaError('UNSUPPORTED_FORMAT', `${name} is ${known[1]}. ${known[2]}`);
  }
  const start = text.slice(0, 4096);
  const controls = start.replace(/[\P{Cc}\s]+/gu, '').length;
  if (controls <= 2 + start.length / 20) return;
  throw new SpectralLdaError(
    'UNSUPPORTED_FORMAT',
    `${name} is not text. Export it as CSV, xlsx, JSON Lines or Parquet. If it is UTF-16 ` +
      'without a byte-order mark, give the encoding utf-16le or utf-16be.',
  );
}

function detectCounts(lines: readonly string[]): Format | undefined {
  const start = lines.slice(0, 20).map((line) => line.trim());
  if (/^%%?MatrixMarket/i.test(start[0])) return 'mtx';
  const sizes = start.length > 3 && start.slice(0, 3).every((line) => /^\d+$/.test(line));
  if (sizes && /^\d+\s+\d+\s+\S+$/.test(start[3])) return 'uci';
  return /^\d+\s+\d+:[^\s:]+(\s+\d+:[^\s:]*|\s*$)/.test(start.find((line) => line !== '0') ?? '')
    ? 'ldac'
    : undefined;
}

function detectJson(text: string, lines: readonly string[], named?: Format): Format | undefined {
  if (/^\s*\[\s*[{"]/.test(text) && (named || !/^\s*\[.*\]\s*[\r\n]\s*\S/.test(text)))
    return 'json';
  if (!/^\s*\{\s*["}]/.test(text)) return named;
  if (lines.length === 1) return named ?? (text.length < HEAD_BYTES ? 'json' : 'jsonl');
  if (lines[0].trimEnd().endsWith('}')) return 'jsonl';
  return lines[0].trim() === '{' ? 'json' : (named ?? 'jsonl');
}

/** The format, from the first bytes and the name; undefined for text that may be a table. */
export async function detectFormat(source: Source, reading: Reading): Promise<Format | undefined> {
  if (source.documentId !== undefined) return 'text';
  if (reading.format) return reading.format;
  const named = formatOfName(source.name);
  const binary = named === 'xlsx' || named === 'parquet';
  const bytes = textBytes(source, binary ? { ...reading, encoding: undefined } : reading);
  const head = (await collectBytes(bytes, HEAD_BYTES)).subarray(0, 4 * HEAD_BYTES);
  if (startsWith(head, 'PK\x03\x04')) return 'xlsx';
  if (startsWith(head, 'PAR1\x15')) return 'parquet';
  const text = new TextDecoder().decode(head);
  if (named === 'parquet' && head.length > 0) return named;
  refuseBinary(source.name, head, text);
  const lines = splitLines(text.slice(0, HEAD_BYTES)).filter((line) => line.trim() !== '');
  if (lines.length === 0) return named === 'text' ? named : 'lines';
  if (named === 'json' || named === 'jsonl') return detectJson(text, lines, named);
  if (named === 'xlsx') return 'csv';
  return named ?? detectCounts(lines) ?? detectJson(text, lines);
}
