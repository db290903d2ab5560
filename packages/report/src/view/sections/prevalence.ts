import type { Chart } from '../../data.ts';
import { caveats, chartTitle, describeBin, interval, peakOf } from '../charts/bins.ts';
import { ceilingOf, timeline } from '../charts/timeline.ts';
import type { Context } from '../context.ts';
import { type Child, html } from '../dom.ts';
import { percent, whole } from '../format.ts';
import { hueOf, note, table, toggle, topicButton } from '../parts.ts';

function orderOf({ data, settings }: Context, chart: Chart): number[] {
  const topics = [...data.topics.keys()];
  if (!settings.byPeak) return topics;
  const peaks = topics.map((topic) => chart.bins.indexOf(peakOf(chart, topic)));
  return topics.sort((a, b) => peaks[a] - peaks[b]);
}

function smallMultiples(context: Context, chart: Chart): Child {
  const ceilings = context.data.topics.map((_, topic) => ceilingOf(chart, topic));
  const { sameScale } = context.settings;
  const highest = Math.max(...ceilings);
  const panels = orderOf(context, chart).map((topic) =>
    html(
      'li.card',
      { '--hue': hueOf(context, topic) },
      topicButton(context, topic),
      timeline(chart, topic, sameScale ? highest : ceilings[topic]),
    ),
  );
  return [
    note(
      `Each topic's average share as measured in these documents, per ${chart.unit}. The band is a 95% interval. `,
      !sameScale && 'Each chart has its own scale. ',
      caveats(chart),
    ),
    html(
      'div.toolbar',
      {},
      toggle(context, 'byPeak', 'Order topics by their peak'),
      toggle(context, 'sameScale', 'One scale for all'),
    ),
    html('ol.multiples', {}, panels),
  ];
}

function heatTable(context: Context, chart: Chart): Child {
  const { bins } = chart;
  const documents = bins.reduce((sum, bin) => sum + bin.documents, 0);
  const rows = orderOf(context, chart).map((topic) => {
    const average = bins.reduce((sum, bin) => sum + bin.documents * bin.mean[topic], 0) / documents;
    const cells = bins.map((bin) =>
      html(
        bin.low[topic] > average && bins.length > 1 ? 'td.above' : 'td',
        { '--heat': 1 - average / bin.mean[topic], title: describeBin(bin, topic) },
        percent(bin.mean[topic]),
        context.settings.intervals && html('small', {}, interval(bin, topic)),
      ),
    );
    return [topicButton(context, topic), percent(average), ...cells];
  });
  const head = [{ label: 'All', documents }, ...bins].map((bin) => [
    html('bdi', {}, bin.label),
    html('small', {}, whole(bin.documents)),
  ]);
  return [
    note(
      "Each topic's average share as measured in these documents, so “All” can differ from the ",
      'expected share in the overview. Under each heading is the number of documents. ',
      'A cell is shaded when its whole 95% interval lies above the average of all. ',
      caveats(chart),
    ),
    html(
      'div.toolbar',
      {},
      toggle(context, 'byPeak', 'Order topics by their peak'),
      toggle(context, 'intervals', 'Show intervals'),
    ),
    html(
      'div.card.heat',
      { '--columns': head.length },
      table(chartTitle(chart), ['Topic', ...head], rows),
    ),
  ];
}

export function prevalenceSection(context: Context, chart: Chart): HTMLElement {
  const draw = chart.kind === 'time' ? smallMultiples : heatTable;
  return html(
    'div',
    {},
    html('h2', { tabindex: -1 }, chartTitle(chart)),
    chart.bins.length > 0
      ? draw(context, chart)
      : note('No document has a value in this column. ', caveats(chart)),
  );
}
