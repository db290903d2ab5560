import { type Lexicon, USES_A_TERM } from '../../data.ts';
import type { Context } from '../context.ts';
import { html } from '../dom.ts';
import { counted, percent, whole } from '../format.ts';
import { bar, card, hueOf, note, topicButton, words } from '../parts.ts';

const MOST_RESULTS = 12;
const foldedTerms = new WeakMap<Lexicon, string[]>();

/** Case, accents and the form of an apostrophe or a phrase's joint do not matter to a search. */
function fold(text: string): string {
  const bare = text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '');
  return bare.replaceAll('’', "'").replaceAll('_', ' ');
}

/** The term itself, then terms that begin with it, then those that hold it; commonest first. */
function findTerms(lexicon: Lexicon, query: string): number[] {
  const folded = foldedTerms.get(lexicon) ?? lexicon.terms.map(fold);
  foldedTerms.set(lexicon, folded);
  const wanted = fold(query);
  const closeness = (v: number): number =>
    Number(folded[v] === wanted) + Number(folded[v].startsWith(wanted));
  return [...folded.keys()]
    .filter((v) => folded[v].includes(wanted))
    .sort((a, b) => closeness(b) - closeness(a) || lexicon.overall[b] - lexicon.overall[a]);
}

function termCard(context: Context, v: number): HTMLElement {
  const { terms, overall, uses } = context.data.lexicon;
  const { onStopWord } = context.hooks;
  const rows = Array.from({ length: USES_A_TERM }, (_, j) => {
    const at = 2 * (v * USES_A_TERM + j);
    const [topic, percentage] = [uses[at], uses[at + 1]];
    return (
      percentage > 0 &&
      html(
        'li',
        { '--hue': hueOf(context, topic) },
        topicButton(context, topic),
        bar(percentage / 100),
        html('span.value', {}, `${percentage}%`),
      )
    );
  });
  const often = overall[v] >= 0.01 ? percent(overall[v]) : `1 in ${whole(1 / overall[v])}`;
  return card(
    words(context, terms[v]),
    note(overall[v] > 0 ? `About ${often} of all words.` : 'No topic uses it.'),
    html('ul.links', {}, rows),
    onStopWord &&
      html('button.control', { onclick: () => onStopWord(terms[v]) }, 'Make it a stop word'),
  );
}

export function searchSection(context: Context, query: string): HTMLElement {
  const found = findTerms(context.data.lexicon, query);
  const first = found.length > MOST_RESULTS ? `, of which these are the first ${MOST_RESULTS}` : '';
  return html(
    'div',
    {},
    html('h2', { tabindex: -1 }, 'Words like “', words(context, query), '”'),
    html(
      'p.note',
      { role: 'status' },
      found.length > 0
        ? `${counted(found.length, 'word')} found${first}. Under each are the topics that account for most of its uses.`
        : 'No such word is in the model. Very common and very rare words are usually left out. Try a part of the word.',
    ),
    html(
      'div.results',
      {},
      found.slice(0, MOST_RESULTS).map((v) => termCard(context, v)),
    ),
  );
}
