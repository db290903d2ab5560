import { InvalidArgumentError } from 'commander';
import type { Seeds } from 'spectral-lda';
import { collectList } from './parsers.ts';

/** `Sport=goal,match`; without a name, the first word is the name. A repeated name adds words. */
export function collectSeeds(text: string, earlier: Seeds = {}): Seeds {
  const at = text.indexOf('=');
  const words = collectList(text.slice(at + 1).replace(/[，、]/g, ','));
  const name = at < 0 ? words[0] : text.slice(0, at).trim();
  if (!name || words.length === 0)
    throw new InvalidArgumentError('Give a name and words, such as Sport=goal,match.');
  return {
    ...earlier,
    [name]: Object.hasOwn(earlier, name) ? [...earlier[name], ...words] : words,
  };
}
