import { LIMITS, refuseSize } from '../limits.ts';
import { refuseLine } from '../messages.ts';
import { checkWidth } from './table.ts';

export interface Dialect {
  /** Empty for a file of one column. */
  readonly delimiter: string;
  /** Spaces follow each delimiter, and are not part of the field. */
  readonly padded?: boolean;
  /** The number of columns, once known. */
  readonly width?: number;
}

/** Rows of a grid, with the line on which each starts. */
export interface Records {
  readonly cells: string[][];
  readonly lines: number[];
}

const [QUOTE, SPACE, CR, LF] = [34, 32, 13, 10];

/** Finds a character again and again, searching no stretch of the text twice. */
class Finder {
  private readonly text: string;
  private readonly character: string;
  private found = -1;

  constructor(text: string, character: string) {
    this.text = text;
    this.character = character;
  }

  /** The first place at or after `at`, which must never decrease; the length if there is none. */
  from(at: number): number {
    if (this.found < at) {
      const found = this.character ? this.text.indexOf(this.character, at) : -1;
      this.found = found < 0 ? this.text.length : found;
    }
    return this.found;
  }
}

/**
 * Splits delimited text (RFC 4180, with any line ends) into records, a block of whole lines at a
 * time. A quote that does not enclose a whole field is an ordinary character.
 */
export class RecordParser {
  private readonly name: string;
  private readonly dialect: Dialect;
  /** A record whose quotes are still open, and its line. */
  private rest = '';
  private line = 1;
  /** An open record is parsed again only once it has doubled, which keeps the time linear. */
  private retryAt = 0;

  constructor(name: string, dialect: Dialect) {
    this.name = name;
    this.dialect = dialect;
  }

  /** The records that `block` completes; without one, those left at the end. */
  parse(block?: string): Records {
    const text = this.rest + (block ?? '');
    const records: Records = { cells: [], lines: [] };
    if (block !== undefined && text.length < this.retryAt) {
      this.rest = text;
      return records;
    }
    this.rest = text.slice(this.parseInto(records, text, block === undefined));
    if (this.rest.length > LIMITS.recordBytes) {
      const what = `The record at line ${this.line} of ${this.name}`;
      refuseSize(what, LIMITS.recordBytes, 'Check it for a quote that is never closed.');
    }
    this.retryAt = Math.min(2 * this.rest.length, LIMITS.recordBytes);
    return records;
  }

  /**
   * Many programs write tabs with no quoting at all. There, a quote that opens in one row and
   * closes in a later one shows itself by enclosing the tabs of whole rows.
   */
  private swallowsRows(field: string): boolean {
    const { delimiter, width = 2 } = this.dialect;
    if (delimiter !== '\t' || !field.includes('\t')) return false;
    const lines = field.split(/[\r\n]+/).length;
    return lines > 1 && field.split('\t').length - 1 === (lines - 1) * (width - 1);
  }

  /** Returns where the first unfinished record starts. */
  private parseInto(records: Records, text: string, final: boolean): number {
    const { delimiter, padded } = this.dialect;
    const separator = delimiter.charCodeAt(0);
    const [delimiters, feeds, returns] = [delimiter, '\n', '\r'].map((c) => new Finder(text, c));
    const lineEnd = (at: number): number => Math.min(feeds.from(at), returns.from(at));
    const nextLine = (end: number): number =>
      end + (text.charCodeAt(end) === CR && text.charCodeAt(end + 1) === LF ? 2 : 1);
    let start = 0;
    while (start < text.length) {
      const cells: string[] = [];
      let { line } = this;
      let end = start - 1;
      do {
        let at = end + 1;
        while (padded && text.charCodeAt(at) === SPACE) at++;
        let field: string | undefined;
        if (text.charCodeAt(at) === QUOTE) {
          let close = text.indexOf('"', at + 1);
          const first = close;
          while (close >= 0 && text.charCodeAt(close + 1) === QUOTE) {
            close = text.indexOf('"', close + 2);
          }
          if (close < 0 && !final) return start;
          for (end = close + 1; text.charCodeAt(end) === SPACE; ) end++;
          const next = text.charCodeAt(end);
          if (close >= 0 && (next === separator || next === LF || next === CR)) {
            field = text.slice(at + 1, close);
            if (close > first) field = field.replaceAll('""', '"');
            if (lineEnd(at) < close && this.swallowsRows(field)) field = undefined;
            else for (let e = lineEnd(at); e < close; e = lineEnd(nextLine(e))) line++;
          } else if (delimiter !== '\t' && (close < 0 || lineEnd(at) < close)) {
            const problem = 'a quote opens a field but does not close it.';
            const remedy = 'Close it, and double any quotes inside the field.';
            refuseLine('MALFORMED_ROW', this.name, line, `${problem} ${remedy}`);
          }
        }
        if (field === undefined) {
          end = Math.min(delimiters.from(at), lineEnd(at));
          field = text.slice(at, end);
        }
        checkWidth(this.name, cells.push(field));
      } while (text.charCodeAt(end) === separator);
      records.cells.push(cells);
      records.lines.push(this.line);
      this.line = line + 1;
      start = nextLine(end);
    }
    return start;
  }
}
