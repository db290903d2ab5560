import { SpectralLdaError } from './errors.ts';

/** Unlike `every`, `findIndex` also refuses a list with holes. */
export function isStringList(value: unknown): value is string[] {
  return Array.isArray(value) && value.findIndex((item) => typeof item !== 'string') < 0;
}

/** Refuses all but an iterable object, or one with any of `otherKeys`, which `others` describes. */
export function checkDocumentList(
  documents: unknown,
  otherKeys: readonly PropertyKey[] = [],
  others = '',
): void {
  const object = Object(documents);
  if (object === documents && [Symbol.iterator, ...otherKeys].some((key) => key in object)) return;
  throw new SpectralLdaError(
    'INVALID_DOCUMENT',
    `The documents are not a list. Give an array of texts (such as [text] for a single one)${others}.`,
  );
}
