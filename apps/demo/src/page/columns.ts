import type { Column, DateOrder } from '@spectral-lda/metrics';
import { html } from '@spectral-lda/report/view';
import type { Reading } from '../data.ts';
import type { Preview } from '../worker/preview.ts';

const ROLES = {
  none: 'Not used',
  text: 'Text',
  id: 'Id',
  time: 'Chart over time',
  group: 'Chart by group',
  number: 'Chart by number',
};
const CHART_KINDS = ['time', 'group', 'number'] as const;

export interface ColumnPicker {
  readonly element: HTMLElement;
  /** Throws if the roles that were chosen cannot be used together. */
  read(dateOrder?: DateOrder): { reading: Reading; charts: Column[] };
}

/** The first rows of a table, with a choice of role above each column. The text comes first. */
export function createColumnPicker({
  columns,
  textColumns,
  idColumn,
  rows,
}: Preview): ColumnPicker {
  const guesses = columns.map((name) =>
    textColumns.includes(name) ? 'text' : name === idColumn ? 'id' : 'none',
  );
  const selects = columns.map((name, c) => {
    const options = Object.entries(ROLES).map(([value, label]) =>
      html('option', { value, selected: value === guesses[c] }, label),
    );
    return html('select.control', { 'aria-label': `Use of ${name}` }, options) as HTMLSelectElement;
  });
  const isText = (c: number): number => Number(guesses[c] === 'text');
  const order = [...columns.keys()].sort((a, b) => isText(b) - isText(a));
  const head = order.map((c) =>
    html('th', { scope: 'col' }, html('bdi', {}, columns[c]), selects[c]),
  );
  const cells = (row: readonly string[]): HTMLElement[] =>
    order.map((c) => html('td', {}, html('div', { dir: 'auto' }, row[c])));
  const body = rows.map((row) => html('tr', {}, cells(row)));
  const table = html('table', {}, html('thead', {}, html('tr', {}, head)), html('tbody', {}, body));
  const withRole = (role: string): string[] => columns.filter((_, c) => selects[c].value === role);

  return {
    element: html('div.rows', { hidden: columns.length === 0 }, table),
    read(dateOrder) {
      const [texts, ids] = [withRole('text'), withRole('id')];
      if (columns.length > 0 && texts.length === 0) {
        throw new Error('No column is marked as the text. Choose “Text” above one or more.');
      }
      if (ids.length > 1) throw new Error('Several columns are marked as the id. Keep one.');
      // What was guessed rightly is left to the reader, since further files may differ.
      const reading = {
        textColumns: String(texts) === String(textColumns) ? undefined : texts,
        idColumn: ids[0] === idColumn ? undefined : ids[0],
      };
      const charts = CHART_KINDS.flatMap((kind) =>
        withRole(kind).map((name) => ({ name, kind, ...(kind === 'time' && { dateOrder }) })),
      );
      return { reading, charts };
    },
  };
}
