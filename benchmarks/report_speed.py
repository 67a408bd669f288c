"""Writing a report with 100,000 suspects, and using it in Chromium."""

import random
import shutil
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from phraseme.corpus.mining import MiningOptions, mine
from phraseme.report.html import write_report

SENTENCES, WORDS = 200_000, 150_000
ACTIONS = {
    "sort by count": "heading('Count').click()",
    "sort by n-gram": "heading('N-gram').click()",
    "first search": "search('ab')",
    "next search": "search('abc')",
    "open a suspect": "document.querySelector('#suspects tr[aria-expanded]').click()",
}
TIMED = """() => {
  const heading = (title) => [...document.querySelectorAll('#suspects th button')]
    .find((button) => button.textContent === title);
  const search = (text) => Object.assign(document.querySelector('#suspects input'), {value: text})
    .dispatchEvent(new Event('input', {bubbles: true}));
  const start = performance.now();
  ACTION;
  document.body.offsetHeight;
  return performance.now() - start;
}"""


def write_table(path: Path) -> None:
    chance = random.Random(1)
    words = ["".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=6)) for _ in range(WORDS)]
    with path.open("w") as out:
        out.write("tokens\tstatus\n")
        for _ in range(SENTENCES):
            sentence = " ".join(chance.choices(words, k=chance.randint(5, 20)))
            out.write(f"{sentence}\t{'no-parse' if chance.random() < 0.3 else 'parsed'}\n")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        table, report = Path(folder, "corpus.tsv"), Path(folder, "report.html")
        write_table(table)
        mining = mine(table, MiningOptions(method="parsability", top=100_000))
        start = time.process_time()
        write_report(report, mining=mining)
        print(
            f"{len(mining.suspects):,} suspects: {report.stat().st_size / 2**20:.0f} MiB,"
            f" written in {time.process_time() - start:.1f} s"
        )
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        page.goto(report.as_uri())
        page.wait_for_selector("#suspects tr[aria-expanded]")
        print(f"{'load':15} {1000 * (time.perf_counter() - start):5.0f} ms")
        for name, action in ACTIONS.items():
            print(f"{name:15} {page.evaluate(TIMED.replace('ACTION', action)):5.0f} ms")


if __name__ == "__main__":
    main()
