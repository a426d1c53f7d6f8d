type Attributes = Record<string, string | number | undefined>;

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/** Also drops the characters that XML cannot hold. */
export function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** One element as text. Attribute values are escaped; children are markup. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  let text = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    text += ` ${key}="${typeof value === 'number' ? +value.toFixed(3) : escapeXml(value)}"`;
  }
  return children.length ? `${text}>${children.join('')}</${name}>` : `${text}/>`;
}

export function stroke(color: string, width: number, opacity?: number): Attributes {
  return { fill: 'none', stroke: color, 'stroke-width': width, opacity };
}

export function stops(...list: [offset: number, color: string, opacity?: number][]): string {
  return list
    .map(([offset, color, opacity]) =>
      tag('stop', { offset, 'stop-color': color, 'stop-opacity': opacity }),
    )
    .join('');
}
