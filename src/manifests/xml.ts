export interface Element {
  name: string;
  attributes: Map<string, string>;
  text: string;
  parent: Element | null;
  children: Element[];
}

const TAG = /<(\/?)([\w.:-]+)(\s[^<>]*|\/)?>([^<]*)/g;
const ATTRIBUTE = /\s([\w.:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

function withoutComments(text: string): string {
  return text.replace(/<!--[\s\S]*?(?:-->|$)/g, '');
}

/** Every element, in document order. Project files are simple enough not to load an XML parser on every run. */
export function elementsOf(text: string): Element[] {
  const elements: Element[] = [];
  let open = null as Element | null;
  for (const [, closing, name = '', rest = '', content = ''] of withoutComments(text).matchAll(TAG)) {
    if (closing) {
      if (open?.name === name) open = open.parent;
      continue;
    }
    const pairs = [...rest.matchAll(ATTRIBUTE)].map(
      ([, key = '', double, single]) => [key, double ?? single ?? ''] as const,
    );
    const isEmpty = rest.endsWith('/');
    const element: Element = {
      name,
      attributes: new Map(pairs),
      text: isEmpty ? '' : content.trim(),
      parent: open,
      children: [],
    };
    open?.children.push(element);
    elements.push(element);
    if (!isEmpty) open = element;
  }
  return elements;
}

/** The value of an attribute or of a child element, which MSBuild takes as the same. */
export function field(element: Element, name: string): string | null {
  return element.attributes.get(name) ?? element.children.find((child) => child.name === name)?.text ?? null;
}
