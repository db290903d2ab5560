import { eastAsianWidth } from 'get-east-asian-width';

const PLAIN = /^[ -~]*$/;

/** Text that cannot move the cursor, start a line, recolour the terminal or reorder what follows. */
export function printable(text: string): string {
  if (PLAIN.test(text)) return text;
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** The columns that text fills on a terminal: two for 猫, none for a combining mark. */
export function widthOf(text: string): number {
  if (PLAIN.test(text)) return text.length;
  let width = 0;
  for (const character of text.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, '')) {
    width += eastAsianWidth(character.codePointAt(0) as number);
  }
  return width;
}

/** Joins items with commas into lines of at most `width` columns; an item is never cut. */
export function wrapList(items: readonly string[], width: number): string[] {
  const lines: string[] = [];
  let used = Infinity;
  for (const [i, item] of items.entries()) {
    const piece = i < items.length - 1 ? `${item},` : item;
    const needed = widthOf(piece);
    if (i > 0 && used + 1 + needed <= width) {
      lines[lines.length - 1] += ` ${piece}`;
      used += 1 + needed;
    } else {
      lines.push(piece);
      used = needed;
    }
  }
  return lines;
}

/** With commas between thousands. Intl would add 20 ms to a run. */
export function whole(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
