import type { Chart, ChartBin } from '../../data.ts';
import { counted, percent, whole } from '../format.ts';

export function chartTitle({ kind, name }: Chart): string {
  return kind === 'time' ? `Over time (${name})` : `By ${name}`;
}

export function interval({ low, high }: ChartBin, topic: number): string {
  return `${percent(low[topic])} to ${percent(high[topic])}`;
}

export function describeBin(bin: ChartBin, topic: number): string {
  const size = counted(bin.documents, 'document');
  return `${bin.label}: ${percent(bin.mean[topic])} (${interval(bin, topic)}; ${size})`;
}

export function peakOf({ bins }: Chart, topic: number): ChartBin {
  return bins.reduce((best, bin) => (bin.mean[topic] > best.mean[topic] ? bin : best));
}

const ORDERS = { dmy: 'day first', mdy: 'month first', ymd: 'year first' };

/** What the chart leaves out, and how it read its column. */
export function caveats({ blank, unreadable, pooled, dateOrder }: Chart): string {
  return [
    dateOrder && `Dates were read ${ORDERS[dateOrder]}.`,
    blank > 0 && `Left out: ${counted(blank, 'document')} with no value.`,
    unreadable > 0 && `Left out: ${counted(unreadable, 'document')} whose value could not be read.`,
    pooled && `The smallest groups, with ${whole(pooled)} of the documents, are pooled.`,
  ]
    .filter(Boolean)
    .join(' ');
}
