import { expect, test } from 'vitest';
import { readDate } from './dates.ts';

const meanings = (text) => [
  ...new Set(
    Object.values(readDate(text)).flatMap((m) => (m ? new Date(m.time).toISOString() : [])),
  ),
];

test.each(
  Object.entries({
    '2018-07-31T00:00':
      '2018-07-31|2018/7/31|20180731|31-Jul-18|31JUL2018|Jul 31, 2018|Tuesday, July 31st, 2018|' +
      '31st of July 2018|31.07.2018|7/31/2018|7/31/18|31. Juli 2018|31 juillet 2018|' +
      '31 de julio de 2018|31 июля 2018 г.|2018年7月31日|2018-Jul-31|7/31/2018 12:00 AM',
    '2018-07-31T23:05':
      '2018-07-31T23:05:09.123Z|2018-07-31 23:05:09-05:00|7/31/2018 11:05:09 PM|31.07.2018, 23:05|' +
      'July 31, 2018 at 11:05 p.m.|Tue, 31 Jul 2018 23:05:09 GMT|Tue Jul 31 23:05:09 +0000 2018|' +
      '2018/07/31 11:05:09 PM GMT+2|Jul 31 2018 23:05 EST|2018-07-31 23:05 CEST',
    '2018-07-31T22:13': '1533075180|1533075180000',
    '2018-07-01T00:00': '2018-07|07/2018|Jul 2018|Jul-18|2018 Q3|Q3 2018|201807|2018年7月',
    '1790-01-01T00:00': '1790|1790.0|1790年',
  }).flatMap(([time, texts]) => texts.split('|').map((text) => [text, time])),
)('%s is %s', (text, time) => {
  expect(meanings(text)).toEqual([`${time}:00.000Z`]);
});

test.each(
  'n/a|2018-02-30|13/13/2018|Jul 18|18-Jul|2018.5|43312|12:30|2018-07-31 25:00|1 jui 2018|1/2/3'.split(
    '|',
  ),
)('%s is no date', (text) => {
  expect(meanings(text)).toEqual([]);
});

test('keeps every possible reading', () => {
  expect(meanings('03/04/2018')).toHaveLength(2);
  expect(meanings('03-04-05')).toHaveLength(3);
});
