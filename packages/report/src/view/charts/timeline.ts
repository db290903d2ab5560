import type { Chart, ChartBin } from '../../data.ts';
import { html, svg } from '../dom.ts';
import { percent } from '../format.ts';
import { describeBin, peakOf } from './bins.ts';

const ROUND_PERCENTS = [0.1, 0.2, 0.5, 1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 40, 50, 60, 80];
const MOST_DOTS = 24;

/** A round top for the axis, with a little room above the topic's peak. */
export function ceilingOf(chart: Chart, topic: number): number {
  const peak = 110 * peakOf(chart, topic).mean[topic];
  return (ROUND_PERCENTS.find((round) => round >= peak) ?? 100) / 100;
}

/** From 0 to 100 along the time axis. */
function placeOf({ bins }: Chart, { time = 0 }: ChartBin): number {
  const [first = 0, last = 0] = [bins[0].time, bins[bins.length - 1].time];
  return last > first ? (100 * (time - first)) / (last - first) : 50;
}

function nearestBin(chart: Chart, place: number): ChartBin {
  const distance = (bin: ChartBin): number => Math.abs(placeOf(chart, bin) - place);
  return chart.bins.reduce((best, bin) => (distance(bin) < distance(best) ? bin : best));
}

function pointsOf(chart: Chart, top: number, share: (bin: ChartBin) => number): string[] {
  return chart.bins.map((bin) => {
    const height = Math.min(1, share(bin) / top);
    return `${placeOf(chart, bin).toFixed(2)},${(100 - 100 * height).toFixed(1)}`;
  });
}

/** Stretches to fill its box, which is why the labels are HTML beside it. */
function plot(name: string, ...marks: (SVGElement | false)[]): SVGElement {
  const frame = { viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': 'true' };
  return svg(name, frame, marks);
}

export function sparkline(chart: Chart, topic: number): SVGElement {
  const line = pointsOf(chart, peakOf(chart, topic).mean[topic] || 1, (bin) => bin.mean[topic]);
  return plot(
    'svg.sparkline',
    svg('path.band', { d: `M0,100L${line.join('L')}L100,100` }),
    svg('path.line', { d: `M${line.join('L')}` }),
  );
}

/** Labels for the ends of the axis, and for as many places between as a phone has room for. */
function timeAxis(chart: Chart, wide: boolean): HTMLElement {
  const short = ({ label }: ChartBin): string => label.split('–')[0];
  const { length } = short(chart.bins[0]);
  const inner = length > 10 ? 0 : wide && length < 5 ? 4 : 1;
  const step = 100 / (inner + 1);
  const labels = Array.from({ length: inner + 2 }, (_, j) => {
    const bin = nearestBin(chart, j * step);
    const place = placeOf(chart, bin);
    const near = Math.abs(place - j * step) < step / 5 || (chart.bins.length === 1 && j === 0);
    const shift = place % 100 === 0 ? place : 50;
    return near && html('span', { '--at': place, '--shift': shift }, short(bin));
  });
  return html('div.axis', { 'aria-hidden': 'true' }, labels);
}

/** One topic's mean share in each period, within its interval. Pointing at it reads out a period. */
export function timeline(chart: Chart, topic: number, top: number, wide = false): HTMLElement {
  const [line, low, high] = (['mean', 'low', 'high'] as const).map((key) =>
    pointsOf(chart, top, (bin) => bin[key][topic]),
  );
  const peak = peakOf(chart, topic);
  const summary = `Peak: ${percent(peak.mean[topic])} in ${peak.label}`;
  const caption = html('figcaption', {}, summary);
  const cursor = svg('path.cursor');
  const onpointermove = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const bin = nearestBin(chart, (100 * (clientX - left)) / width);
    cursor.setAttribute('d', `M${placeOf(chart, bin)},0v100`);
    caption.textContent = describeBin(bin, topic);
  };
  const onpointerleave = (): void => {
    cursor.removeAttribute('d');
    caption.textContent = summary;
  };
  const marks = plot(
    'svg',
    svg('path.grid', { d: 'M0,0h100M0,50h100M0,100h100' }),
    svg('path.band', { d: `M${[...high, ...low.reverse()].join('L')}Z` }),
    svg('path.line', { d: `M${line.join('L')}` }),
    line.length <= MOST_DOTS && svg('path.dots', { d: `M${line.join('h0M')}h0` }),
    cursor,
  );
  const scale = [percent(top).replace('.0', ''), '0'].map((text) => html('span', {}, text));
  return html(
    wide ? 'figure.timeline.wide' : 'figure.timeline',
    {},
    caption,
    html('div.scale', { 'aria-hidden': 'true' }, scale),
    html('div.plot', { onpointermove, onpointerleave }, marks),
    timeAxis(chart, wide),
  );
}
