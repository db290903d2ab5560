import { SLIDER_STEPS } from '../../data.ts';
import { rankTerms } from '../../naming.ts';
import type { Context } from '../context.ts';
import { html, valueIn } from '../dom.ts';
import { percent } from '../format.ts';
import { bar, card, note, words } from '../parts.ts';

function termRows(context: Context, topic: number): HTMLElement[] {
  const { data, hooks, settings } = context;
  const { wordShare } = data.topics[topic];
  const ranked = rankTerms(data, topic, settings.lambda);
  // One very common word would otherwise shrink every coloured bar; its grey one fades out.
  const longestOwn = wordShare * Math.max(...ranked.map(({ probability }) => probability));
  const longest = Math.min(2 * longestOwn, Math.max(...ranked.map(({ overall }) => overall))) || 1;
  return ranked.map(({ term, probability, overall }) => {
    const title = hooks.onStopWord ? `Make “${term}” a stop word` : `Find “${term}” in all topics`;
    const onclick = (): void => (hooks.onStopWord ?? context.search)(term);
    return html(
      'li',
      {},
      html(
        hooks.onStopWord ? 'button.name.stop' : 'button.name',
        { title, onclick },
        words(context, term),
      ),
      bar((wordShare * probability) / longest, overall / longest),
      html('span.value', {}, percent(probability)),
    );
  });
}

/** The topic's term bars, under the slider that reorders them. */
export function termsCard(context: Context, topic: number): HTMLElement {
  const { settings, hooks } = context;
  const list = html('ol.bars.terms');
  const output = html('output');
  const draw = (): void => {
    list.replaceChildren(...termRows(context, topic));
    output.textContent = `λ = ${settings.lambda.toFixed(1)}`;
  };
  const slider = html('input', {
    type: 'range',
    min: 0,
    max: 1,
    step: 1 / SLIDER_STEPS,
    value: settings.lambda,
    'aria-label': 'Relevance: 0 for distinctive words, 1 for frequent words',
    oninput(event: Event) {
      settings.lambda = Number(valueIn(event));
      draw();
    },
  });
  draw();
  return card(
    'Words',
    html(
      'div.slider',
      {},
      slider,
      html('span', {}, 'Distinctive'),
      output,
      html('span', {}, 'Frequent'),
    ),
    list,
    note(
      'Coloured: uses in this topic. Grey: uses in all topics. ',
      "The figure is the word's share of this topic.",
      hooks.onStopWord && ' Click a word to make it a stop word.',
    ),
  );
}
