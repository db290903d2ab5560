import { labelOf } from '../../naming.ts';
import type { Context } from '../context.ts';
import { html } from '../dom.ts';

export function topicOptions(
  { data }: Context,
  topics: readonly number[],
  selected?: number,
): HTMLElement[] {
  return topics.map((i) =>
    html('option', { value: i, selected: i === selected }, `${i}: ${labelOf(data, i)}`),
  );
}

function form(
  label: string,
  field: HTMLElement,
  action: string,
  submit: (value: string) => void,
): HTMLElement {
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    submit((field as HTMLInputElement).value);
  };
  const button = html('button.control', { id: action }, action);
  return html('form', { onsubmit }, html('label', {}, label, field), button);
}

/** The controls for whichever of renaming and merging the host page handles. */
export function editing(context: Context, topic: number): HTMLElement | undefined {
  const { onRename, onMerge } = context.hooks;
  if (!onRename && !onMerge) return undefined;
  const { topics } = context.data;
  const { name, neighbours } = topics[topic];
  const nearestFirst = new Set([...neighbours.map((near) => near.topic), ...topics.keys()]);
  nearestFirst.delete(topic);
  const nameField = html('input.control', { id: 'name', dir: 'auto', maxlength: 200, value: name });
  const otherField = html('select.control', {}, topicOptions(context, [...nearestFirst]));
  return html(
    'div.toolbar',
    {},
    onRename && form('Name', nameField, 'Rename', (value) => context.rename(topic, value.trim())),
    onMerge &&
      topics.length > 1 &&
      form('Merge with', otherField, 'Merge', (other) => onMerge(topic, Number(other))),
  );
}
