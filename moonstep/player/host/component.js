/**
 * What Streamlit gives a component whenever its data changes.
 * @template Data
 * @typedef {object} Component
 * @property {Data} data
 * @property {Element | ShadowRoot} parentElement
 * @property {(name: string, value: unknown) => void} setStateValue
 */

/**
 * Streamlit makes a page's elements anew when it likes. What must outlast that is made once for a key.
 * @template Value
 * @param {(key: string) => Value} make
 * @returns {(key: string) => Value}
 */
export function lasting(make) {
  /** @type {Map<string, Value>} */
  const made = new Map();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

/** @type {(element: Element, parent: Element | ShadowRoot) => void} */
export function mount(element, parent) {
  if (element.parentNode !== parent) parent.append(element);
}
