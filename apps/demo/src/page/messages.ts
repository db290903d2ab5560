import { counted } from '@spectral-lda/report/view';
import type { Model } from 'spectral-lda';
import type { Outcome } from '../worker/topics.ts';
import { duration } from './elements.ts';

const namesIn = (model?: Model): string[] => model?.topicNames?.filter(Boolean) ?? [];

/** What a fit came to, given the model that it refits, if any. */
export function describeFit(outcome: Outcome, milliseconds: number, before?: Model): string {
  const { result, threads = 1, notes = [] } = outcome;
  const { alpha, diagnostics } = result.model;
  const lost = namesIn(before).filter((name) => !namesIn(result.model).includes(name));
  return [
    `Found ${counted(alpha.length, 'topic')} in ${duration(milliseconds)}, on ${counted(threads, 'thread')}.`,
    diagnostics.selection && '“About this model” says why that many.',
    ...(before || result.corpus?.key === 'sample' ? [] : notes),
    lost.length > 0 && `No topic is now like ${lost.map((name) => `“${name}”`).join(' or ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
