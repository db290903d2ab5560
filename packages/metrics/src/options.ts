import { SpectralLdaError } from '@spectral-lda/core';

export function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  throw new SpectralLdaError(
    'INVALID_OPTION',
    `${name} is ${JSON.stringify(value)}. Give one of ${choices.join(', ')}.`,
  );
}

export function checkFraction(name: string, value: number): void {
  if (value >= 0 && value <= 1) return;
  throw new SpectralLdaError('INVALID_OPTION', `${name} is ${value}. Give a number from 0 to 1.`);
}
