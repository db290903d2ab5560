import { SpectralLdaError } from '@spectral-lda/core';

/** A value from the user's file, shortened and with control characters escaped. */
export function quote(value: string): string {
  const quoted = JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  return quoted.replace(/\p{Cc}/gu, '?');
}

export function quoteAll(values: readonly string[]): string {
  const shown = values.slice(0, 30).map(quote).join(', ');
  return values.length > 30 ? `${shown} and ${values.length - 30} more` : shown;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function refuseLine(code: string, name: string, line: number, problem: string): never {
  throw new SpectralLdaError(code, `${name}, line ${line}: ${problem}`);
}

/** For a library's complaint about a file. Our own errors and cancellations pass through. */
export function refuseDamaged(name: string, kind: string, cause: unknown): never {
  if (cause instanceof SpectralLdaError || cause instanceof DOMException) throw cause;
  throw new SpectralLdaError(
    'DAMAGED_FILE',
    `${name} is damaged, cut short or not ${kind} (${(cause as Error).message}). ` +
      'Copy or export it again.',
    { cause },
  );
}
