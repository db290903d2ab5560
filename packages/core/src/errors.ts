/** Every error that a user can cause. `code` is stable; the message names the cause and a remedy. */
export class SpectralLdaError extends Error {
  override readonly name = 'SpectralLdaError';
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

function refuseOption(name: string, value: unknown, wanted: string): never {
  const seen = typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new SpectralLdaError('INVALID_OPTION', `${name} is ${seen}. Give ${wanted}.`);
}

/** Refuses anything but a whole number from `least` to `most`. */
export function checkInteger(name: string, value: number, least: number, most = Infinity): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  refuseOption(name, value, `a whole number ${range}`);
}

/** Refuses anything but a finite number above zero. */
export function checkPositive(name: string, value: number): void {
  if (!(Number.isFinite(value) && value > 0)) refuseOption(name, value, 'a number above 0');
}

/** Refuses anything but a number from `least` to `most`. */
export function checkBetween(name: string, value: number, least: number, most: number): void {
  if (typeof value === 'number' && value >= least && value <= most) return;
  refuseOption(name, value, `a number from ${least} to ${most}`);
}
