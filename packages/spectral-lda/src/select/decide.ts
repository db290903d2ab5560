import type { KScores, Selection } from '../model/model.ts';
import type { SpectrumReading } from './spectrum.ts';
import type { Trials } from './trials.ts';

/** A model must have this share of the best merit; past it, more topics are mostly more to read. */
const ENOUGH = 0.9;

export type Decision = Pick<Selection, 'reason'> & { readonly k: number };

function topics(count: number): string {
  return `${count} topic${count === 1 ? '' : 's'}`;
}

/** The answer that the spectrum gives by itself, if it gives one. */
export function decideBySpectrum(
  { rank, above }: SpectrumReading,
  documents: number,
): Decision | undefined {
  if (above < 2) {
    return {
      k: 2,
      reason:
        'No pattern of words that occur together is stronger than chance, so the model is as small as can be. Read its topics as a rough sorting; more or longer documents would help.',
    };
  }
  // A few long documents each make a pattern of their own, and those are not topics.
  if (rank === undefined || (rank > 2 && 2 * rank > documents)) return undefined;
  return {
    k: rank,
    reason: `The words form ${rank} patterns that stand clear of chance, and after those the patterns are no stronger than in shuffled text.`,
  };
}

/** Each gain over the baseline as a share of the largest. All 1 if nothing gains. */
function sharesOfBest(gains: readonly number[]): number[] {
  const best = Math.max(...gains);
  return gains.map((gain) => (best > 0 ? gain / best : 1));
}

/** The fewest topics that come near the best in predicting held-out words and in coherence. */
export function decideByTrials(
  { above, eigenvalues }: SpectrumReading,
  { baseline, scores }: Trials,
): Decision {
  if (scores.length === 0) return { k: 1, reason: 'The documents support no more than one topic.' };
  const logPerplexity = ({ perplexity = 1 }: KScores): number => Math.log(perplexity);
  const prediction = sharesOfBest(scores.map((s) => logPerplexity(baseline) - logPerplexity(s)));
  const coherence = sharesOfBest(scores.map((s) => s.npmi - baseline.npmi));
  const merits = scores.map((_, i) => prediction[i] + coherence[i]);
  const best = Math.max(...merits);
  const { k } = scores[merits.findIndex((merit) => merit >= best - (1 - ENOUGH) * Math.abs(best))];

  const patterns = above === eigenvalues.length ? `At least ${above}` : above;
  const fading = `${patterns} patterns of words are stronger than chance, and no break among them marks one right number.`;
  if (scores.length === 1)
    return { k, reason: `${fading} There is too little text to compare more than ${topics(k)}.` };
  const most = scores[scores.length - 1].k;
  const measures =
    baseline.perplexity === undefined
      ? 'coherence'
      : 'coherence and in predicting words it has not seen';
  const beyond =
    k === most ? 'More may be worth a look.' : 'More would add detail, and more to read.';
  return {
    k,
    reason: `${fading} Of trials with ${scores[0].k} to ${topics(most)}, the one with ${k} is the smallest to come near the best in ${measures}. ${beyond}`,
  };
}
