// Derivation trees and MRSs. A node is [name, ...daughters], and an entry's one daughter is a string.

const LEVEL = 34;
const CHAINED_LEVEL = 17;

function drawTree(root) {
  const isEntry = (node) => typeof node[1] === "string";
  const widths = new Map();
  const sum = (daughters) => daughters.reduce((total, each) => total + widths.get(each), 0);
  const step = (node) => (node.length === 2 ? CHAINED_LEVEL : LEVEL);

  function measure(node) {
    const daughters = isEntry(node) ? [] : node.slice(1);
    const depth = Math.max(0, ...daughters.map((each) => measure(each) + step(node)));
    const below = isEntry(node) ? node[1].length * 9 + 16 : sum(daughters);
    widths.set(node, Math.max(node[0].length * 6.7 + 16, below));
    return depth;
  }

  const baseline = measure(root) + 50;
  const picture = svg("svg", { width: widths.get(root), height: baseline + 8, role: "img" });

  function place(node, left, y) {
    const width = widths.get(node);
    let x = left + width / 2;
    if (isEntry(node)) {
      picture.append(
        svg("path", { class: "drop", d: `M${x} ${y + 5}V${baseline - 16}` }),
        svg("text", { class: "form", x, y: baseline }, node[1]),
      );
    } else {
      let edge = left + (width - sum(node.slice(1))) / 2;
      const centres = node.slice(1).map((daughter) => {
        edge += widths.get(daughter);
        return place(daughter, edge - widths.get(daughter), y + step(node));
      });
      const margin = node[0].length * 3.35;
      x = Math.min(Math.max((centres[0] + centres.at(-1)) / 2, left + margin), left + width - margin);
      for (const centre of centres) {
        picture.append(svg("path", { d: `M${x} ${y + 4}L${centre} ${y + step(node) - 10}` }));
      }
    }
    picture.append(svg("text", { class: isEntry(node) && "entry", x, y }, node[0]));
    return x;
  }

  place(root, 0, 14);
  return html("div", { class: "tree" }, picture);
}

function drawMrs({ top, index, rels, hcons, icons, properties }) {
  const variable = (name) => html("var", { title: properties[name] }, name);
  const predication = ([predicate, ...roles]) =>
    html("div", { class: "predication" }, html("b", {}, predicate), roles.map(([role, value]) => [
      html("span", { class: "soft" }, role),
      role !== "CARG" && Object.hasOwn(properties, value) ? variable(value) : html("span", {}, value),
    ]));
  const constraint = ([left, relation, right]) =>
    html("span", { class: "constraint" }, variable(left), ` ${relation} `, variable(right));
  const parts = {
    TOP: top ? [variable(top)] : [],
    INDEX: index ? [variable(index), html("span", { class: "soft" }, properties[index])] : [],
    RELS: rels.map(predication),
    HCONS: hcons.map(constraint),
    ICONS: icons.map(constraint),
  };
  function onmouseover({ target, currentTarget }) {
    for (const each of currentTarget.querySelectorAll("var")) {
      each.classList.toggle("lit", target.matches("var") && each.textContent === target.textContent);
    }
  }
  const filled = Object.entries(parts).filter(([, content]) => content.length);
  return html("dl", { class: "mrs", onmouseover },
    filled.map(([name, content]) => [html("dt", {}, name), html("dd", {}, content)]));
}

/** A sentence's readings, one at a time, starting with one that holds the `wanted` expression. */
function drawParse(parse, wanted) {
  const view = html("div");
  function show(chosen) {
    const { tree, mrs } = parse.results[chosen];
    tabs.forEach((tab, number) => tab.setAttribute("aria-pressed", number === chosen));
    view.replaceChildren(...[tree && drawTree(tree), mrs && drawMrs(mrs)].filter(Boolean));
  }
  const tabs = parse.results.map(({ expressions }, number) =>
    html("button", { class: "badge", onclick: () => show(number) },
      expressions.length ? expressions.join(", ") : `reading ${number + 1}`));
  show(Math.max(0, parse.results.findIndex((result) => result.expressions.includes(wanted))));
  const more = parse.readings - tabs.length;
  return html("div", { class: "parse" },
    html("p", { class: "soft" }, tabs, more > 0 && ` and ${count(more)} more`), view);
}

let parsesByText;

/** A button that opens the sentence's tree, if the report holds one. */
function treeButton(text, wanted) {
  parsesByText ??= new Map(
    ["probe-parses", "parses"].flatMap((name) => data(name) ?? []).map((parse) => [parse.input, parse]));
  const parse = parsesByText.get(text);
  function onclick() {
    const dialog = html("dialog", { onclose: () => dialog.remove() },
      html("button", { class: "badge", onclick: () => dialog.close() }, "Close"),
      html("h2", {}, text), drawParse(parse, wanted));
    document.body.append(dialog);
    dialog.showModal();
  }
  return parse && html("button", { class: "badge", onclick }, "tree");
}
