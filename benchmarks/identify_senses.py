"""The error of the sense classifier on idioms of MAGPIE that it never saw."""

import argparse
import random
from collections import defaultdict
from pathlib import Path
from zlib import crc32

from phraseme.encoder import load_encoder
from phraseme.identification import Matcher
from phraseme.identification.senses import Instance, SenseModel, read_instances
from phraseme.project import Project
from phraseme.report.identification import scores_view


def sample(instances: list[Instance], most: int) -> list[Instance]:
    by_idiom = defaultdict(list)
    for each in random.Random(0).sample(instances, len(instances)):
        by_idiom[each.idiom].append(each)
    return [each for uses in by_idiom.values() for each in uses[:most]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("magpie", type=Path)
    parser.add_argument("--encoder")
    parser.add_argument("--lexicon")
    parser.add_argument("--per-idiom", type=int, help="train on at most this many uses of each")
    parser.add_argument("--folds", type=int, default=0, help="also cross-validate train by idiom")
    given = parser.parse_args()
    matcher = Matcher(Project.open(given.lexicon))
    encoder = load_encoder(given.encoder) if given.encoder else None
    train, dev = (list(read_instances(given.magpie, split)) for split in ("train", "dev"))
    splits = {"dev": (train, dev)}
    for fold in range(given.folds):
        held = {each.idiom for each in train if crc32(each.idiom.encode()) % given.folds == fold}
        parts = ([each for each in train if (each.idiom in held) == side] for side in (False, True))
        splits[f"fold {fold + 1}"] = (next(parts), next(parts))
    for name, (known, unseen) in splits.items():
        model = SenseModel.train(sample(known, given.per_idiom or len(known)), matcher, encoder)
        print(f"{name}:", *scores_view([model.score(unseen, matcher)], json=False), flush=True)


if __name__ == "__main__":
    main()
