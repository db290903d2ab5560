import { decodeHTMLStrict } from 'entities/decode';

// Every pattern here starts at a fixed mark or at the start of a run, and stops at the next one,
// so no text makes it quadratic.

const TAG = new RegExp(
  [
    // Attributes need a `name=`, so that "x <y and z> w" stays text.
    String.raw`</?[a-z][\w:-]*(?:\s*/?>|\s+(?:[\w:-]+\s+){0,2}[\w:-]+=[^<>]*>)`,
    String.raw`<(?:!doctype|\?xml)[^<>]*>`,
    String.raw`&lt;/?[a-z][a-z\d]*(?: ?/?| [\w-]+=(?:[^&]|&(?:quot|amp|#\d+);){0,2000})&gt;`,
    String.raw`\x60{3}[\w+#-]+(?=\r?\n)`,
  ].join('|'),
  'iy',
);
const HIDDEN_START = /<(?:!--|(script|style)(?:\s[^<>]*)?>)/iy;
const HIDDEN_END: Record<string, RegExp> = {
  comment: /-->/g,
  script: /<\/script>/gi,
  style: /<\/style>/gi,
};

/**
 * The end of the tag, comment, script, style sheet or code fence at `start`, or `start` if there
 * is none. `unclosed` remembers which kinds this text never closes, to search for each once.
 */
export function skipMarkup(text: string, start: number, unclosed: string[]): number {
  HIDDEN_START.lastIndex = start;
  const hidden = HIDDEN_START.exec(text);
  const kind = hidden && (hidden[1]?.toLowerCase() ?? 'comment');
  if (kind && !unclosed.includes(kind)) {
    HIDDEN_END[kind].lastIndex = start;
    if (HIDDEN_END[kind].test(text)) return HIDDEN_END[kind].lastIndex;
    unclosed.push(kind);
  }
  TAG.lastIndex = start;
  return TAG.test(text) ? TAG.lastIndex : start;
}

/**
 * A full line is "M" and 60 characters, none in lower case. One with spaces could be a sentence in
 * capitals, so it takes three of those to start. Lines that follow may have been cut or padded.
 */
const UUENCODED_LINES =
  /(?:M[!-`]{60}|M[ -`]{60}(?:\r?\nM[ -`]{60}){2})(?:\r?\n[ -`]{40,90}){0,1000}(?=\r?\n)/y;

/** The end of the lines of a uuencoded e-mail attachment at `start`, or `start` if there are none. */
export function skipAttachment(text: string, start: number): number {
  UUENCODED_LINES.lastIndex = start;
  return UUENCODED_LINES.test(text) ? UUENCODED_LINES.lastIndex : start;
}

/** An address runs to the end of its piece, or to the first letter of an unspaced script. */
const REST = String.raw`[^\u0e00-\u0eff\u3000-\u9fff]*`;
const ADDRESS = new RegExp(
  [
    String.raw`(?<![a-z])(?:[a-z]{2,8}://|www\.|mailto:|data:[a-z]+/)${REST}`,
    String.raw`(?<![\w.+%\u00c0-\u052f-])[\w.+%\u00c0-\u052f-]+@[\w\u00c0-\u052f-]+\.[\w.-]+`,
    String.raw`(?<![\w.-])[\w.-]+\.(?:(?:com|org|edu|gov|co\.uk|ac\.uk)(?![\w-])|(?:net|io|ly|co|be|me|de|fr|ru|cn|jp|uk|eu|info)(?=/))(?:[/?]${REST})?`,
    String.raw`\]\([^)]*`,
  ].join('|'),
  'gi',
);
const ADDRESS_HINT = /[.:(]/;
const ENTITY = /&#?\w{1,32};/g;
const SOFT_HYPHEN = '\u00ad';

/**
 * Blanks URLs, e-mail addresses and Markdown link targets in a piece without spaces, and decodes
 * HTML entities. Every character keeps its position: soft hyphens, which words ignore, fill in.
 */
export function blankMarkup(piece: string): string {
  const text = ADDRESS_HINT.test(piece)
    ? piece.replace(ADDRESS, (address) => ' '.repeat(address.length))
    : piece;
  if (!text.includes('&')) return text;
  return text.replace(ENTITY, (entity) =>
    decodeHTMLStrict(entity).padEnd(entity.length, SOFT_HYPHEN),
  );
}
