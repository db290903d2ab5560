// The formulas are set out in docs/scaling.md, and tooling/bench/scaling checks them.
import { SpectralLdaError } from '@spectral-lda/core';
import { FLOATS_AN_ENTRY, TILE_FLOATS, widthFor } from '@spectral-lda/inference';
import {
  type CorpusSummary,
  defaultThreads,
  SHARD_DOCUMENTS,
  SHARD_ENTRIES,
  WORKSPACE_BYTES,
} from '@spectral-lda/kernels';
import { LARGEST_DENSE_K } from '../pipeline/estimator.ts';
import { MOST_START_ENTRIES, mostStartTerms } from '../pipeline/start.ts';
import {
  capLeaving,
  formatBytes,
  LEAST_MEMORY,
  MEGABYTE,
  type MemoryOptions,
  memoryCap,
  storeBudget,
} from './budget.ts';

/** Node, and what reading and counting leave behind. */
const BASE_BYTES = 136 * MEGABYTE;
const TERM_BYTES = 100;
const THREAD_BYTES = 12 * MEGABYTE;
/** The allocator holds on to freed shards. Keeping shards resident gains little, so it needs room. */
const RESIDENT_ROOM = 1.4;
/** k is chosen on a sample of about this many entries, which is held whole. */
export const MOST_CHOICE_ENTRIES = 2 ** 22;
/** For each of those entries: the sample, its shuffled twin, and their condensed copies. */
const CHOICE_BYTES = 48;

export type Sizes = Omit<CorpusSummary, 'termTotals' | 'tokens'>;

export interface Problem extends Sizes {
  readonly k: number;
  /** The share of the corpus that is refined; the rest is only passed over. */
  readonly fraction: number;
  /** Whether the moment estimator runs on every term, as it does without refinement. */
  readonly estimatorAlone: boolean;
  /** Whether k is still to be chosen, so that `k` is only its upper limit. */
  readonly choosesK?: boolean;
}

export interface MemoryPlan {
  readonly threads: number;
  /** Whether the refined shards and their state stay in the workspace. */
  readonly resident: boolean;
}

function estimate(problem: Problem, threads: number, resident: boolean) {
  const { k, terms, documents, entries, fraction, estimatorAlone, choosesK } = problem;
  const width = widthFor(k);
  const table = 4 * terms * width;
  const perEntry = (bytes: number): number => bytes / Math.max(entries, 1);
  const shard = Math.min(entries, SHARD_ENTRIES, SHARD_DOCUMENTS / perEntry(documents || 1));
  const held = resident ? Math.max(fraction * entries, shard) : shard;
  // An entry as its tile holds it; a document's start and topic counts.
  const state = 4 * FLOATS_AN_ENTRY + perEntry(documents * (4 * width + 4));
  // The shard that is being sorted makes way for the threads' sums.
  const sums = Math.max(8 * shard, threads * (table + 8 * TILE_FLOATS));
  const refining = 4 * table + sums + held * state;

  const momentTerms = estimatorAlone ? terms : Math.min(terms, mostStartTerms(k));
  const tensor = k <= LARGEST_DENSE_K ? 8 * k ** 3 : 64 * k ** 2;
  const moments =
    momentTerms * (16 * k + 900) +
    2 * tensor +
    8 * (estimatorAlone ? held : Math.min(held, MOST_START_ENTRIES)) +
    shard * perEntry(documents * 8 * (k + 16));

  // Topics in float64: the start, the refined ones and any anchor; then those of the passes.
  const results = (fraction < 1 ? 10 : 6) * table;
  // Before those, the heap holds the whitening and the tensor, or copies of the shard being cut.
  const starting = Math.max(2 * table + 20 * momentTerms * k + 2 * tensor, 32 * shard);
  const choosing = choosesK ? CHOICE_BYTES * Math.min(fraction * entries, MOST_CHOICE_ENTRIES) : 0;
  const heap = Math.max(results, starting, choosing);
  const base = BASE_BYTES + (threads - 1) * THREAD_BYTES + terms * TERM_BYTES;
  const workspace = Math.max(refining, moments);
  return { workspace, bytes: base + workspace + heap };
}

function describeSize(k: number, terms: number): string {
  return `${k} topics over ${terms.toLocaleString('en-US')} terms`;
}

function refuse(problem: Problem, cap: number): never {
  const { workspace, bytes } = estimate(problem, 1, false);
  const size = describeSize(problem.k, problem.terms);
  const [subject, fewer] = problem.choosesK
    ? [`Choosing among up to ${size} needs`, 'give the number of topics, or keep fewer terms.']
    : [`${size} need`, 'ask for fewer topics, or keep fewer terms.'];
  throw new SpectralLdaError(
    'OUT_OF_MEMORY',
    workspace > WORKSPACE_BYTES
      ? `${subject} ${formatBytes(workspace)} of WebAssembly memory, which ends at 4 GB. On any machine, ${fewer}`
      : `${subject} ${formatBytes(capLeaving(bytes))} of memory even with the documents on disk, and the limit is ${formatBytes(cap)}. Raise it (--max-memory, or maxMemory), ${fewer}`,
  );
}

/** The quickest way to fit within the cap. No choice here changes the result. */
export function planMemory(
  problem: Problem,
  options: MemoryOptions & { readonly threads?: number },
): MemoryPlan {
  const cap = memoryCap(options);
  // Reading shards back costs far less than a thread gains, so threads are given up last.
  for (let threads = options.threads ?? defaultThreads(); threads >= 1; threads--) {
    for (const resident of [true, false]) {
      const { workspace, bytes } = estimate(problem, threads, resident);
      const wanted = resident ? RESIDENT_ROOM * bytes : bytes;
      if (workspace <= WORKSPACE_BYTES && wanted <= cap - storeBudget(cap))
        return { threads, resident };
    }
  }
  return refuse(problem, cap);
}

/** Refuses to apply a model that cannot be held under the cap. Any cap that fitted it is enough. */
export function checkRoomToApply(k: number, terms: number, options: MemoryOptions): void {
  // The model and its file in float64, and the workspace's copy in float32.
  const bytes = BASE_BYTES + 20 * terms * widthFor(k);
  // Asking the system for its memory would take longer than a short document does.
  if (options.maxMemory === undefined && bytes <= LEAST_MEMORY) return;
  const cap = memoryCap(options);
  if (bytes <= cap) return;
  throw new SpectralLdaError(
    'OUT_OF_MEMORY',
    `Applying a model of ${describeSize(k, terms)} needs ${formatBytes(bytes)} of memory, and the limit is ${formatBytes(cap)}. Raise it (--max-memory, or maxMemory).`,
  );
}
