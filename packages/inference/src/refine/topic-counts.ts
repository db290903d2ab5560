import { sum, type Topics } from '@spectral-lda/core';
import {
  allocateMatrix,
  type Corpus,
  convertInto,
  copyRowsInto,
  multiplyInto,
  rowsOf,
} from '@spectral-lda/kernels';
import { refuseProbability } from '../check-topics.ts';
import { widthFor } from '../layout.ts';
import { type Mixing, UNMIXED } from './mixing.ts';
import { estimateEta, steadyEta } from './priors.ts';
import type { TopicArrays } from './sweep.ts';

const FIRST_ETA = 0.03;
/** Counts are turned into topics this many terms at a time, which the cache holds. */
const BAND_TERMS = 1024;

function smoothInto(counts: Float64Array, eta: number, total: number): void {
  const unit = 1 / total;
  for (let v = 0; v < counts.length; v++) counts[v] = (counts[v] + eta) * unit;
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
  readonly #corpus: Corpus;
  readonly #average: Float32Array;
  readonly #anchor?: Float32Array;

  /** `anchor` holds k × terms pseudo-counts that join every round's counts. */
  constructor(corpus: Corpus, k: number, anchor?: Float64Array) {
    const { workspace, terms } = corpus;
    const width = widthFor(k);
    const table = (): Float32Array => workspace.allocate(Float32Array, terms * width);
    const row = (): Float32Array => workspace.allocate(Float32Array, width);
    this.#corpus = corpus;
    this.arrays = { k, termTopic: table(), topicTotals: row(), alpha: row() };
    this.fresh = table();
    this.#average = table();
    if (anchor) this.#anchor = this.#loadInto(table(), anchor);
  }

  #loadInto(table: Float32Array, byTopic: Float64Array): Float32Array {
    const { workspace, terms } = this.#corpus;
    const { k, alpha } = this.arrays;
    workspace.scope(() => {
      const source = { rows: k, columns: terms, data: workspace.copy(Float32Array, byTopic) };
      const out = { rows: terms, columns: k, stride: alpha.length, data: table };
      convertInto(workspace, out, source, { transpose: true });
    });
    return table;
  }

  /**
   * Shares each term's count among the topics as `start` would, in a document of average shares.
   * The share `doubt` of each topic is taken to be the corpus's own frequencies instead.
   */
  begin(start: Topics, doubt: number): void {
    const { workspace, terms, tokens, termTotals } = this.#corpus;
    const { alpha } = this.arrays;
    alpha.set(start.alpha);
    this.eta = FIRST_ETA;
    this.#loadInto(this.fresh, start.topicWord);
    workspace.scope(() => {
      const alpha0 = sum(alpha);
      const shares = workspace.copy(
        Float32Array,
        alpha.map((share) => share / alpha0),
      );
      const totals = workspace.copy(Float32Array, termTotals);
      const args = [this.fresh, alpha.byteLength, shares, totals, doubt / (1 - doubt) / tokens];
      workspace.run('seedTerms', terms, 4 * this.fresh.length, ...args);
      for (let v = 0; v < terms; v++)
        if (!(totals[v] > 0 && totals[v] < Infinity)) refuseProbability(v);
    });
    this.update({ pace: 0, weight: 1, learnEta: false });
  }

  /** Takes over the fresh counts. Returns how many tokens changed topic in their running average. */
  update(
    { pace, momentum = 0, weight, learnEta }: Step,
    { sharpness, mixing, etaMixing }: Mixing = UNMIXED,
  ): number {
    const { workspace, terms } = this.#corpus;
    const { k, termTopic, topicTotals } = this.arrays;
    const { fresh, eta: oldEta } = this;
    const table = { rows: terms, columns: topicTotals.length };
    const row = topicTotals.byteLength;
    if (this.#anchor) {
      copyRowsInto(
        workspace,
        { ...table, data: fresh },
        { ...table, data: this.#anchor },
        { add: true },
      );
    }
    return workspace.scope(() => {
      const byTerm = workspace.reserve(Float32Array, terms);
      if (learnEta) {
        workspace.run(
          'countTables',
          terms,
          8 * fresh.length,
          byTerm,
          fresh,
          row,
          oldEta,
          sharpness,
          etaMixing,
        );
        const found = estimateEta(sum(byTerm), topicTotals.subarray(0, k), terms, oldEta);
        this.eta = steadyEta(found, etaMixing);
      }
      workspace.run(
        'updateTerms',
        terms,
        16 * fresh.length,
        termTopic,
        fresh,
        this.#average,
        byTerm,
        row,
        oldEta,
        this.eta,
        sharpness,
        mixing,
        pace,
        momentum,
        weight,
      );
      const moved = sum(byTerm) / 2;
      this.#sumColumnsInto(topicTotals, termTopic);
      return moved;
    });
  }

  #sumColumnsInto(totals: Float32Array, table: Float32Array): void {
    const { workspace, terms } = this.#corpus;
    const columns = totals.length;
    const ones = { rows: 1, columns: terms, data: workspace.reserve(Float32Array, terms).fill(1) };
    multiplyInto(workspace, { rows: 1, columns, data: totals }, ones, {
      rows: terms,
      columns,
      data: table,
    });
  }

  /** The posterior mean under the averaged counts. */
  toTopics(): Topics {
    const { workspace, terms } = this.#corpus;
    const { k, alpha } = this.arrays;
    const { eta } = this;
    const average = { rows: terms, columns: k, stride: alpha.length, data: this.#average };
    const topicWord = new Float64Array(k * terms);
    const totals = new Float64Array(k).fill(terms * eta);
    for (let top = 0; top < terms; top += BAND_TERMS) {
      workspace.scope(() => {
        const band = rowsOf(average, top, Math.min(terms, top + BAND_TERMS));
        const turned = allocateMatrix(workspace, Float64Array, k, band.rows);
        convertInto(workspace, turned, band, { transpose: true });
        for (let i = 0; i < k; i++) {
          const counts = turned.data.subarray(i * band.rows, (i + 1) * band.rows);
          topicWord.set(counts, i * terms + top);
          totals[i] += sum(counts);
        }
      });
    }
    for (let i = 0; i < k; i++)
      smoothInto(topicWord.subarray(i * terms, (i + 1) * terms), eta, totals[i]);
    return { topicWord, alpha: Float64Array.from(alpha.subarray(0, k)) };
  }
}
