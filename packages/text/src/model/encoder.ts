import { checkDocumentList, concatenateCounts } from '@spectral-lda/core';
import { loadStemmer } from '../language/stemmers.ts';
import { Scanner, type TextDocument } from '../words/scanner.ts';
import { normalizeWord } from '../words/tokenize.ts';
import { decodeStatuses, type EncodedTexts, RowCounter, type RowStatus } from './rows.ts';
import { indexForTexts, indexTerms, type TermIndex, TermMap, UNKNOWN } from './terms.ts';
import { BARE_SETTINGS, type PartialTextModel, parseTextSettings } from './text-model.ts';

/** `text.slice(start, end)` is an occurrence of the term with this id. */
export interface TermSpan {
  readonly start: number;
  readonly end: number;
  readonly term: number;
}

export interface Encoder {
  /** Counts documents exactly as fitting did. No row has the status `repeated`. */
  encode(documents: Iterable<TextDocument>): EncodedTexts;
  /** Where a text's terms stand, in order. */
  spans(text: string): TermSpan[];
  /** The id of the term that a word or phrase counts as, in any case or inflection. */
  termId(word: string): number | undefined;
}

const TOKENS_AT_ONCE = 2 ** 18;
const MOST_REMEMBERED_WORDS = 2 ** 19;

/** The rows of every part, one part after another. */
export function concatenateRows(parts: readonly EncodedTexts[]): EncodedTexts {
  if (parts.length === 1) return parts[0];
  const counts = concatenateCounts(parts.map((part) => part.counts));
  const unknownWords = new Uint32Array(counts.documents);
  const status = new Array<RowStatus>(counts.documents);
  let filled = 0;
  for (const part of parts) {
    unknownWords.set(part.unknownWords, filled);
    for (let d = 0; d < part.status.length; d++) status[filled++] = part.status[d];
  }
  return { counts, status, unknownWords };
}

/** A scanner with the meanings of its words. */
class Reader {
  readonly scanner = new Scanner();
  readonly map: TermMap;
  private readonly counter: RowCounter;

  constructor(index: TermIndex) {
    this.map = new TermMap(index);
    this.counter = new RowCounter(this.scanner.arena, index.terms);
  }

  /** The counts of the documents that the scanner holds. */
  count(): EncodedTexts {
    const { scanner, map, counter } = this;
    const { tokens, starts } = scanner.viewRows();
    const rows = { tokens: tokens.slice(), starts: starts.slice() };
    const { counts, status, unknownWords } = counter.count(rows, map.update(scanner.readWords()));
    const { rowStart, termIds, values } = counts;
    return {
      counts: {
        ...counts,
        rowStart: rowStart.slice(),
        termIds: termIds.slice(),
        values: values.slice(),
      },
      status: decodeStatuses(status),
      unknownWords: unknownWords.slice(),
    };
  }
}

/** Gives a reader that holds no document, started afresh when it has met too many words. */
function keepReader(index: TermIndex): (keepSpans?: boolean) => Reader {
  let reader: Reader | undefined;
  return (keepSpans) => {
    if (!reader || reader.map.size > MOST_REMEMBERED_WORDS) reader = new Reader(index);
    reader.scanner.clear(keepSpans);
    return reader;
  };
}

/** Prepares a model for new documents. Asynchronous only because a stemmer loads on demand. */
export async function createEncoder(model: PartialTextModel): Promise<Encoder> {
  const settings = parseTextSettings(model.settings ?? BARE_SETTINGS);
  const index = indexTerms(model.vocabulary, settings, await loadStemmer(settings.stemmer));
  const textIndex = indexForTexts(index, model.vocabulary, settings);
  const [tokenReader, textReader] = [index, textIndex].map(keepReader);

  function encode(documents: Iterable<TextDocument>): EncodedTexts {
    checkDocumentList(documents);
    const parts: EncodedTexts[] = [];
    let current = textReader;
    let reader = current();
    for (const document of documents) {
      const wanted = typeof document === 'string' ? textReader : tokenReader;
      if (wanted !== current || reader.scanner.size > TOKENS_AT_ONCE) {
        if (reader.scanner.documents > 0) parts.push(reader.count());
        current = wanted;
        reader = current();
      }
      reader.scanner.scan(document);
    }
    parts.push(reader.count());
    return concatenateRows(parts);
  }

  function spans(text: string): TermSpan[] {
    const { scanner, map } = textReader(true);
    scanner.scan(text);
    map.update(scanner.readWords());
    const { tokens } = scanner.viewRows();
    const bounds = scanner.arena.list(Int32Array, 'spans');
    const found: TermSpan[] = [];
    for (let at = 0; at < scanner.size; at++) {
      const start = bounds[2 * at];
      const phrase = map.phraseAt(tokens, at, scanner.size);
      const term = phrase === UNKNOWN ? map.termOf[tokens[at] >> 1] : phrase;
      if (phrase !== UNKNOWN) at++;
      if (term >= 0) found.push({ start, end: bounds[2 * at + 1], term });
    }
    return found;
  }

  const termId = (word: string): number | undefined =>
    index.ids.get(index.keyOf(word)) ?? textIndex.ids.get(index.keyOf(normalizeWord(word)));

  return { encode, spans, termId };
}
