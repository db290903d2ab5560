import type { Region } from '../kernels/arena.ts';
import type { Address } from '../kernels/kernels.ts';
import type { Sample } from '../language/detect.ts';
import type { Scanner, TokenRows } from '../words/scanner.ts';

const SAMPLED_DOCUMENTS = 400;
const SAMPLED_WORDS = 80;

function openingOf({ tokens, starts }: TokenRows, d: number, words: readonly string[]): string[] {
  const opening: string[] = [];
  const end = Math.min(starts[d + 1], starts[d] + SAMPLED_WORDS);
  for (let at = starts[d]; at < end; at++) opening.push(words[tokens[at] >> 1]);
  return opening;
}

/** Keeps the texts with the lowest fingerprints: a fair sample, whatever the order of the input. */
export class Sampler {
  /** In rising order of rank. */
  private kept: { rank: number; words: string[] }[] = [];

  get sample(): Sample {
    return this.kept.map(({ words }) => words);
  }

  /** Considers the documents that a scanner holds, which have these fingerprints. */
  offer(scanner: Scanner, prints: Address, lowest: Region): void {
    const bar = this.kept[SAMPLED_DOCUMENTS - 1]?.rank ?? Infinity;
    const room = lowest.reserve(16 * (SAMPLED_DOCUMENTS + 1));
    const size = scanner.arena.kernels.lowestPrints(room, SAMPLED_DOCUMENTS, prints, bar);
    const pairs = lowest.view(Float64Array, 2 * size);
    const rows = scanner.viewRows();
    const known = scanner.readWords();
    const ranks = new Set(this.kept.map(({ rank }) => rank));
    for (let i = 0; i < size; i++) {
      const rank = pairs[2 * i];
      if (!ranks.has(rank))
        this.kept.push({ rank, words: openingOf(rows, pairs[2 * i + 1], known) });
    }
    this.kept = this.kept.sort((a, b) => a.rank - b.rank).slice(0, SAMPLED_DOCUMENTS);
  }
}
