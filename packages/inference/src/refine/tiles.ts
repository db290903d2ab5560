// A shard as refinement keeps it: in tiles of documents, whose entries are sorted by term.
import type { Counts } from '@spectral-lda/core';
import type { ArrayType, ShardSize, Workspace, WorkspaceArray } from '@spectral-lda/kernels';

/** Views on one array, so that all that a shard remembers through the rounds is stored as one. */
export interface Tiles {
  readonly documents: number;
  readonly tileCount: number;
  readonly tileDocuments: number;
  readonly rowStart: Uint32Array;
  /** documents × width: each document's tokens by topic. */
  readonly docTopic: Float32Array;
  /** What each document's random numbers are made from. */
  readonly prints: Uint32Array;
  /** What a token of each term counts in the fixed-point sums. */
  readonly scales: Float32Array;
  readonly terms: Uint32Array;
  readonly counts: Float32Array;
  readonly evidence: Float32Array;
  /** Each entry's document, counted from the first of its tile. */
  readonly places: Uint16Array;
  /** The topic of one token of each entry. */
  readonly drawn: Uint16Array;
}

export const FLOATS_AN_ENTRY = 4;
/** A larger tile reads each term's row for more entries, until its own rows outgrow the cache. */
export const TILE_FLOATS = 2 ** 19;
/** Threads share out tiles, so their number is rounded up to a multiple of this, size allowing. */
const TILE_MULTIPLE = 8;
const LEAST_TILE = { entries: 4096, documents: 16 };

/** It depends on the sizes alone, never on the threads. */
function documentsATile({ documents, entries }: ShardSize, width: number): number {
  const fewest = Math.ceil((documents * width) / TILE_FLOATS);
  const rounded = TILE_MULTIPLE * Math.ceil(fewest / TILE_MULTIPLE);
  const most = Math.ceil(Math.min(entries / LEAST_TILE.entries, documents / LEAST_TILE.documents));
  const tiles = Math.min(rounded, Math.max(fewest, most));
  return Math.ceil(documents / tiles);
}

export function tileFloats(
  { documents, entries }: ShardSize,
  terms: number,
  width: number,
): number {
  return documents * (width + 2) + 1 + terms + FLOATS_AN_ENTRY * entries;
}

export function viewTiles(
  floats: Float32Array,
  size: ShardSize,
  terms: number,
  width: number,
): Tiles {
  const { documents, entries } = size;
  const tileDocuments = documentsATile(size, width);
  let end = floats.byteOffset;
  const take = <Data>(type: ArrayType<Data>, length: number): Data => {
    const start = end;
    end += length * type.BYTES_PER_ELEMENT;
    return new type(floats.buffer as ArrayBuffer, start, length);
  };
  return {
    documents,
    tileCount: Math.ceil(documents / tileDocuments),
    tileDocuments,
    docTopic: take(Float32Array, documents * width),
    rowStart: take(Uint32Array, documents + 1),
    prints: take(Uint32Array, documents),
    scales: take(Float32Array, terms),
    terms: take(Uint32Array, entries),
    counts: take(Float32Array, entries),
    evidence: take(Float32Array, entries),
    places: take(Uint16Array, entries),
    drawn: take(Uint16Array, entries),
  };
}

/** What both kernels on tiles take first. */
export function tileArguments(tiles: Tiles, alpha: Float32Array): (number | WorkspaceArray)[] {
  const { documents, tileDocuments, rowStart, terms, places, counts, evidence, prints, docTopic } =
    tiles;
  return [
    documents,
    tileDocuments,
    rowStart,
    terms,
    places,
    counts,
    evidence,
    prints,
    docTopic,
    alpha.byteLength,
    alpha,
  ];
}

/** The finest units in which no four entries pass 2²³ and no term's sum passes 2³⁰. */
function termScalesInto(scales: Float32Array, { terms, termIds, values }: Counts): void {
  const totals = new Float64Array(terms);
  const largest = new Float32Array(terms).fill(1);
  for (let j = 0; j < values.length; j++) {
    const term = termIds[j];
    totals[term] += values[j];
    if (values[j] > largest[term]) largest[term] = values[j];
  }
  for (let v = 0; v < terms; v++)
    scales[v] = (0.99 * 2 ** 23) / Math.max(4 * largest[v], totals[v] / 128);
}

/** Sorts a shard into its tiles, with each document's tokens shared out as α is. */
export function fillTilesInto(
  workspace: Workspace,
  tiles: Tiles,
  shard: Counts,
  alpha: Float32Array,
): void {
  const { terms, rowStart, termIds, values } = shard;
  tiles.rowStart.set(rowStart);
  termScalesInto(tiles.scales, shard);
  workspace.scope(() => {
    const scratch = workspace.reserve(Uint32Array, workspace.threads * terms);
    const args = [...tileArguments(tiles, alpha), terms, termIds, values, scratch];
    workspace.run('openTiles', tiles.tileCount, 64 * values.length, ...args);
  });
}
