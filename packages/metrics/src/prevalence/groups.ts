import {
  addInto,
  type Binning,
  type Cell,
  cellAt,
  emptyCell,
  estimate,
  mergeInto,
} from './cell.ts';

/** Groups first met after this many others go straight to the pool, which bounds memory. */
const MAX_TRACKED = 10_000;

/** Numbers by value, then text by code unit: the same order in every locale. */
function byLabel(a: string, b: string): number {
  const [x, y] = [a, b].map((label) => (Number.isFinite(Number(label)) ? Number(label) : Infinity));
  return x - y || (a < b ? -1 : 1);
}

/** One bin for each of the `maxGroups` commonest values, and a last one that pools the rest. */
export function groupBinning(k: number, maxGroups: number): Binning {
  const cells = new Map<string, Cell>();
  const untracked = emptyCell(k);
  return {
    add(text, shares, at) {
      const label = text.normalize();
      const tracked = cells.size < Math.max(MAX_TRACKED, maxGroups) || cells.has(label);
      addInto(tracked ? cellAt(cells, label, k) : untracked, 0, shares, at);
      return true;
    },
    result() {
      const ranked = [...cells].sort(
        ([a, x], [b, y]) => y.documents - x.documents || byLabel(a, b),
      );
      const pool = emptyCell(k);
      mergeInto(pool, untracked);
      for (const [, cell] of ranked.splice(maxGroups)) mergeInto(pool, cell);
      ranked.sort(([a], [b]) => byLabel(a, b));
      if (pool.documents > 0) ranked.push(['(all others)', pool]);
      const bins = ranked.map(([label, cell]) => ({ label, ...estimate(cell) }));
      return { bins, pooled: pool.documents };
    },
  };
}
