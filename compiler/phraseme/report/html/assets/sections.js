// What each section's table holds.

function suspects() {
  const { ngram, count: total, failed, parsability, score, drafts, chunk } = data("suspects");

  function examples(title, many, references, sentences, absent) {
    const items = references.map(([sentence, ...spans]) => {
      const text = sentences[sentence];
      // Spans count code points, which string indices do not.
      const characters = [...text];
      const pieces = [0, ...spans].map((start, n) => {
        const piece = characters.slice(start, spans[n]).join("");
        return n % 2 ? html("mark", {}, piece) : piece;
      });
      return html("li", {}, words(pieces), treeButton(text));
    });
    const shown = items.length < many ? `${items.length} of ${count(many)}` : count(many);
    return html("div", { class: title.toLowerCase() }, html("h3", {}, `${title} (${shown})`),
      items.length ? html("ul", { class: "sentences" }, items) : html("p", { class: "soft" }, absent));
  }

  function draft(yaml) {
    const code = html("pre", {}, yaml);
    function onclick({ target }) {
      getSelection().selectAllChildren(code);
      navigator.clipboard?.writeText(yaml).then(() => (target.textContent = "copied"), () => {});
    }
    return html("div", { class: "draft" },
      html("h3", {}, "Draft entry", yaml && html("button", { class: "badge", onclick }, "copy")),
      yaml ? code : html("p", { class: "soft" }, "None. Drafts come from ", html("code", {}, "phraseme suggest"), "."));
  }

  const share = (value) => [value.toFixed(2), html("i", { class: "meter", style: `--share: ${100 * value}%` })];
  return {
    size: ngram.length,
    text: (row) => ngram[row],
    columns: [
      { title: "#", value: (row) => row, show: (row) => count(row + 1), class: "rank" },
      { title: "N-gram", value: (row) => ngram[row], show: (row) => [words(ngram[row]), drafts[row] && badge("draft")] },
      numberColumn("Count", (row) => total[row]),
      numberColumn("Failed", (row) => failed[row]),
      { ...numberColumn("Parsability", (row) => parsability[row], share), descending: false },
      numberColumn("Score", (row) => score[row], (value) => value.toFixed(3)),
    ],
    detail(row) {
      const { sentences, uses } = data(`examples-${Math.floor(row / chunk)}`);
      const [failing, parsing] = uses[row % chunk];
      return html("div", { class: "panels" },
        examples("Failing", failed[row], failing, sentences, "No sentence with it fails."),
        examples("Parsing", total[row] - failed[row], parsing, sentences, "No sentence with it parses."),
        draft(drafts[row]));
    },
  };
}

function variation(section) {
  const { entries, columns } = data("matrix");
  const onlyFailing = section.querySelector("input[type=checkbox]");
  const worstFirst = ["over", "under", "unproven"];
  const mark = (verdict, title) => html("i", { class: `cell ${verdict}`, role: "img", "aria-label": verdict, title });

  function cell(row, probe) {
    const checks = entries[row].checks.filter(([column]) => column === probe);
    const verdicts = new Set(checks.map(([, verdict]) => verdict));
    const verdict = worstFirst.find((each) => verdicts.has(each)) ?? (verdicts.size > 1 ? "mixed" : [...verdicts][0]);
    return verdict && mark(verdict, checks.map(([, , sentence]) => sentence).join("\n"));
  }

  return {
    size: entries.length,
    pageSize: 25,
    text: (row) => `${entries[row].expression} ${entries[row].class}`,
    keep: (row) => !onlyFailing.checked || entries[row].failing,
    group: (row) => entries[row].class,
    columns: (name, rows) => [
      { title: name, show: (row) => words(entries[row].expression) },
      ...columns[name].map((probe, n) => ({ title: probe, class: "probe", show: (row) => cell(row, n) }))
        .filter((_, n) => rows.some((row) => entries[row].checks.some(([column]) => column === n))),
      { title: "", show: () => "" },
    ],
    detail: (row) => html("table", { class: "checks" }, entries[row].checks.map(([probe, verdict, sentence, note]) =>
      html("tr", {},
        html("td", {}, mark(verdict)),
        html("td", { class: "soft" }, columns[entries[row].class][probe]),
        html("td", {}, words(["blocked", "over"].includes(verdict) && "*", sentence), treeButton(sentence, entries[row].expression),
          note && html("span", { class: "soft" }, ` ${note}`))))),
  };
}

function expressions() {
  const rows = data("expressions");
  const field = (name) => (row) => rows[row][name];
  const example = (text, row) => html("li", {}, words(text), treeButton(text, rows[row].expression));
  return {
    size: rows.length,
    pageSize: 10,
    text: field("expression"),
    columns: [
      { title: "Expression", value: field("expression"), show: (row) => words(rows[row].expression) },
      numberColumn("Sentences", field("items")),
      numberColumn("Need it", field("needed")),
      numberColumn("Starred", field("starred")),
      numberColumn("Readings", field("ambiguity"), decimal),
      numberColumn("Milliseconds", field("milliseconds"), decimal),
    ],
    detail: (row) => html("ul", { class: "sentences" }, rows[row].examples.map((text) => example(text, row))),
  };
}

function unknown() {
  const rows = data("unknown");
  return {
    size: rows.length,
    pageSize: 10,
    text: (row) => rows[row][0],
    columns: [
      { title: "Word", value: (row) => rows[row][0], show: (row) => words(rows[row][0]) },
      { title: rows[0][2] && "For example", show: (row) => html("span", { class: "soft words" }, rows[row][2]) },
      numberColumn("Sentences", (row) => rows[row][1]),
    ],
  };
}

function parses() {
  const rows = data("parses");
  const held = (row) => [...new Set(rows[row].results.flatMap((result) => result.expressions))];
  const sentence = (row) => (rows[row].starred ? "*" : "") + rows[row].input;
  return {
    size: rows.length,
    pageSize: 10,
    text: (row) => [sentence(row), ...held(row)].join("\n"),
    columns: [
      { title: "Sentence", value: sentence, show: (row) => [words(sentence(row)), held(row).map(badge)] },
      numberColumn("Readings", (row) => rows[row].readings),
    ],
    detail: (row) => drawParse(rows[row]),
  };
}

for (const describe of [suspects, variation, expressions, unknown, parses]) {
  const section = document.getElementById(describe.name);
  if (section) makeGrid(section, describe(section));
}
