import { readFileSync } from 'node:fs';
import type { Topics } from '../../../packages/core/src/index.ts';
import { readNpz } from '../../../packages/io/src/index.ts';
import { matchTopics } from '../../../packages/metrics/src/index.ts';

/** The topics of any .npz with `topic_word` and `alpha`. */
export async function readTopics(path: string): Promise<Topics> {
  const { arrays } = await readNpz(readFileSync(path), path);
  return {
    topicWord: arrays.topic_word.data as Float64Array,
    alpha: arrays.alpha.data as Float64Array,
  };
}

/** The mean L1 distance between each true topic and its partner in the model. */
export async function topicError(model: Topics, truthPath: string): Promise<number> {
  const truth = await readTopics(truthPath);
  const k = truth.alpha.length;
  const terms = truth.topicWord.length / k;
  let total = 0;
  matchTopics(truth, model).partner.forEach((j, i) => {
    for (let v = 0; v < terms; v++)
      total += Math.abs(truth.topicWord[i * terms + v] - model.topicWord[j * terms + v]);
  });
  return total / k;
}
