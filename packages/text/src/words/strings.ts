import { mixBits } from '@spectral-lda/core';

/** FNV-1a with a final mix; different seeds give unrelated hashes. */
export function hashString(text: string, seed: number): number {
  let hash = mixBits(seed + 1) | 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return mixBits(hash);
}

/** Orders by code point, as no locale and no engine can change. */
export function compareCodePoints(a: string, b: string): number {
  for (let i = 0; i < a.length && i < b.length; i++) {
    if (a.charCodeAt(i) === b.charCodeAt(i)) continue;
    return (a.codePointAt(i) as number) - (b.codePointAt(i) as number);
  }
  return a.length - b.length;
}

/** Engines keep a whole text alive for as long as a slice of it is; this copy holds nothing else. */
export function detach(slice: string): string {
  return slice.length < 13 ? slice : ` ${slice}`.slice(1);
}
