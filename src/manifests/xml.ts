import { SaxesParser } from 'saxes';

export interface Element {
  name: string;
  attributes: Map<string, string>;
  text: string;
  parent: Element | null;
  children: Element[];
}

/** Every element, in document order. Throws if the text is not well formed. */
export function elementsOf(text: string): Element[] {
  const elements: Element[] = [];
  const open: Element[] = [];
  const parser = new SaxesParser();
  const addText = (more: string): void => {
    const element = open.at(-1);
    if (element) element.text += more;
  };
  parser.on('opentag', ({ name, attributes }) => {
    const parent = open.at(-1) ?? null;
    const element = { name, attributes: new Map(Object.entries(attributes)), text: '', parent, children: [] };
    parent?.children.push(element);
    elements.push(element);
    open.push(element);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const element = open.pop();
    if (element) element.text = element.text.trim();
  });
  parser.on('error', (error) => {
    // Maven also takes HTML's entities, which stand in the names of developers.
    if (!error.message.includes('undefined entity')) throw error;
  });
  parser.write(text.trimStart()).close();
  return elements;
}

/** The value of an attribute or of a child element, which MSBuild takes as the same. */
export function field(element: Element, name: string): string | null {
  return element.attributes.get(name) ?? element.children.find((child) => child.name === name)?.text ?? null;
}
