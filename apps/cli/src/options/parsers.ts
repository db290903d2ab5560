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
