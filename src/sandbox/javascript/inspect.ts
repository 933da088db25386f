/** Values as Node prints them, line breaks and "more items" included, so that an answer reads the same in both. */

const LINE_WIDTH = 80;
const MOST_ITEMS = 100;
const MOST_COLUMNS = 12;
const ESCAPES: Partial<Record<string, string>> = { '\n': '\\n', '\t': '\\t', '\r': '\\r', '\\': '\\\\' };

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

function quoted(text: string): string {
  const quote =
    ["'", '"', '`'].find((mark) => !text.includes(mark) && (mark !== '`' || !text.includes('${'))) ?? "'";
  const escaped = text.replace(/[\n\t\r\\]/g, (character) => ESCAPES[character] ?? character);
  return quote + escaped.replaceAll(quote, `\\${quote}`) + quote;
}

function primitive(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'bigint') return `${String(value)}n`;
  if (typeof value === 'function') return value.name ? `[Function: ${value.name}]` : '[Function (anonymous)]';
  return Object.is(value, -0) ? '-0' : String(value);
}

/** Sets many short items in columns, in a block that is roughly square. */
function inColumns(items: string[], count: number, indent: number, areNumbers: boolean): string[] {
  const cells = items.slice(0, count);
  const total = sum(cells.map(({ length }) => length + 2));
  const widest = Math.max(...cells.map(({ length }) => length + 2));
  if (widest * 3 + indent >= LINE_WIDTH || (total / widest <= 5 && widest > 8)) return items;
  const width = Math.max(widest - 3 - Math.sqrt(widest - total / items.length), 1);
  const columns = Math.min(
    Math.round(Math.sqrt(2.5 * width * count) / width),
    Math.floor((LINE_WIDTH - indent) / widest),
    MOST_COLUMNS,
  );
  if (columns <= 1) return items;
  const widths = Array.from({ length: columns }, (_, column) =>
    Math.max(...cells.filter((_cell, at) => at % columns === column).map(({ length }) => length)),
  );
  const rows = Array.from({ length: Math.ceil(count / columns) }, (_, row) =>
    cells
      .slice(row * columns, (row + 1) * columns)
      .map((cell, at) => (areNumbers ? `${cell.padStart(widths[at])}, ` : `${cell}, `.padEnd(widths[at] + 2)))
      .join('')
      .replace(/, +$/, ''),
  );
  return [...rows, ...items.slice(count)];
}

function enclosed(
  items: string[],
  open: string,
  close: string,
  indent: number,
  mayShareLine: boolean,
): string {
  if (items.length === 0) return open + close;
  const line = items.join(', ');
  if (mayShareLine && line.length + indent + open.length + 12 <= LINE_WIDTH && !line.includes('\n'))
    return `${open} ${line} ${close}`;
  const margin = `\n${' '.repeat(indent)}`;
  return `${open}${margin}  ${items.join(`,${margin}  `)}${margin}${close}`;
}

function shown(value: unknown, depth: number, outer: unknown[]): string {
  if (typeof value !== 'object' || value === null) return primitive(value);
  if (outer.includes(value)) return '[Circular *1]';
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (value instanceof Date) return value.toISOString();

  const name = (value.constructor as { name: string } | undefined)?.name ?? '[Object: null prototype]';
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const isCollection = isList || value instanceof Map || value instanceof Set;
  const members = isCollection ? Array.from(value as Iterable<unknown>) : Object.entries(value);
  if (outer.length > depth && members.length > 0) return `[${name}]`;

  const inner = (member: unknown) => shown(member, depth, [...outer, value]);
  const indent = 2 * outer.length;
  if (!isCollection) {
    const fields = Object.entries(value).map(
      ([key, field]) => `${/^[a-z_]\w*$/i.test(key) ? key : quoted(key)}: ${inner(field)}`,
    );
    return enclosed(fields, name === 'Object' ? '{' : `${name} {`, '}', indent, true);
  }

  const listed = members.slice(0, MOST_ITEMS);
  const items = listed.map((member) =>
    value instanceof Map ? (member as unknown[]).map(inner).join(' => ') : inner(member),
  );
  const more = members.length - listed.length;
  if (more > 0) items.push(`... ${more} more item${more > 1 ? 's' : ''}`);
  const label = name === 'Array' ? '' : `${name}(${members.length}) `;
  if (!isList) return enclosed(items, `${label}{`, '}', indent, true);
  const areNumbers = members.slice(0, items.length).every((member) => typeof member === 'number');
  const rows = items.length > 6 ? inColumns(items, listed.length, indent, areNumbers) : items;
  return enclosed(rows, `${label}[`, ']', indent, rows.length === items.length);
}

export const asNodePrints = (value: unknown, { depth = 2 }: { depth?: number | null } = {}): string =>
  shown(value, depth ?? Infinity, []);
