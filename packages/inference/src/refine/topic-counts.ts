import { sum, type Topics } from '@spectral-lda/core';
import { type Corpus, copyRowsInto, multiplyInto, type Workspace } from '@spectral-lda/kernels';
import { refuseProbability } from '../check-topics.ts';
import { type TopicArrays, widthFor } from '../sweeps.ts';
import { estimateEta } from './priors.ts';

const FIRST_ETA = 0.03;

export interface Seeding {
  /** How much of each term's count is shared out evenly, whatever the start says. */
  readonly doubt: number;
  /** k × terms pseudo-counts that join every round's counts. */
  readonly anchor?: Float64Array;
}

export interface Step {
  /** How far to carry the counts on from where they were, from 0 to below 1. */
  readonly pace: number;
  /** The same, away from their running average. Default 0. */
  readonly momentum?: number;
  /** The fraction by which the average moves. */
  readonly weight: number;
  readonly learnEta: boolean;
}

/** The topics while they are refined: expected counts of each term in each topic, and the priors. */
export class TopicCounts {
  readonly arrays: TopicArrays;
  /** Sweeps add the next round's counts here. */
  readonly fresh: Float32Array;
  eta = FIRST_ETA;
  readonly #workspace: Workspace;
  readonly #terms: number;
  readonly #average: Float32Array;
  readonly #anchor?: Float32Array;

  /** Shares each term's count among the topics as `start` would, in a document of average shares. */
  constructor(
    { workspace, terms, tokens, termTotals }: Corpus,
    start: Topics,
    { doubt, anchor }: Seeding,
  ) {
    const k = start.alpha.length;
    const width = widthFor(k);
    const table = (): Float32Array => workspace.allocate(Float32Array, terms * width);
    const row = (): Float32Array => workspace.allocate(Float32Array, width);
    this.#workspace = workspace;
    this.#terms = terms;
    this.arrays = { k, termTopic: table(), topicTotals: row(), alpha: row() };
    this.arrays.alpha.set(start.alpha);
    this.fresh = table();
    this.#average = table();
    this.#anchor = anchor && table();

    const { fresh } = this;
    const alpha0 = sum(start.alpha);
    const weights = start.alpha.map((share) => ((1 - doubt) * share) / alpha0);
    const even = start.alpha.map((share) => (doubt * share) / alpha0 / tokens);
    const joint = new Float64Array(k);
    for (let v = 0; v < terms; v++) {
      let total = Number.MIN_VALUE;
      for (let i = 0; i < k; i++) {
        joint[i] = weights[i] * start.topicWord[i * terms + v] + even[i] * termTotals[v];
        total += joint[i];
      }
      if (!(total > 0 && total < Infinity)) refuseProbability(v);
      const factor = termTotals[v] / total;
      for (let i = 0; i < k; i++) fresh[v * width + i] = joint[i] * factor;
      for (let i = 0; anchor && this.#anchor && i < k; i++)
        this.#anchor[v * width + i] = anchor[i * terms + v];
    }
    this.update({ pace: 0, weight: 1, learnEta: false });
  }

  /** Takes over the fresh counts. Returns how many tokens changed topic in their running average. */
  update({ pace, momentum = 0, weight, learnEta }: Step): number {
    const workspace = this.#workspace;
    const { k, termTopic, topicTotals } = this.arrays;
    const table = { rows: this.#terms, columns: topicTotals.length };
    if (this.#anchor) {
      copyRowsInto(
        workspace,
        { ...table, data: this.fresh },
        { ...table, data: this.#anchor },
        { add: true },
      );
    }
    const oldEta = this.eta;
    if (learnEta) this.eta = estimateEta(this.fresh, topicTotals, k, oldEta);
    return workspace.scope(() => {
      const byTerm = workspace.allocate(Float32Array, table.rows);
      workspace.run(
        'updateTerms',
        table.rows,
        8 * termTopic.length,
        termTopic,
        this.fresh,
        this.#average,
        byTerm,
        topicTotals.byteLength,
        oldEta,
        this.eta,
        pace,
        momentum,
        weight,
      );
      const moved = sum(byTerm) / 2;
      const ones = { rows: 1, columns: table.rows, data: byTerm.fill(1) };
      multiplyInto(workspace, { ...table, rows: 1, data: topicTotals }, ones, {
        ...table,
        data: termTopic,
      });
      return moved;
    });
  }

  /** The posterior mean under the averaged counts. */
  toTopics(): Topics {
    const { k, alpha } = this.arrays;
    const [terms, width, average, eta] = [this.#terms, alpha.length, this.#average, this.eta];
    const totals = new Float64Array(k).fill(terms * eta);
    for (let v = 0; v < terms; v++) {
      for (let i = 0; i < k; i++) totals[i] += average[v * width + i];
    }
    const factors = totals.map((total) => 1 / total);
    const topicWord = new Float64Array(k * terms);
    for (let v = 0; v < terms; v++) {
      for (let i = 0; i < k; i++)
        topicWord[i * terms + v] = (average[v * width + i] + eta) * factors[i];
    }
    return { topicWord, alpha: Float64Array.from(alpha.subarray(0, k)) };
  }
}
