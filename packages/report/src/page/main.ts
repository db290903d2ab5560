// The script of the HTML file. The address's fragment names the section, so Back and links work.
import { mountReport } from '../view/mount.ts';

const data = JSON.parse(document.getElementById('report-data')?.textContent ?? '');
const report = mountReport(document.body, data, {
  onNavigate(section) {
    location.hash = section;
  },
});
const follow = (): void => report.show(location.hash.slice(1));
addEventListener('hashchange', follow);
follow();
