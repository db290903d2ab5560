import type { Sample } from './detect.ts';
import { loadStopList, split } from './stop-lists.ts';

/**
 * The stop words of a corpus in these languages. Where one language's stop word is another's
 * content ("war" and "die" in German and English), the use that is commoner in the sample wins.
 */
export async function chooseStopWords(
  languages: readonly string[],
  sample: Sample,
): Promise<Set<string>> {
  const lists = await Promise.all(languages.map(loadStopList));
  const stopWords = new Set(lists.flatMap((list) => [...list]));
  // These come with English names and titles into texts of every language.
  if (lists.length > 0) for (const word of ['the', 'of', 'and']) stopWords.add(word);
  if (lists.length < 2) return stopWords;
  const leadAsContent = new Map<string, number>();
  for (const words of sample) {
    const hits = lists.map((list) => words.filter((word) => list.has(word)).length);
    const own = lists[hits.indexOf(Math.max(...hits))];
    for (const word of words.filter((word) => lists.some((list) => list.has(word)))) {
      leadAsContent.set(word, (leadAsContent.get(word) ?? 0) + (own.has(word) ? -1 : 1));
    }
  }
  const english = lists[languages.indexOf('en')];
  for (const [word, lead] of leadAsContent) {
    // Foreign text quotes English function words more often than it has words spelt like them.
    if (lead > 0 && !english?.has(word)) stopWords.delete(word);
  }
  return stopWords;
}

/** Characters and pairs of kana that are a noun on their own, in Chinese or Japanese. */
const SHORT_NOUNS = `猫 貓 狗 犬 鱼 魚 鸟 鳥 牛 羊 猪 豬 豚 鸡 雞 鶏 虎 熊 蛇 虫 蟲 茶 酒 肉 蛋 卵 菜 饭 飯 糖 盐 鹽 塩
  油 奶 汤 湯 车 車 船 桥 橋 駅 房 股 税 稅 债 債 钱 錢 药 藥 薬 癌 病 血 脑 腦 脳 肺 胃 肝 肾 腎 牙 歯 雨 雪 树 樹 花 岛
  島 湖 河 寺 煤 书 書 歌 诗 詩 鞋 枪 槍 銃 ねこ いぬ がん うつ すし`;

const FRAGMENT = /^(?:[\u3400-\u9fff]|[\u3041-\u309f]{2})$/;

/**
 * The lone characters and pairs of hiragana in a Chinese or Japanese corpus. Nearly all are
 * particles, endings or parts of a name that the segmenter did not know.
 */
export function findFragments(
  languages: readonly string[],
  wordLists: Iterable<{ readonly words: readonly string[] }>,
): Set<string> {
  const fragments = new Set<string>();
  if (!languages.includes('zh') && !languages.includes('ja')) return fragments;
  for (const { words } of wordLists) {
    for (const word of words) if (FRAGMENT.test(word)) fragments.add(word);
  }
  for (const noun of split(SHORT_NOUNS)) fragments.delete(noun);
  return fragments;
}
