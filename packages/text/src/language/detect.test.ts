import { expect, test } from 'vitest';
import { countTexts } from '../index.ts';
import { STEMMED_LANGUAGES } from './stemmers.ts';
import { LANGUAGES, loadStopList } from './stop-lists.ts';

// Two sentences a language, a word that must stay, and one that must go.
const SAMPLES = {
  en: ['The war was over and we could not find a system', 'They had to die for it', 'war', 'could'],
  de: [
    'Die Katze war nicht im Garten, weil sie auf dem Sofa ist',
    'Wir haben das Recht und eine Meinung',
    'recht',
    'nicht',
  ],
  fr: [
    "Le chat n'est pas dans le jardin avec nous",
    'Elle aime les fleurs et la mer pour ses couleurs',
    'jardin',
    'dans',
  ],
  es: [
    'El gato no está en el jardín porque hay una tormenta',
    'Los niños y su trabajo son muy buenos',
    'trabajo',
    'está',
  ],
  pt: [
    'O gato não está no jardim com os meninos',
    'Ela tem uma casa muito bonita e um carro',
    'casa',
    'não',
  ],
  it: [
    'Il gatto non è nel giardino con gli amici',
    'Questa è la casa che abbiamo visto della nonna',
    'gatto',
    'della',
  ],
  nl: [
    'De kat is niet in de tuin omdat het regent',
    'Wij hebben een huis met veel ramen',
    'tuin',
    'niet',
  ],
  sv: [
    'Katten är inte i trädgården och det regnar',
    'Jag har ett hus som ligger på landet',
    'katten',
    'inte',
  ],
  pl: [
    'Kot nie jest w ogrodzie, ale się bawi',
    'To jest książka dla mnie oraz dla ciebie',
    'książka',
    'jest',
  ],
  ru: [
    'Кошка не была в саду, потому что шёл дождь',
    'Это война, которая ещё идёт',
    'война',
    'которая',
  ],
  uk: [
    'Кішка не була в саду, тому що йшов дощ',
    'Це місто, яке дуже любить його мати',
    'місто',
    'яке',
  ],
  zh: ['我们的猫喜欢喝牛奶', '这个市场是很重要的', '猫', '我们'],
  ja: ['これは日本の大学についての本です', '東京には会社がたくさんある', '大学', 'これ'],
  ko: [
    '그리고 고양이는 정원에서 우유를 마신다',
    '하지만 학교는 오늘 문을 닫았다',
    '우유를',
    '그리고',
  ],
};

test.each(Object.entries(SAMPLES))('detects %s', async (language, [a, b, kept, dropped]) => {
  const { settings, vocabulary } = await countTexts([a, b]);
  expect(settings.languages).toEqual([language]);
  expect(vocabulary).toContain(kept);
  expect(vocabulary).not.toContain(dropped);
});

test('keywords that happen to be foreign stop words stay English', async () => {
  const { settings, vocabulary } = await countTexts([
    'die casting mold',
    'war movie son',
    'hat shop',
  ]);
  expect(settings.languages).toEqual(['en']);
  expect(vocabulary).toEqual(expect.arrayContaining(['die', 'war', 'son', 'hat']));
});

test('a mixed corpus loses the stop words of both languages and keeps its content', async () => {
  const english = ['north', 'south', 'east'].map(
    (side) => `The war in the ${side} is not yet over for us`,
  );
  const { settings, vocabulary } = await countTexts([...english, ...SAMPLES.de.slice(0, 2)]);
  expect(settings.languages).toEqual(['en', 'de']);
  expect(vocabulary).toEqual(expect.arrayContaining(['war', 'katze']));
  expect(vocabulary.filter((word) => ['the', 'over', 'die', 'nicht'].includes(word))).toEqual([]);
});

test('a given language replaces detection', async () => {
  const vocabularyIn = async (language) =>
    (await countTexts(['die could cat'], { language })).vocabulary;
  expect(await vocabularyIn('de-AT')).toEqual(['cat', 'could']);
  expect(await vocabularyIn(['de', 'en'])).toEqual(['cat']);
  expect(await vocabularyIn('none')).toEqual(['cat', 'could', 'die']);
});

test('every language has a stop list', async () => {
  for (const language of LANGUAGES) expect((await loadStopList(language)).size).toBeGreaterThan(20);
});

const INFLECTIONS = {
  de: 'katzen katze',
  en: 'cats cat',
  es: 'gatos gato',
  fr: 'chats chat',
  it: 'gatti gatto',
  nl: 'katten kat',
  no: 'katter katten',
  pt: 'gatos gato',
  ru: 'кошки кошка',
  sv: 'katter katten',
  uk: 'книги книга',
};

test.each(STEMMED_LANGUAGES)('stems %s, and shows the commonest form', async (language) => {
  const [common, rare] = INFLECTIONS[language].split(' ');
  const { vocabulary, counts } = await countTexts([`${rare} ${common} ${common}`], {
    language,
    stem: true,
  });
  expect(vocabulary).toEqual([common]);
  expect([...counts.values]).toEqual([3]);
});
