// One visit to a tile: each entry's topic shares γ, with its own token left out of the counts.
//
// With A = n_dk + α, B = n_vk + η and N = Σᵥ B, mean field (CVB0) solves γ = (A−γ)(B−γ)/(N·z).
// Dropping γ² gives γ = A·B/(N·z + A + B). The evidence z is carried from visit to visit, and
// corrected each time so that γ sums to 1: one number an entry where CVB0 keeps k.
//
// When sampling, one token of each entry has a drawn topic, which is taken out of A exactly, so
// γ = A·B/(N·z + A). The term's counts still get γ itself, which keeps the noise out of the topics.
import { BATCH_BYTES, fetchTerms, keepEvidence, SPARE, takeEntries, touch } from './batch';
import { drawTopics, putInDrawn, takeOutDrawn, untilRepeat } from './draws';
import { addToDocuments, addToTerms } from './scatter';
import { sumShares } from './shares';

/** The entries go by too slowly for the processor to fetch them ahead, so this much is touched at once. */
const AHEAD_BYTES: usize = 2048;

/**
 * Visits entries `first` up to `end` (in bytes). `mixtures` holds A/N for the tile's documents.
 * Their new counts are added to `fresh` and, given `termSums`, the terms' to that table.
 * With `drawing`, a token of each entry is given a topic.
 */
export function visit(
  first: usize,
  end: usize,
  terms: usize,
  places: usize,
  counts: usize,
  evidence: usize,
  drawn: usize,
  prints: usize,
  k: i32,
  row: usize,
  termTopic: usize,
  inverses: usize,
  alpha: usize,
  mixtures: usize,
  fresh: usize,
  batch: usize,
  stamps: usize,
  termSums: usize,
  scales: usize,
  seed: u32,
  drawing: bool,
  sampling: bool,
): void {
  for (let j = first, ahead = first, bytes: usize = 0; j < end; j += bytes) {
    if (j >= ahead) {
      const span = min(AHEAD_BYTES, end - j);
      const wide = touch(terms + j, span) | touch(counts + j, span) | touch(evidence + j, span);
      const narrow = touch(places + (j >> 1), span >> 1) | touch(drawn + (j >> 1), span >> 1);
      store<i32>(batch, wide | narrow, SPARE + 4);
      ahead = j + span;
    }
    bytes = min(BATCH_BYTES, end - j);
    if (sampling) bytes = untilRepeat(places + (j >> 1), bytes, stamps, <u32>j + 1);
    takeEntries(batch, bytes, terms + j, places + (j >> 1), counts + j, evidence + j);
    fetchTerms(batch, bytes, row, termTopic, termSums);
    if (sampling) {
      takeOutDrawn(batch, bytes, drawn + (j >> 1), row, mixtures, inverses, alpha);
      inline.always(sumShares(batch, bytes, row, mixtures, termTopic, inverses, true));
    } else inline.always(sumShares(batch, bytes, row, mixtures, termTopic, inverses, false));
    keepEvidence(batch, bytes, evidence + j);
    if (drawing) {
      drawTopics(batch, bytes, row, k, prints, seed);
      putInDrawn(batch, bytes, drawn + (j >> 1), row, sampling ? mixtures : 0, inverses, fresh);
    }
    if (termSums) addToTerms(batch, bytes, row, termSums, scales);
    addToDocuments(batch, bytes, row, fresh, drawing ? 1 : 0);
  }
}
