// The method of moments, composed from the five stage packages. `fit` in the umbrella package does
// the same, and then refines the topics.
import { type Counts, selectDocuments } from '@spectral-lda/core';
import type { Workspace } from '@spectral-lda/kernels';
import { estimateMoments, termScale } from '@spectral-lda/moments';
import { recoverTopics } from '@spectral-lda/recovery';
import { decompose } from '@spectral-lda/tensor';
import { countTexts, type TextOptions } from '@spectral-lda/text';
import { topEigenpairs, whiteningFrom } from '@spectral-lda/whitening';

/** The sum of α, which the moments take as given. */
export const ALPHA0 = 1;
/** Eigenvalues past the kth are not needed, but show where the topics end and the noise begins. */
const EXTRA_EIGENVALUES = 8;

/** 1. Texts to a sparse documents × terms matrix, without the empty and the repeated ones. */
export async function count(texts: readonly string[], options: TextOptions) {
  const { counts, trainingRows, vocabulary } = await countTexts(texts, options);
  return { counts: selectDocuments(counts, trainingRows), vocabulary };
}

/** Counts to k topics. The workspace holds the memory and threads; `lap` hears each stage end. */
export function estimate(counts: Counts, k: number, workspace: Workspace, lap = (): void => {}) {
  // 2. M₁ as a vector. H₂ and H₃ are only ever applied, never stored.
  const moments = estimateMoments(counts, { alpha0: ALPHA0, workspace });
  lap();

  // 3. W with WᵀH₂W = I. The scale keeps frequent words from swamping the rest.
  const wanted = Math.min(k + EXTRA_EIGENVALUES, counts.terms);
  const scale = termScale(moments.first, 0.5);
  const spectrum = topEigenpairs(moments.second, wanted, { scale, tolerance: 1e-2, workspace });
  const { projection, mapBack } = whiteningFrom(spectrum, k);
  lap();

  // 4. H₃(W,W,W) = Σ λᵢ·νᵢ⊗νᵢ⊗νᵢ, a k×k×k tensor with orthonormal νᵢ.
  const tensor = moments.third(projection);
  const components = decompose(tensor, { tolerance: 1e-4, workspace });
  lap();

  // 5. αᵢ = λᵢ⁻² and βᵢ = λᵢ·(Wᵀ)†·νᵢ.
  const topics = recoverTopics(components, mapBack, { alpha0: ALPHA0, workspace });
  lap();

  return { moments, spectrum, projection, tensor, components, topics };
}
