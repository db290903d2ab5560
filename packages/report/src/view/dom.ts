export type Child = Node | string | false | undefined | readonly Child[];

/** Attributes; `--name` sets a style variable and `onname` adds a listener. */
type Properties = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

export function nodesOf(children: readonly Child[]): (Node | string)[] {
  return children.flatMap((child) =>
    Array.isArray(child) ? nodesOf(child) : (child as Node | string | false | undefined) || [],
  );
}

// Strings only ever become text nodes or attribute values, so a user's text cannot become markup.
function fill<Target extends HTMLElement | SVGElement>(
  element: Target,
  [, ...classes]: string[],
  properties: Properties,
  children: readonly Child[],
): Target {
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === false) continue;
    if (typeof value === 'function') element.addEventListener(name.slice(2), value as () => void);
    else if (name.startsWith('--')) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

/** An element from `tag.class.class`. */
export function html(name: string, properties: Properties = {}, ...children: Child[]): HTMLElement {
  const parts = name.split('.');
  return fill(document.createElement(parts[0]), parts, properties, children);
}

export function svg(name: string, properties: Properties = {}, ...children: Child[]): SVGElement {
  const parts = name.split('.');
  const element = document.createElementNS('http://www.w3.org/2000/svg', parts[0]);
  return fill(element, parts, properties, children);
}

export function valueIn(event: Event): string {
  return (event.target as HTMLInputElement).value;
}
