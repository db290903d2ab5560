export const PLANTED = { k: 6, terms: 300, length: 40 } as const;

/** The sizes of corpus on offer. With one seed, each starts with the one before. */
export const SIZES = [125, 250, 500, 1000, 2000, 4000, 8000, 16_000, 32_000];
