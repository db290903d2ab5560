// Times library calls and prints their seconds. Usage: TEXTS.jsonl COUNTS.mtx MODEL.npz
import { readFileSync } from 'node:fs';
import { fit as fitTopics, transform } from '../../../packages/spectral-lda/dist/index.js';
import { readModel } from '../../../packages/spectral-lda/dist/node.js';
import { countTexts } from '../../../packages/text/dist/index.js';
import { readCounts, seconds } from './shared.mjs';

const [textsPath, countsPath, modelPath] = process.argv.slice(2);
const texts = readFileSync(textsPath, 'utf8')
  .trimEnd()
  .split('\n')
  .map((line) => JSON.parse(line).text);
const spread = (count) =>
  Array.from({ length: count }, (_, i) => texts[Math.floor((i * texts.length) / count)]);

async function median(items, work) {
  const times = [];
  for (const item of items) times.push(await seconds(() => work(item)));
  return times.sort((a, b) => a - b)[times.length >> 1];
}

const countFirst = await seconds(() => countTexts(texts));
const countWarm = await median([1, 2, 3], () => countTexts(texts));

const short = spread(200).map((text) => text.slice(0, 200));
const smallFirst = await seconds(() => fitTopics(short, { k: 5 }));
const smallWarm = await median([1, 2, 3, 4, 5], () => fitTopics(short, { k: 5 }));

const [model, counts] = [await readModel(modelPath), await readCounts(countsPath)];
const all = await median([1, 2, 3], () => transform(model, counts, { threads: 2 }));
const transformOne = await median(spread(200), (text) => transform(model, [text]));
console.log(
  JSON.stringify({ countFirst, countWarm, smallFirst, smallWarm, transform: all, transformOne }),
);
