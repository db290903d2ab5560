import { InvalidArgumentError } from 'commander';

type Parser<Value> = (text: string) => Value;

/** `wanted` completes "Give …". */
export function numberWhere(wanted: string, accepts: (value: number) => boolean): Parser<number> {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (Number.isFinite(value) && accepts(value)) return value;
    throw new InvalidArgumentError(`Give ${wanted}.`);
  };
}

export function wholeNumber(least: number, most = Infinity): Parser<number> {
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  const accepts = (value: number) => Number.isInteger(value) && value >= least && value <= most;
  return numberWhere(`a whole number ${range}`, accepts);
}

/** Bytes, from such as 512MB, 1.5g or 2GiB. Units are powers of 1024. */
export function byteSize(text: string): number {
  const [, number, unit = ''] = /^(\d+\.?\d*|\.\d+) *(?:([kmgt])i?)?b?$/i.exec(text.trim()) ?? [];
  if (number === undefined) throw new InvalidArgumentError('Give a size such as 512MB or 2GB.');
  return Math.floor(Number(number) * 1024 ** ['', 'k', 'm', 'g', 't'].indexOf(unit.toLowerCase()));
}

/** An unset shell variable must not stand for the present folder. */
export function path(text: string): string {
  if (text === '') throw new InvalidArgumentError('Give a path.');
  return text;
}

/** For an option that may be repeated. */
export function collect(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

/** For an option that may be repeated, or list several values with commas. */
export function collectList(text: string, earlier: readonly string[] = []): string[] {
  const items = text.split(',').map((item) => item.trim());
  return [...earlier, ...items.filter(Boolean)];
}
