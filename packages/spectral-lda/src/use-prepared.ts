import { SpectralLdaError } from '@spectral-lda/core';
import type { Documents } from './documents.ts';
import type { Prepared } from './prepare.ts';

function checkNotEmpty({ documents, training }: Prepared): void {
  if (training.tokens >= 1) return;
  if (training.tokens > 0) {
    throw new SpectralLdaError(
      'INVALID_COUNTS',
      'The counts add up to less than one word. Give numbers of occurrences, not weights.',
    );
  }
  const cause = documents === 0 ? 'There are no documents' : `All ${documents} documents are empty`;
  throw new SpectralLdaError('NO_DOCUMENTS', `${cause}. Give documents with some words in them.`);
}

/** The moments see a filtered sample, so their refusal is put in terms of the texts as given. */
function explainShortTexts({ documents, batches }: Prepared, cause: Error): SpectralLdaError {
  let long = 0;
  for (const { counts } of batches) {
    const { rowStart } = counts;
    for (let d = 0; d < counts.documents; d++) if (rowStart[d + 1] - rowStart[d] >= 3) long++;
  }
  const [few, all] = [long, documents].map((count) => count.toLocaleString('en-US'));
  return new SpectralLdaError(
    'DOCUMENTS_TOO_SHORT',
    `The texts are too short for topics, which are found from three different words that occur together. Without stop words and rare words, ${long ? `only ${few}` : 'none'} of the ${all} texts ${long > 1 ? 'have' : 'has'} three left. ` +
      "Check that the right column was read, join each person's answers into one text (repeat --text-column), keep more words (--min-documents 1, --language none), or list the commonest words with -k 1.",
    { cause },
  );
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
  } catch (error) {
    const tooShort = error instanceof SpectralLdaError && error.code === 'DOCUMENTS_TOO_SHORT';
    throw tooShort && prepared.textSettings ? explainShortTexts(prepared, error) : error;
  } finally {
    if (!given) prepared.release();
  }
}
