import type { Prevalence } from '@spectral-lda/metrics';

/** Everything that the page shows, as plain JSON. Its size does not grow with the corpus. */
export interface ReportData {
  readonly title: string;
  /** Documents with at least one known word. */
  readonly documents: number;
  readonly emptyDocuments: number;
  readonly hasText: boolean;
  readonly lexicon: Lexicon;
  readonly topics: readonly ReportTopic[];
  readonly charts: readonly Chart[];
  readonly diagnostics: ReportDiagnostics;
}

/** The terms that can be shown or searched for. */
export interface Lexicon {
  readonly terms: readonly string[];
  /** Each term's share of all words. */
  readonly overall: readonly number[];
  /** For each term, USES_A_TERM pairs of a topic and its percentage of the term's uses. */
  readonly uses: readonly number[];
}

export const USES_A_TERM = 4;
export const SHOWN_TERMS = 20;
export const SLIDER_STEPS = 10;
export const DEFAULT_LAMBDA = 0.6;

export interface ReportTopic {
  readonly name?: string;
  /** α/α₀: the share of a document that the model expects, by which topics are numbered. */
  readonly share: number;
  /** Its share of all words, in which long documents count for more. */
  readonly wordShare: number;
  /** Documents in which no other topic is larger. */
  readonly leads: number;
  readonly npmi: number;
  /** Positions in the lexicon, and the topic's probability of each. */
  readonly terms: readonly number[];
  readonly probabilities: readonly number[];
  readonly circle: Circle;
  /** The most similar topics, nearest first. */
  readonly neighbours: readonly { readonly topic: number; readonly similarity: number }[];
  readonly excerpts: readonly Excerpt[];
}

export interface Circle {
  x: number;
  y: number;
  readonly radius: number;
}

export interface Excerpt {
  readonly id: string;
  readonly share: number;
  /** The passage in pieces; those at odd positions are the topic's words. */
  readonly pieces: readonly string[];
}

export interface Chart extends Omit<Prevalence, 'bins' | 'empty' | 'unreadableExamples'> {
  readonly bins: readonly ChartBin[];
}

export interface ChartBin {
  readonly label: string;
  readonly documents: number;
  /** Times: the middle of the period, in milliseconds. */
  readonly time?: number;
  /** One entry a topic. */
  readonly mean: readonly number[];
  readonly low: readonly number[];
  readonly high: readonly number[];
}

/** Facts about the fit. The page explains those that are given. */
export interface ReportDiagnostics {
  /** Rows of the input. */
  readonly documents?: number;
  /** Rows by status, such as `{ ok: 340, empty: 12 }`. */
  readonly statuses?: Readonly<Record<string, number>>;
  readonly terms?: number;
  readonly tokens?: number;
  /** A language code, such as `de`. */
  readonly language?: string;
  readonly selection?: {
    /** False if the user gave k. */
    readonly automatic: boolean;
    /** Shown as it is. */
    readonly reason?: string;
    readonly scores?: readonly KScores[];
  };
  /** How each stage ended, by its name. */
  readonly stages?: Readonly<
    Record<string, { readonly converged: boolean; readonly iterations?: number }>
  >;
  /** The share of probability that came out negative and was set to zero. */
  readonly clippedMass?: number;
  readonly alpha0?: number;
  readonly heldOut?: { readonly perplexity: number; readonly baseline: number };
  /** For each topic, the share of its top terms that survive resampling. */
  readonly stability?: readonly number[];
  readonly seed?: number;
  /** Shown as they are, before all else. */
  readonly warnings?: readonly string[];
}

export interface KScores {
  readonly k: number;
  readonly perplexity?: number;
  readonly npmi?: number;
}
