import type { KeyOf } from '../language/stemmers.ts';
import type { TokenRows } from '../words/scanner.ts';
import { normalizeWord } from '../words/tokenize.ts';
import type { TextSettings } from './text-model.ts';

export const UNKNOWN = -1;
const STOP_WORD = -2;

/** A text model, indexed for look-up. */
export interface TermIndex {
  readonly terms: number;
  readonly keyOf: KeyOf;
  readonly stopWords: ReadonlySet<string>;
  /** Term ids by key. */
  readonly ids: ReadonlyMap<string, number>;
  /** Term ids by the key of a phrase's first word, then of its second. */
  readonly phrases: ReadonlyMap<string, ReadonlyMap<string, number>>;
}

export function indexTerms(
  vocabulary: readonly string[],
  settings: Pick<TextSettings, 'stopWords' | 'phrases'>,
  keyOf: KeyOf,
): TermIndex {
  const ids = new Map<string, number>();
  for (let id = vocabulary.length - 1; id >= 0; id--) ids.set(keyOf(vocabulary[id]), id);
  const phrases = new Map<string, Map<string, number>>();
  for (const key of settings.phrases.map(keyOf)) {
    const [first, second] = key.split(' ');
    const id = ids.get(key);
    if (id !== undefined) phrases.set(first, (phrases.get(first) ?? new Map()).set(second, id));
  }
  return { terms: vocabulary.length, keyOf, stopWords: new Set(settings.stopWords), ids, phrases };
}

/** Lets the lower-case words of a text find terms that were given as tokens, such as "NASA". */
export function indexForTexts(
  index: TermIndex,
  vocabulary: readonly string[],
  { source }: TextSettings,
): TermIndex {
  if (source === 'text') return index;
  const ids = new Map(index.ids);
  vocabulary.forEach((term, id) => {
    const key = index.keyOf(normalizeWord(term));
    if (!ids.has(key)) ids.set(key, id);
  });
  return { ...index, ids };
}

/** What the words of one scanner mean under a model. Each distinct word is stemmed once. */
export class TermMap {
  /** By word id: a term id, UNKNOWN or STOP_WORD. */
  termOf = new Int32Array(0);
  size = 0;
  private readonly keys: string[] = [];
  private readonly endings: (ReadonlyMap<string, number> | undefined)[] = [];
  private readonly index: TermIndex;

  constructor(index: TermIndex) {
    this.index = index;
  }

  /** Takes in the words that a scanner has met since the last call. */
  update(words: readonly string[]): this {
    const { stopWords, keyOf, ids, phrases } = this.index;
    if (words.length > this.termOf.length) {
      const larger = new Int32Array(Math.max(words.length, 2 * this.size));
      larger.set(this.termOf);
      this.termOf = larger;
    }
    for (let id = this.size; id < words.length; id = ++this.size) {
      const isStopWord = stopWords.has(words[id]);
      const key = isStopWord ? '' : keyOf(words[id]);
      this.termOf[id] = isStopWord ? STOP_WORD : (ids.get(key) ?? UNKNOWN);
      if (phrases.size === 0) continue;
      this.keys.push(key);
      this.endings.push(phrases.get(key));
    }
    return this;
  }

  get hasPhrases(): boolean {
    return this.index.phrases.size > 0;
  }

  /** `phraseAt` for every token. */
  findPhrases({ tokens, starts }: TokenRows): Int32Array {
    const phrases = new Int32Array(tokens.length);
    for (let d = 1, at = 0; d < starts.length; d++) {
      for (; at < starts[d]; at++) phrases[at] = this.phraseAt(tokens, at, starts[d]);
    }
    return phrases;
  }

  /** The term that the tokens at `at` and after it form together, or UNKNOWN. */
  phraseAt(tokens: Int32Array, at: number, end: number): number {
    if (at + 1 === end || tokens[at + 1] & 1) return UNKNOWN;
    return this.endings[tokens[at] >> 1]?.get(this.keys[tokens[at + 1] >> 1]) ?? UNKNOWN;
  }
}
