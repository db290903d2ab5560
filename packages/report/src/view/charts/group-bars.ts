import type { Chart } from '../../data.ts';
import { html } from '../dom.ts';
import { percent } from '../format.ts';
import { bar } from '../parts.ts';
import { describeBin, interval, peakOf } from './bins.ts';

/** One topic's mean share in each group, with a line across its interval. */
export function groupBars(chart: Chart, topic: number): HTMLElement {
  const widest = Math.max(...chart.bins.map(({ high }) => high[topic]));
  const top = Math.min(widest, 2 * peakOf(chart, topic).mean[topic]) || 1;
  const rows = chart.bins.map((bin) => {
    const track = bar(bin.mean[topic] / top);
    const ends = { '--from': bin.low[topic] / top, '--to': Math.min(1, bin.high[topic] / top) };
    track.append(html('span.whisker', ends));
    return html(
      'li',
      { title: describeBin(bin, topic) },
      html('span.name', {}, html('bdi', {}, bin.label)),
      track,
      html('span.value', {}, percent(bin.mean[topic])),
      html('span.hidden', {}, ` (${interval(bin, topic)})`),
    );
  });
  return html('ul.bars', {}, rows);
}
