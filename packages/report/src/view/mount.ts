import { DEFAULT_LAMBDA, type ReportData } from '../data.ts';
import { STYLES } from '../generated/styles.ts';
import type { Context, ReportHooks } from './context.ts';
import { type Child, html, nodesOf } from './dom.ts';
import { disclosure, drawForPrint, drawSection, knownSection, masthead, tabs } from './frame.ts';
import { searchSection } from './sections/search.ts';

export interface MountedReport {
  /** Opens `overview`, `topic-N`, `chart-N` or `fit`; any other name opens the overview. */
  show(section: string): void;
  /** Shows other data, such as a refit, keeping the reader's place and settings. */
  update(data: ReportData): void;
  destroy(): void;
}

function put(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...nodesOf(children));
}

/** Appends the report to `element`, in a shadow root, so that styles cross in neither direction. */
export function mountReport(
  element: Element,
  initial: ReportData,
  hooks: ReportHooks = {},
): MountedReport {
  let data = initial;
  let section = 'overview';
  let lastTopic = 'topic-0';
  const settings = { lambda: DEFAULT_LAMBDA, sameScale: false, byPeak: true, intervals: false };

  const host = html('div', { 'data-topic-report': '' });
  const root = host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  root.adoptedStyleSheets = [sheet];
  const query = html('input.control', {
    type: 'search',
    dir: 'auto',
    placeholder: 'Find a word',
    'aria-label': 'Find a word',
    oninput: draw,
  }) as HTMLInputElement;
  const [title, nav, body, paper, footer] = ['div', 'nav', 'div.body', 'div.paper', 'footer'].map(
    (name) => html(name),
  );
  nav.setAttribute('aria-label', 'Report sections');
  root.append(html('div.report', {}, html('header', {}, title, query), nav, body, paper, footer));

  const context = (): Context => ({ data, hooks, settings, go, search, rename, redraw: draw });

  function draw(): void {
    const focused = root.activeElement;
    const wanted = query.value.trim();
    section = knownSection(data, section);
    if (section.startsWith('topic')) lastTopic = section;
    if (knownSection(data, lastTopic) !== lastTopic) lastTopic = 'topic-0';
    put(title, masthead(data));
    put(nav, tabs(context(), wanted ? undefined : section, lastTopic));
    put(body, wanted ? searchSection(context(), wanted) : drawSection(context(), section));
    put(footer, disclosure(data));
    // Whoever is at the keyboard stays on the control's successor, or starts at the new heading.
    if (focused && !focused.isConnected) {
      (root.getElementById(focused.id) ?? body.querySelector('h2'))?.focus({ preventScroll: true });
    }
  }

  function drawFromTop(): void {
    draw();
    if (nav.getBoundingClientRect().top < 0) host.scrollIntoView();
  }

  function show(name: string): void {
    if (knownSection(data, name) === section && !query.value) return;
    section = name;
    query.value = '';
    drawFromTop();
  }

  function go(name: string): void {
    show(name);
    hooks.onNavigate?.(name);
  }

  function search(term: string): void {
    query.value = term;
    drawFromTop();
  }

  function update(next: ReportData): void {
    data = next;
    draw();
  }

  function rename(topic: number, name: string): void {
    update({ ...data, topics: data.topics.with(topic, { ...data.topics[topic], name }) });
    hooks.onRename?.(topic, name);
  }

  const listening = new AbortController();
  addEventListener('beforeprint', () => put(paper, drawForPrint(context())), {
    signal: listening.signal,
  });
  addEventListener('afterprint', () => put(paper), { signal: listening.signal });
  draw();
  element.append(host);
  return {
    show,
    update,
    destroy() {
      listening.abort();
      host.remove();
    },
  };
}
