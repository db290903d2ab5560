export function percent(share: number): string {
  if (share > 0 && share < 0.0005) return '<0.1%';
  return `${(100 * share).toFixed(share === 0 || share >= 0.0995 ? 0 : 1)}%`;
}

export function whole(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 topic", "1,200 topics". */
export function counted(value: number, noun: string): string {
  return `${whole(value)} ${noun}${value === 1 ? '' : 's'}`;
}

/** Names the first few of the topics. */
export function topicList(topics: readonly (number | string)[]): string {
  const rest = topics.length > 12 ? ` and ${topics.length - 12} more` : '';
  return topics.slice(0, 12).join(', ') + rest;
}
