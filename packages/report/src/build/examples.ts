import type { TopDocument } from '@spectral-lda/metrics';
import type { Excerpt } from '../data.ts';
import { fourPlaces } from './compact.ts';
import { listPieces, passagePieces, type Span, type TermCount } from './excerpt.ts';

/** What is kept of a document that may be shown. */
export interface Example {
  readonly id: string;
  readonly content: string | readonly TermCount[];
}

const EXCERPTS_A_TOPIC = 8;
/** Twice as many are kept as shown, because copies of one text are shown once. */
export const CANDIDATES_A_TOPIC = 2 * EXCERPTS_A_TOPIC;

/** The passage is chosen from this much of a document's opening. */
export function searchedLength(k: number): number {
  return Math.max(2000, Math.min(20_000, Math.floor(300_000 / k)));
}

/** Makes one topic's excerpts at a time, finding the words of each document once. */
export function createExcerpter(
  vocabulary: readonly string[],
  spans: (text: string) => readonly Span[],
): (documents: readonly TopDocument<Example>[], isMarked: (term: number) => boolean) => Excerpt[] {
  const found = new Map<Example, readonly Span[]>();
  function piecesOf(example: Example, isMarked: (term: number) => boolean): string[] {
    const { content } = example;
    if (typeof content !== 'string') return listPieces(content, vocabulary, isMarked);
    const words = found.get(example) ?? spans(content);
    found.set(example, words);
    return passagePieces(
      content,
      words.filter(({ term }) => isMarked(term)),
    );
  }
  return (documents, isMarked) =>
    documents
      .filter(({ item }, j) => documents.findIndex((d) => d.item.content === item.content) === j)
      .slice(0, EXCERPTS_A_TOPIC)
      .map(({ item, share }) => ({
        id: item.id,
        share: fourPlaces(share),
        pieces: piecesOf(item, isMarked),
      }));
}
