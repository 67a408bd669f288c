"""Hide 100 entries of the bundled lexicon, and see how many `suggest` brings back from real text.

python benchmarks/suggestion_recovery.py CORPUS... --work FOLDER
"""

import time

from suggestion_hiding import Hiding, spellings

from phraseme.lexicon.loading import make_entry
from phraseme.suggestion import suggest

OTHER_SENTENCES = 1000, None
SCORES = 0.04, 0.2, 0.5


def main() -> None:
    hiding = Hiding(__doc__)
    hidden = hiding.tested
    print(f"{len(hidden)} hidden of {len(hidden) + len(hiding.fitted)} that two sentences need")
    for others in OTHER_SENTENCES:
        project, outcomes = hiding.without(hidden, others)
        started = time.monotonic()
        found = suggest(project, outcomes)
        seconds = time.monotonic() - started
        classes = project.load_classes()
        drafts = {make_entry(each.fields, classes): each.score for each in found}
        twins = {e: [each for each in drafts if spellings(each) & spellings(e)] for e in hidden}
        rest = [each for each in drafts if not any(each in group for group in twins.values())]
        for entry, group in twins.items():
            if entry.class_name not in (said := [each.class_name for each in group]):
                print(f"{entry.expression} ({entry.class_name}): {', '.join(said) or 'missed'}")
        print(
            "Others:", "; ".join(f"{e.expression} ({e.class_name} {drafts[e]:.2f})" for e in rest)
        )
        print(f"{len(outcomes.read_text().splitlines()):,} sentences, {seconds:.0f} s")
        for least in SCORES:
            kept = {e: [d.class_name for d in twins[e] if drafts[d] >= least] for e in hidden}
            print(
                f"  score {least} or more: {sum(map(bool, kept.values()))} recovered,"
                f" {sum(entry.class_name in kept[entry] for entry in hidden)} in the right class,"
                f" {sum(drafts[each] >= least for each in rest)} others",
                flush=True,
            )


if __name__ == "__main__":
    main()
