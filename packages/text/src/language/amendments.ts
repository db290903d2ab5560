/** Function words and filler that the stopword package's lists lack. */
export const ADDED: Readonly<Record<string, string>> = {};

/** Words in the stopword package's lists that can name a subject. */
export const WITHDRAWN: Readonly<Record<string, string>> = {};
