import { LABEL_TERMS, leadingTerms } from '../../naming.ts';
import { topicMap } from '../charts/map.ts';
import { sparkline } from '../charts/timeline.ts';
import type { Context } from '../context.ts';
import { html } from '../dom.ts';
import { percent } from '../format.ts';
import { bar, card, hueOf, note, topicButton, words } from '../parts.ts';

const LISTED_TERMS = 10;

export function overview(context: Context): HTMLElement {
  const { data } = context;
  const trend = data.charts.find(({ kind, bins }) => kind === 'time' && bins.length > 2);
  const largest = Math.max(...data.topics.map(({ share }) => share));
  const map = topicMap(context);
  const rows = data.topics.map(({ name, share }, topic) => {
    const more = leadingTerms(data, topic, LISTED_TERMS).slice(name ? 0 : LABEL_TERMS);
    const light = (on: boolean) => () => map.children[topic].classList.toggle('lit', on);
    return html(
      'li',
      {
        '--hue': hueOf(context, topic),
        onpointerenter: light(true),
        onpointerleave: light(false),
        onfocusin: light(true),
        onfocusout: light(false),
      },
      html(
        'div.about',
        {},
        topicButton(context, topic),
        html('p.more', {}, words(context, more.join(', '))),
      ),
      trend && sparkline(trend, topic),
      html('div.share', {}, html('span.value', {}, percent(share)), bar(share / largest)),
    );
  });
  return html(
    'div.columns.overview',
    {},
    html('h2.hidden', { tabindex: -1 }, 'Overview'),
    card(
      'Topics',
      note(
        'A topic is a set of words that tend to occur together; a document can mix several. ',
        `Each is shown with its expected share of a document${trend ? ' and its course over time' : ''}.`,
      ),
      html('ol.topics', {}, rows),
    ),
    card('Map', note('Topics with similar words tend to lie close. Area shows share.'), map),
  );
}
