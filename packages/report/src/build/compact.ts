const MAX_LABEL = 200;

/** `at`, or one less if that would split a character in two. */
export function wholeCharacterAt(text: string, at: number): number {
  return (text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at;
}

/** Ids, terms and group names are the user's and can be of any length. */
export function shorten(text: string): string {
  return text.length <= MAX_LABEL ? text : `${text.slice(0, wholeCharacterAt(text, MAX_LABEL))}…`;
}

export function fourPlaces(value: number): number {
  // Adding zero turns −0, which JSON cannot hold, into 0.
  return Math.round(value * 1e4) / 1e4 + 0;
}

/** About four significant digits of a probability. */
export function fourDigits(value: number): number {
  let scale = 1e4;
  while (value * scale < 1e3 && scale < 1e22) scale *= 10;
  return Math.round(value * scale) / scale;
}
