import { compareCodePoints } from '../words/strings.ts';

/** A possible term, with its frequencies in the documents that are trained on. */
export interface Candidate {
  readonly key: string;
  form: string;
  documents: number;
  tokens: number;
}

/** Candidates as columns, since most words are rare and never need an object. */
export interface Candidates {
  readonly keys: readonly string[];
  readonly forms: readonly string[];
  readonly documents: Uint32Array;
  readonly tokens: Float64Array;
}

export function candidateAt({ keys, forms, documents, tokens }: Candidates, i: number): Candidate {
  // Rounding lets the engine store an integer, and not box a float for each word.
  return { key: keys[i], form: forms[i], documents: documents[i], tokens: Math.floor(tokens[i]) };
}

export function columnsOf(candidates: readonly Candidate[]): Candidates {
  return {
    keys: candidates.map(({ key }) => key),
    forms: candidates.map(({ form }) => form),
    documents: new Uint32Array(candidates.map(({ documents }) => documents)),
    tokens: new Float64Array(candidates.map(({ tokens }) => tokens)),
  };
}

export const byFrequency = (a: Candidate, b: Candidate): number =>
  b.tokens - a.tokens || compareCodePoints(a.form, b.form);

/** Sums the candidates that share a key, under their commonest form. */
export function mergeForms(candidates: readonly Candidate[]): Candidate[] {
  const tokensOf = new Map<string, number>();
  const merged = new Map<string, Candidate>();
  for (const { form, tokens } of candidates) tokensOf.set(form, (tokensOf.get(form) ?? 0) + tokens);
  const lead = (a: string, b: string): number =>
    (tokensOf.get(a) as number) - (tokensOf.get(b) as number) || compareCodePoints(b, a);
  for (const part of candidates) {
    const sum = merged.get(part.key);
    if (sum) {
      sum.documents += part.documents;
      sum.tokens += part.tokens;
      if (lead(part.form, sum.form) > 0) sum.form = part.form;
    } else merged.set(part.key, { ...part });
  }
  return [...merged.values()];
}
