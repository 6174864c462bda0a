// Shapes as SVG text.
export type Svg = string;

type Attributes = Record<string, string | number | undefined>;

export function element(tag: string, attributes: Attributes, ...children: Svg[]): Svg {
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : [` ${name}="${value}"`],
  );
  return `<${tag}${written.join("")}>${children.join("")}</${tag}>`;
}

export function group(attributes: Attributes, ...children: Svg[]): Svg {
  return element("g", attributes, ...children);
}

export function moved(x: number, y: number, scale: number, ...children: Svg[]): Svg {
  return group({ transform: `translate(${x} ${y}) scale(${scale})` }, ...children);
}

export function rect(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  rx = 0,
  more: Attributes = {},
): Svg {
  return element("rect", { x, y, width, height, fill, rx, ...more });
}

export function circle(cx: number, cy: number, r: number, fill: string, more: Attributes = {}): Svg {
  return element("circle", { cx, cy, r, fill, ...more });
}

export function ellipse(
  cx: number,
  cy: number,
  rx: number,
  ry: number,
  fill: string,
  more: Attributes = {},
): Svg {
  return element("ellipse", { cx, cy, rx, ry, fill, ...more });
}

export function path(d: string, fill: string, more: Attributes = {}): Svg {
  return element("path", { d, fill, ...more });
}

export function stroke(color: string, width: number): Attributes {
  return { stroke: color, "stroke-width": width, "stroke-linecap": "round", "stroke-linejoin": "round" };
}

export function line(d: string, color: string, width: number, more: Attributes = {}): Svg {
  return path(d, "none", { ...stroke(color, width), ...more });
}

export function repeat(count: number, draw: (index: number) => Svg): Svg {
  return Array.from({ length: count }, (_, index) => draw(index)).join("");
}

/** A star or a burst, around a point. */
export function burst(
  cx: number,
  cy: number,
  outer: number,
  inner: number,
  points: number,
  fill: string,
): Svg {
  const corner = (index: number): string => {
    const radius = index % 2 === 0 ? outer : inner;
    const angle = (Math.PI * index) / points;
    return `${index === 0 ? "M" : "L"}${(cx + radius * Math.sin(angle)).toFixed(1)} ${(cy - radius * Math.cos(angle)).toFixed(1)}`;
  };
  return path(`${repeat(2 * points, corner)}Z`, fill, stroke(fill, outer / 14));
}

/** A rectangle that fades from top to bottom. */
export function fade(x: number, y: number, width: number, height: number, top: string, bottom: string): Svg {
  const id = `fade${top}${bottom}`.replaceAll("#", "");
  const stops = [
    element("stop", { offset: 0, "stop-color": top }),
    element("stop", { offset: 1, "stop-color": bottom }),
  ];
  return (
    element("linearGradient", { id, x1: 0, y1: 0, x2: 0, y2: 1 }, ...stops) +
    rect(x, y, width, height, `url(#${id})`)
  );
}

export function clipped(id: string, shape: Svg, ...children: Svg[]): Svg {
  return element("clipPath", { id }, shape) + group({ "clip-path": `url(#${id})` }, ...children);
}

const FILTERS = `
<filter id="outline" x="-20%" y="-20%" width="140%" height="145%" color-interpolation-filters="sRGB">
  <feGaussianBlur in="SourceAlpha" stdDeviation="3"/>
  <feColorMatrix values="0 0 0 0 1  0 0 0 0 1  0 0 0 0 1  0 0 0 14 -0.6" result="edge"/>
  <feDropShadow in="edge" dy="4" dx="0" stdDeviation="2.5" flood-color="#2B2438" flood-opacity="0.3"/>
  <feComposite in="SourceGraphic"/>
</filter>
<filter id="grey" color-interpolation-filters="sRGB">
  <feColorMatrix values=".22 .5 .08 0 .2  .22 .5 .08 0 .2  .22 .5 .08 0 .22  0 0 0 1 0"/>
</filter>`;

/** Adds a white edge and a soft shadow, so that a shape stands out from a similar background. */
export function outlined(...children: Svg[]): Svg {
  return group({ filter: "url(#outline)" }, ...children);
}

export function greyed(...children: Svg[]): Svg {
  return group({ filter: "url(#grey)" }, ...children);
}

export function document(width: number, height: number, ...children: Svg[]): Svg {
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  return element(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", ...size },
    element("defs", {}, FILTERS),
    ...children,
  );
}

/** Joins SVG parts. Some are promises, because text is drawn asynchronously. */
export async function joined(parts: readonly (Svg | Promise<Svg>)[]): Promise<Svg> {
  return (await Promise.all(parts.map((part) => Promise.resolve(part)))).join("");
}
