import type { Prevalence } from '@spectral-lda/metrics';
import type { Chart } from '../data.ts';
import { fourPlaces, shorten } from './compact.ts';

/** More columns than this make a table that nobody reads. */
export const MAX_GROUPS = 30;

export function toChart({ bins, empty, unreadableExamples, ...rest }: Prevalence): Chart {
  return {
    ...rest,
    bins: bins.map(({ label, documents, from = 0, to = 0, mean, low, high }) => ({
      label: shorten(label),
      documents,
      ...(rest.kind === 'time' && { time: (from + to) / 2 }),
      mean: Array.from(mean, fourPlaces),
      low: Array.from(low, fourPlaces),
      high: Array.from(high, fourPlaces),
    })),
  };
}
