import zipfile
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from marked_text import BagEncoder, matcher, particle_corpus, sentences
from phraseme.errors import PhrasemeError
from phraseme.identification import Matcher, identify
from phraseme.identification.labelling.chains import FIRST, LAST, Lattice
from phraseme.identification.labelling.model import LabellingModel
from phraseme.identification.models import load_model, score, train
from phraseme.identification.scoring import Scores
from phraseme.project import Project
from support import outside_data

UNSEEN = "We/PRON/2/nsubj seek/VERB/0/root the/DET/4/det truth/NOUN/2/obj out/ADP/2/compound:prt"


@pytest.fixture(scope="module")
def model():
    return LabellingModel.train(sentences(*particle_corpus()), matcher())


def marked(model, *given):
    return [
        [(use.expression, use.positions, use.category) for use in uses]
        for _, uses in identify(given, matcher(), [model])
    ]


def test_an_unseen_expression_with_a_gap_is_found_at_every_level_of_annotation(model):
    (parsed,) = sentences(UNSEEN)
    given = [
        parsed,
        replace(parsed, heads=()),
        "We seek the truth out",
        "We seek near the truth",
        "",
    ]
    assert marked(model, *given) == [[("seek out", (1, 4), "VPC")]] * 3 + [[], []]


def test_an_expression_is_found_inside_the_gap_of_another(model):
    (nested,) = sentences(
        "We/PRON/2/nsubj throw/VERB/0/root hot/ADJ/4/amod dog/NOUN/2/obj out/ADP/2/compound:prt"
    )
    model = LabellingModel.train(
        sentences(
            *particle_corpus(), *[NESTED.format(verb) for verb in ("call", "pick", "rule")] * 9
        ),
        matcher(),
    )
    assert marked(model, nested) == [[("throw out", (1, 4), "VPC"), ("hot dog", (2, 3), "N")]]


NESTED = (
    "We/PRON/2/nsubj {}/VERB/0/root/1:VPC hot/ADJ/4/amod/2:N dog/NOUN/2/obj/2 "
    "out/ADP/2/compound:prt/1"
)


def test_a_model_comes_back_from_its_file_and_training_repeats_to_the_byte(model, tmp_path):
    model.save(tmp_path / "one")
    LabellingModel.train(sentences(*particle_corpus()), matcher()).save(tmp_path / "two")
    assert (tmp_path / "one").read_bytes() == (tmp_path / "two").read_bytes()
    given = sentences(UNSEEN, *particle_corpus(20))
    assert marked(load_model(tmp_path / "one"), *given) == marked(model, *given)


def rewritten(model, folder, name, write):
    model.save(folder / "good")
    with zipfile.ZipFile(folder / "good") as good, zipfile.ZipFile(folder / "bad", "w") as bad:
        for member in good.namelist():
            with bad.open(member, "w") as stream:
                write(stream, good.read(member)) if member == name else stream.write(
                    good.read(member)
                )
    return folder / "bad"


@pytest.mark.parametrize(
    "values", [np.array([{}], object), np.zeros((1, 5), np.float32), np.zeros(3)], ids=str
)
def test_pickled_or_misshapen_weights_are_refused(model, tmp_path, values):
    path = rewritten(model, tmp_path, "words-weights.npy", lambda to, _: np.save(to, values))
    with pytest.raises(PhrasemeError, match="damaged"):
        load_model(path)


def test_a_later_format_asks_for_an_upgrade(model, tmp_path):
    def later(stream, text):
        stream.write(text.replace(b'"format": 1', b'"format": 2'))

    with pytest.raises(PhrasemeError, match="upgrade"):
        load_model(rewritten(model, tmp_path, "model.json", later))


def test_one_sentence_is_enough_to_train_on():
    model = LabellingModel.train(sentences("hot/ADJ///1:N dog/NOUN///1"), matcher())
    assert marked(model, "hot dog") == [[("hot dog", (0, 1), "N")]]


def test_an_encoder_carries_what_was_learnt_to_words_of_like_meaning():
    sports, others = [[f"{stem}{a}{b}" for a in "abcdefgh" for b in "klmnopqr"] for stem in "xy"]
    corpus = sentences(
        *(
            line
            for sport, other in zip(sports[1:], others[1:], strict=True)
            for line in (f"A/DET {sport}/NOUN///1:N club/NOUN///1", f"A/DET {other}/NOUN club/NOUN")
        )
    )
    model = LabellingModel.train(corpus, matcher(), BagEncoder(sports, others))
    found = marked(model, f"A {sports[0]} club", f"A {others[0]} club")
    assert [len(uses) for uses in found] == [1, 0]


def labellings(start, end, links):
    """Every set of chains whose spans do not overlap."""
    if start >= end:
        yield []
        return
    yield from labellings(start + 1, end, links)
    chains = [(start, right) for left, right in links if left == start]
    for chain in chains:
        chains += [(*chain, right) for left, right in links if left == chain[-1]]
        yield from ([chain, *rest] for rest in labellings(chain[-1] + 1, end, links))


@given(
    st.sets(st.sampled_from([(a, b) for b in range(6) for a in range(b)]), min_size=1),
    st.integers(0, 99),
)
def test_the_probability_of_a_chain_is_that_of_counting_all_labellings(links, seed):
    links = sorted(links)
    weights = np.random.default_rng(seed).normal(size=(len(links), 5)).astype(np.float32)
    left, right = np.array(links, np.int32).T.copy()
    lattice = Lattice(
        left, right, np.arange(len(links), dtype=np.int32)[:, None].copy(), weights, 6
    )

    def weight(chain):
        roles = [(a == chain[0]) * FIRST + (b == chain[-1]) * LAST for a, b in pairwise(chain)]
        rows = [links.index(link) for link in pairwise(chain)]
        return (weights[rows, roles] + weights[rows, -1]).sum()

    every = [(chains, np.exp(sum(map(weight, chains)))) for chains in labellings(0, 6, links)]
    total = sum(mass for _, mass in every)
    expected = {
        chain: sum(mass for chains, mass in every if chain in chains) / total
        for chain in {chain for chains, _ in every for chain in chains}
    }
    found = {chain: share for share, chain in lattice.chains(0, 6, 0)}
    assert found == pytest.approx(expected, rel=1e-3)


def test_scores_are_counted_as_the_shared_tasks_count_them():
    scores = Scores()
    scores.add([(0, 1), (3, 4, 5), (7, 9)], [(0, 1), (3, 4), (5, 6), (7, 9)], seen=[(0, 1)])
    scores.add([(0, 1), (0, 1)], [], seen=[])
    shares = {name: (each.precision, each.recall) for name, each in scores.by_measure.items()}
    assert shares == {
        "exact": (2 / 4, 2 / 4),
        "seen": (1, 1),
        "unseen": (1 / 3, 1 / 3),
        "continuous": (1 / 3, 1 / 3),
        "gappy": (1, 1),
        "token": (6 / 9, 6 / 8),
        "link": (3 / 5, 3 / 4),
    }


def test_tokens_are_paired_for_the_best_total_and_not_greedily():
    scores = Scores()
    scores.add([(0, 1, 2, 3, 4), (0, 1)], [(0, 1, 2), (3, 4)], seen=[])
    assert scores["token"].right == 4


def test_the_light_labeller_reaches_its_target_on_streusle():
    files = [outside_data(f"streusle/streusle.ud_{each}.conllulex.xz") for each in ("train", "dev")]
    bundled = Matcher(Project.open())
    assert score(files[1], bundled, train(files[0], bundled))["exact"].f1 > 0.65
