import { SpectralLdaError } from '@spectral-lda/core';
import type { Documents, Prepared } from './prepare.ts';

function checkNotEmpty({ documents, training }: Prepared): void {
  if (training.tokens > 0) return;
  const cause = documents === 0 ? 'There are no documents' : `All ${documents} documents are empty`;
  throw new SpectralLdaError('NO_DOCUMENTS', `${cause}. Give documents with some words in them.`);
}

/** Runs `body` with the documents prepared, and releases them unless they came so. */
export async function usePrepared<Result>(
  documents: Documents | Prepared,
  read: (documents: Documents) => Promise<Prepared>,
  body: (prepared: Prepared) => Promise<Result>,
): Promise<Result> {
  const given = (documents as Prepared)?.kind === 'prepared';
  const prepared = given ? (documents as Prepared) : await read(documents as Documents);
  try {
    checkNotEmpty(prepared);
    return await body(prepared);
  } finally {
    if (!given) prepared.release();
  }
}
