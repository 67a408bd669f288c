/**
 * A table that can be searched, sorted and opened. Rows are numbers, and only a page is drawn.
 *
 * A column has a `title`, and a `show` or a sortable `value` of a row. Rows whose `group` differs
 * go in separate tables, each with the `columns` for its group and its rows.
 */
function makeGrid(section, { size, text, columns, detail, group, keep, pageSize = 20 }) {
  const search = section.querySelector("input[type=search]");
  const tables = html("div", { class: "tables" });
  const pager = html("div", { class: "pager" });
  const order = Array.from({ length: size }, (_, row) => row);
  let haystack, sortedBy, descending, shown, page;

  function filter() {
    const wanted = searchable(search.value).trim().replace(/\s+/g, " ").replace("...", "…");
    if (wanted) haystack ??= Array.from({ length: size }, (_, row) => searchable(text(row)));
    shown = order.filter((row) => (!wanted || haystack[row].includes(wanted)) && (!keep || keep(row)));
    turnTo(0);
  }

  function sortBy(column) {
    descending = sortedBy === column ? !descending : Boolean(column.descending);
    sortedBy = column;
    const keys = Array.from({ length: size }, (_, row) => column.value(row));
    const sign = descending ? -1 : 1;
    order.sort((a, b) => (keys[a] < keys[b] ? -sign : keys[a] > keys[b] ? sign : a - b));
    filter();
    tables.querySelector("th[aria-sort] button")?.focus({ preventScroll: true });
  }

  function heading(column) {
    const direction = sortedBy === column && (descending ? "descending" : "ascending");
    const label = column.value
      ? html("button", { onclick: () => sortBy(column) }, column.title)
      : html("span", {}, column.title);
    return html("th", { class: column.class, "aria-sort": direction }, label);
  }

  function line(row, itsColumns) {
    const cells = itsColumns.map((each) => html("td", { class: each.class }, (each.show ?? each.value)(row)));
    if (!detail) return html("tr", {}, cells);
    function toggle() {
      const open = node.getAttribute("aria-expanded") === "true";
      node.setAttribute("aria-expanded", !open);
      if (open) node.nextSibling.remove();
      else node.after(html("tr", { class: "detail" }, html("td", { colspan: cells.length }, detail(row))));
    }
    const onkeydown = (event) => event.key === "Enter" && toggle();
    const node = html("tr", { tabindex: 0, "aria-expanded": "false", onclick: toggle, onkeydown }, cells);
    return node;
  }

  function table(rows) {
    const itsColumns = group ? columns(group(rows[0]), rows) : columns;
    const head = html("thead", {}, html("tr", {}, itsColumns.map(heading)));
    return html("table", {}, head, html("tbody", {}, rows.map((row) => line(row, itsColumns))));
  }

  function turnTo(number) {
    page = number;
    const start = page * pageSize;
    const rows = shown.slice(start, start + pageSize);
    const runs = [];
    for (const row of rows) {
      if (!runs.length || group?.(row) !== group?.(runs.at(-1)[0])) runs.push([]);
      runs.at(-1).push(row);
    }
    tables.replaceChildren(...runs.map(table));
    const end = start + rows.length;
    position.textContent = end ? `${count(start + 1)}–${count(end)} of ${count(shown.length)}` : "Nothing to show";
    previous.disabled = page === 0;
    next.disabled = end >= shown.length;
    previous.hidden = next.hidden = shown.length <= pageSize;
  }

  const position = html("span", { role: "status" });
  const previous = html("button", { onclick: () => turnTo(page - 1) }, "Previous");
  const next = html("button", { onclick: () => turnTo(page + 1) }, "Next");
  pager.append(position, previous, next);
  section.querySelector(".grid").append(tables, pager);
  section.querySelector(".bar").addEventListener("input", filter);
  filter();
}

const numberColumn = (title, value, format = count) =>
  ({ title, value, show: (row) => format(value(row)), class: "number", descending: true });
