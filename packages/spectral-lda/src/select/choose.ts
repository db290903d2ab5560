import type { Steps } from '@spectral-lda/core';
import type { Selection } from '../model/model.ts';
import type { Learned, LearnOptions } from '../pipeline/learn.ts';
import type { Training } from '../pipeline/training.ts';
import { type Decision, decideBySpectrum, decideByTrials } from './decide.ts';
import { readSpectrum, type SpectrumReading } from './spectrum.ts';
import { isRankDeficient, runTrials, type Trials } from './trials.ts';

/** Most corpora end within the first, which is far cheaper. */
const SPECTRUM_SIZES = [32, 128];
/** Past the last, a model is no longer read topic by topic. */
const LADDER = [2, 3, 4, 6, 8, 12, 16, 24, 32, 48];
const RUNGS_TRIED = 5;
const QUICK_TRIALS = { mostEntries: 2 ** 19, rounds: 6 };

type ChoiceOptions = Pick<LearnOptions, 'alpha0' | 'seed'>;

export interface Choice extends Decision, Partial<Trials> {
  readonly spectrum: SpectrumReading;
}

/** Takes k from the spectrum where that breaks off, and otherwise from trials. */
export function* chooseK(training: Training, { alpha0, seed }: ChoiceOptions): Steps<Choice> {
  const { documents } = training.sample;
  const spectrum = yield* readSpectrum(training, SPECTRUM_SIZES, seed);
  const decision = decideBySpectrum(spectrum, documents);
  if (decision) return { ...decision, spectrum };
  // A topic should rest on at least as many documents as there are topics.
  const most = Math.max(2, Math.min(spectrum.above, Math.sqrt(documents)));
  const ks = LADDER.filter((k) => k <= most).slice(-RUNGS_TRIED);
  const trials = yield* runTrials(training, ks, { ...QUICK_TRIALS, alpha0, seed });
  return { ...decideByTrials(spectrum, trials), ...trials, spectrum };
}

/** Runs `learn` at the chosen k, leaving at least one topic free beside `seeded` ones. */
export function* chooseAndLearn(
  training: Training,
  options: ChoiceOptions & { readonly seeded: number },
  learn: (k: number) => Steps<Learned>,
): Steps<Learned & { selection: Selection }> {
  const choice = yield* chooseK(training, options);
  let { k, reason } = choice;
  if (k <= options.seeded) {
    reason = `The documents alone suggest ${k}, which would leave no topic free beside the seeded ones.`;
    k = options.seeded + 1;
  }
  for (; ; k--) {
    try {
      return {
        ...(yield* learn(k)),
        selection: { automatic: true, reason, scores: choice.scores },
      };
    } catch (error) {
      if (k <= Math.max(1, options.seeded) || !isRankDeficient(error)) throw error;
      reason = 'The documents are too few or too alike to support more.';
    }
  }
}
