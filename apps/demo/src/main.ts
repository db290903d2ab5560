// The address's fragment is `how`, or else a section of the report, so Back and links work.
import type { Result } from './data.ts';
import type { HowView } from './how/view.ts';
import { byId } from './page/elements.ts';
import { mountExplorer } from './page/explorer.ts';
import { mountPanels } from './page/panels.ts';

let result: Result | undefined;
let how: Promise<HowView> | undefined;

const explorer = mountExplorer((latest) => {
  result = latest;
  if (location.hash === '#how') void showHow();
});

async function showHow(): Promise<void> {
  how ??= import('./how/view.ts').then(({ mountHow }) => mountHow(byId('how')));
  (await how).show(result);
}

function follow(): void {
  const place = location.hash.slice(1);
  const current = place === 'how' ? 'how' : 'explore';
  for (const view of ['explore', 'how']) {
    byId(view).hidden = view !== current;
    byId(`to-${view}`).ariaCurrent = view === current ? 'page' : null;
  }
  if (current === 'how') void showHow();
  else explorer.show(place || 'overview');
}

mountPanels();
addEventListener('hashchange', follow);
follow();
