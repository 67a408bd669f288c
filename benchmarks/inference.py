"""How often `phraseme add` picks the class that a lexicon's own entries have."""

import argparse
from collections import Counter
from pathlib import Path

from phraseme.files import bundled_folder
from phraseme.lexicon import read_lexicon
from phraseme.lexicon.inference import CLEAR_MARGIN, ClassInferrer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lexicon", type=Path, default=bundled_folder() / "lexicon")
    parser.add_argument("--misses", type=int, default=0, help="kinds of miss to list")
    options = parser.parse_args()

    lexicon, _ = read_lexicon(options.lexicon)
    infer = ClassInferrer(lexicon.classes)
    tally, misses = Counter(), {}
    for entry in lexicon:
        ranked = infer(entry.expression)
        likely = [each.class_name for each in ranked if each.score > ranked[0].score - CLEAR_MARGIN]
        tally["first choice is right"] += likely[:1] == [entry.class_name]
        tally["right class is taken or offered"] += entry.class_name in likely
        tally["asks"] += len(likely) > 1
        if likely[:1] != [entry.class_name]:
            misses.setdefault((entry.class_name, *likely[:1]), []).append(entry.expression)
    print(f"{len(lexicon):,} entries")
    for name, count in tally.items():
        print(f"{name}: {count / len(lexicon):.1%}")
    for pair, found in sorted(misses.items(), key=lambda each: -len(each[1]))[: options.misses]:
        print(
            f"{len(found):4} {' taken for '.join(pair)}: {'; '.join(found[:: 1 + len(found) // 7])}"
        )


if __name__ == "__main__":
    main()
