import {
  checkInteger,
  DEFAULT_SEED,
  runStepsAsync,
  SpectralLdaError,
  type Steps,
} from '@spectral-lda/core';
import { DEFAULT_ROUNDS } from '@spectral-lda/inference';
import type { Documents } from '../documents.ts';
import { checkFitOptions, type FitOptions, MOST_CHOSEN } from '../fit.ts';
import { type Training, withTraining } from '../pipeline/training.ts';
import { type Prepared, prepare } from '../prepare.ts';
import { usePrepared } from '../use-prepared.ts';
import { chooseK } from './choose.ts';
import type { Decision } from './decide.ts';
import { readSpectrum, type SpectrumReading } from './spectrum.ts';
import { runTrials, type Trials } from './trials.ts';

const AROUND = [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2];
const MOST_ENTRIES = 2 ** 21;
const MOST_COMPARED = 500;

export interface CompareOptions extends Omit<FitOptions, 'k' | 'seeds'> {
  /** The numbers of topics to try. Default: from a quarter of the automatic choice to twice it. */
  readonly ks?: readonly number[];
}

/** `k` and `reason` are the choice that `fit` makes, whichever numbers were compared. */
export interface Comparison extends Decision, Trials, Omit<SpectrumReading, 'rank'> {}

function* compare(training: Training, options: CompareOptions): Steps<Comparison> {
  const { refine: rounds = DEFAULT_ROUNDS, alpha0, seed = DEFAULT_SEED } = options;
  const { k, reason, spectrum } = yield* chooseK(training, { alpha0, seed });
  const wanted = options.ks ?? AROUND.map((factor) => Math.max(2, Math.round(factor * k)));
  const ks = [...new Set(wanted)].sort((a, b) => a - b);
  const size = ks[ks.length - 1];
  const { eigenvalues, floor, above } =
    size > spectrum.eigenvalues.length ? yield* readSpectrum(training, [size], seed) : spectrum;
  const trials = yield* runTrials(training, ks, {
    mostEntries: MOST_ENTRIES,
    rounds,
    alpha0,
    seed,
  });
  return { k, reason, eigenvalues, floor, above, ...trials };
}

function checkKs(ks: readonly number[]): void {
  if (!Array.isArray(ks) || ks.length === 0)
    throw new SpectralLdaError('INVALID_OPTION', 'ks is not a list. Give one or more numbers.');
  for (const k of ks) checkInteger('A number of topics to compare', k, 1, MOST_COMPARED);
}

/** Scores several numbers of topics, and holds the spectrum against its noise floor. */
export async function compareK(
  documents: Documents | Prepared,
  options: CompareOptions = {},
): Promise<Comparison> {
  checkFitOptions(options);
  checkInteger('refine', options.refine ?? DEFAULT_ROUNDS, 1);
  if (options.ks !== undefined) checkKs(options.ks);
  const most = Math.max(MOST_CHOSEN, ...(options.ks ?? []));
  return usePrepared(
    documents,
    (given) => prepare(given, options),
    ({ training: shards }) =>
      runStepsAsync(
        withTraining(shards, most, { ...options, choosesK: true }, (training) =>
          compare(training, options),
        ),
        options,
      ),
  );
}
