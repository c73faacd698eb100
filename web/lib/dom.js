// Describes elements as plain values, and brings the document into line with them. An element that is still wanted is
// kept, and with it the focus, the caret and a click under way. Text only ever becomes a text node.

/**
 * Attributes, and besides: `key` tells siblings apart, `on…` handles an event, `style` holds custom properties, and
 * `mount` is given the element once it is in the document.
 * @typedef {{[name: string]: unknown, key?: string, style?: Record<string, string>, mount?: (element: any) => void}} Props
 * @typedef {{selector: string, props: Props, children: (Tag | string)[]}} Tag
 * @typedef {Tag | string | false | null | undefined} Child
 * @typedef {Child | Child[]} Children
 */

const SVG = 'http://www.w3.org/2000/svg';
const SVG_TAGS = new Set(['svg', 'path']);

/** What each node was last made to match. @type {WeakMap<Node, {key: string, props: Props}>} */
const rendered = new WeakMap();

/**
 * @param {string} selector A tag and its classes: `button.quiet`.
 * @param {Props} [props]
 * @param {Children[]} children
 * @returns {Tag}
 */
export function h(selector, props = {}, ...children) {
  return {selector, props, children: present(children)};
}

/** @param {Children[]} children */
const present = (children) => /** @type {(Tag | string)[]} */ (children.flat().filter(Boolean));

/**
 * Makes these the children of an element.
 * @param {Element} parent
 * @param {Children[]} children
 */
export function render(parent, ...children) {
  /** @type {(() => void)[]} */
  const mounts = [];
  patchChildren(parent, present(children), mounts);
  for (const mount of mounts) mount();
}

/**
 * @param {Element} parent
 * @param {(Tag | string)[]} children
 * @param {(() => void)[]} mounts
 */
function patchChildren(parent, children, mounts) {
  const wanted = keyed(children);
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = rendered.get(node)?.key;
    if (key && wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = kept.get(key) ?? create(child, mounts);
    if (typeof child === 'string') {
      if (node.data !== child) node.data = child;
    } else {
      patchChildren(node, child.children, mounts);
      patchProps(node, rendered.get(node)?.props ?? {}, child.props);
    }
    rendered.set(node, {key, props: typeof child === 'string' ? {} : child.props});
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Each child under a key of its own: its selector, its `key`, and how many like it came before.
 * @param {(Tag | string)[]} children
 */
function keyed(children) {
  const counts = new Map();
  return new Map(
    children.map((child) => {
      const name = typeof child === 'string' ? '' : `${child.selector} ${child.props.key ?? ''}`;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return [`${name} ${counts.get(name)}`, child];
    }),
  );
}

/**
 * @param {Tag | string} child
 * @param {(() => void)[]} mounts
 */
function create(child, mounts) {
  if (typeof child === 'string') return document.createTextNode(child);
  const [tag = '', ...classes] = child.selector.split('.');
  const element = SVG_TAGS.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
  element.classList.add(...classes);
  const {mount} = child.props;
  if (mount) mounts.push(() => mount(element));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Props} before
 * @param {Props} props
 */
function patchProps(element, before, props) {
  for (const name of Object.keys({...before, ...props})) {
    const value = props[name];
    if (name === 'key' || name === 'mount') continue;
    if (name === 'style') {
      for (const [property, text] of Object.entries(props.style ?? {})) element.style.setProperty(property, text);
    } else if (name.startsWith('on')) {
      // A handler that happened to return false would cancel its event.
      Reflect.set(
        element,
        name,
        typeof value === 'function' ? (/** @type {Event} */ event) => void value(event) : null,
      );
    } else if (name === 'checked' || (name === 'value' && element.tagName !== 'OPTION')) {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? null);
    } else if (value !== before[name]) {
      if (value == null || (value === false && !name.startsWith('aria-'))) element.removeAttribute(name);
      else element.setAttribute(name, value === true && !name.startsWith('aria-') ? '' : String(value));
    }
  }
}

/**
 * A handler that is given the text of its control.
 * @param {(value: string) => void} use
 * @returns {(event: Event) => void}
 */
export const valueHandler = (use) => (event) => use(/** @type {HTMLInputElement} */ (event.target).value);
