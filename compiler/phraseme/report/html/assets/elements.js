// Everything on the page is built here from nodes and text, so corpus text is never read as markup.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const loaded = new Map();

/** A block of the report's data, parsed when it is first wanted. */
function data(name) {
  if (!loaded.has(name)) {
    loaded.set(name, JSON.parse(document.getElementById(`data-${name}`)?.textContent ?? "null"));
  }
  return loaded.get(name);
}

const count = (number) => number.toLocaleString("en");
const decimal = (number) => (number === null ? "" : number.toFixed(1));
const searchable = (text) => text.normalize().toLowerCase().replaceAll("’", "'");
const words = (...children) => html("span", { class: "words" }, children);
const badge = (text) => html("span", { class: "badge" }, text);
