import { afterEach, expect, test, vi } from 'vitest';
import { createPrevalence, prevalence } from './prevalence.ts';

const sharesOf = (firsts) => ({
  rows: firsts.length,
  columns: 2,
  data: Float64Array.from(firsts.flatMap((share) => [share, 1 - share])),
});
const by = (kind, values, options) =>
  prevalence(sharesOf(values.map(() => 0.5)), values, { name: 'when', kind, ...options });
const labels = ({ bins }) => bins.map(({ label }) => label);
const sizes = ({ bins }) => bins.map(({ documents }) => documents);
const range = (length, value) => Array.from({ length }, (_, i) => value(i));

afterEach(() => vi.unstubAllEnvs());

test('intervals agree with scipy.stats.t.interval, across batches', () => {
  const groups = createPrevalence(2, { name: 'g', kind: 'group' });
  groups.add(sharesOf([0.2, 0.4, 0.3, 0.7, 0.7]), ['a', ' a', 'c', ' ', 'a'], [1, 1, 1, 1, 0]);
  groups.add(sharesOf([0.9, 0.5]), ['a', 'a']);
  groups.add(sharesOf([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.45]), Array(9).fill('b'));
  const { bins, blank, empty } = groups.result();
  expect([blank, empty]).toEqual([1, 1]);
  expect(bins[0].low[0]).toBeCloseTo(0.03155659, 4);
  expect(bins[1].high[0]).toBeCloseTo(0.62612398, 4);
  expect([bins[2].low[0], bins[2].mean[0], bins[2].high[0]]).toEqual([0, 0.3, 1]);
});

test('rare groups are pooled, and none of their documents is lost', () => {
  const result = by('group', [10, 10, 9, 9, 9, ...range(10_050, (i) => `id${i}`)], {
    maxGroups: 2,
  });
  expect(labels(result)).toEqual(['9', '10', '(all others)']);
  expect(sizes(result)).toEqual([3, 2, 10_050]);
});

test('few numbers get a bin each; many get equal ranges despite an outlier', () => {
  const few = by('number', ['5', 5, '-1', 'five', null]);
  expect(labels(few)).toEqual(['-1', '5']);
  expect(few).toMatchObject({ blank: 1, unreadable: 1, unreadableExamples: ['five'] });
  const many = by('number', [1e30, ...range(9999, (i) => (i - 3000) / 7)]);
  expect(sizes(many).map((size) => Math.round(size / 100))).toEqual(Array(10).fill(10));
});

test('one value settles the order for the whole column', () => {
  expect(labels(by('time', ['03/04/2018', '04/13/2018']))).toEqual(['2018-03-04', '2018-04-13']);
  expect(labels(by('time', ['03/04/2018', '13/04/2018']))).toEqual(['2018-04-03', '2018-04-13']);
  expect(by('time', ['01/01/2018', '02/02/2018']).bins).toHaveLength(2);
});

test('an open or mixed order is an error that names the value and the option', () => {
  const open = ['2018-01-20', '03/04/2018'];
  expect(() => by('time', open)).toThrow(
    /"03\/04\/2018" could be 2018-04-03 or 2018-03-04.*dateOrder/,
  );
  expect(labels(by('time', open, { dateOrder: 'mdy' }))).toEqual(['2018-01-20', '2018-03-04']);
  const mixed = ['13/04/2018', '04/13/2018'];
  expect(() => by('time', mixed)).toThrow(/no single order/);
  expect(by('time', mixed, { dateOrder: 'dmy' }).unreadable).toBe(1);
  expect(() => by('time', ['soon'])).toThrow(/"soon", and none is a time/);
});

test.each([
  ['5 years', range(233, (i) => 1790 + i)],
  ['year', range(500, (i) => 2000 + (i % 20))],
  ['month', range(500, (i) => `2018-${1 + (i % 12)}-01`)],
  ['week', range(500, (i) => new Date(Date.UTC(2018, 0, i % 200)))],
  ['hour', range(500, (i) => `2018-07-31 ${i % 24}:15`)],
  ['quarter', range(5000, (i) => new Date(Date.UTC(2000, 0, i)))],
])('chooses bins of a %s', (unit, values) => {
  const result = by('time', values);
  expect(result.unit).toBe(unit);
  expect(sizes(result).reduce((a, b) => a + b)).toBe(values.length);
});

test("the machine's time zone changes nothing", () => {
  const [west, east] = ['America/Los_Angeles', 'Pacific/Kiritimati'].map((zone) => {
    vi.stubEnv('TZ', zone);
    return by('time', ['2018-12-31 23:30', 'Jan 1, 2019', '2019-01-02T00:30+09:00']);
  });
  expect(labels(west)).toEqual(['2018-12-31', '2019-01-01', '2019-01-02']);
  expect(east).toEqual(west);
});
