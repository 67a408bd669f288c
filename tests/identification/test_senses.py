import random

import numpy as np
import pytest

from marked_text import BagEncoder, matcher
from phraseme.errors import PhrasemeError
from phraseme.identification import audit, identify
from phraseme.identification.models import load_model
from phraseme.identification.regression import logistic_regression
from phraseme.identification.senses import Instance, SenseModel, read_instances

IDIOMS = ["kicked the bucket", "spilled the beans", "hit the roof", "bit the dust", "lost the plot"]


def instances(idioms, literal, figurative):
    chance = random.Random(0)
    return [
        Instance(idiom, f"Kim {idiom} in the {chance.choice(words)}.", (1, 3), words is figurative)
        for idiom in idioms
        for words in (literal, figurative) * 30
    ]


@pytest.fixture(scope="module")
def model():
    return SenseModel.train(instances(IDIOMS, ["barn", "yard"], ["end", "scandal"]), matcher())


def test_the_context_decides_for_an_idiom_that_was_never_seen(model, tmp_path):
    model.save(tmp_path / "model")
    unseen = instances(["rocked the boat"], ["barn"], ["end"])
    errors = load_model(tmp_path / "model").score(unseen, matcher())
    assert errors == (60, 1, 0, 0.5, 1)


def test_only_idioms_are_judged(model):
    text = [
        "Kim kicked the bucket in the barn.",
        "Kim kicked the bucket in the end.",
        "White House",
    ]
    uses = [use for _, (use,) in identify(text, matcher(), [model])]
    assert [use.literal for use in uses] == [True, False, False]
    assert uses[2].idiomatic is None


def test_literal_uses_stay_out_of_an_audit(model):
    text = ["Kim kicked a bucket in the barn.", "Kim kicked the buckets in the end."]
    assert [each.change for each in audit(matcher(), text, [model])] == [{"number": "either"}]


def test_a_use_that_the_entry_forbids_is_likelier_to_be_literal():
    def uses(verb, noun, strict):
        plain = Instance(f"{verb} the {noun}", f"We {verb} the {noun}", (1, 3), True)
        varied = plain._replace(sentence=f"We {verb} the red {noun}", positions=(1, 4))
        return [plain, varied._replace(idiomatic=not strict)] * 20

    model = SenseModel.train(
        uses("kick", "bucket", True) + uses("spill", "beans", False), matcher()
    )
    assert model.weights["needs modifier"] < -0.2


def test_an_encoder_carries_the_decision_to_words_that_were_never_seen():
    places, events = ["barn", "yard", "stable"], ["end", "scandal", "crisis"]
    known = instances(IDIOMS, places[:2], events[:2])
    unseen = instances(["rocked the boat"], places[2:], events[2:])
    assert SenseModel.train(known, matcher()).score(unseen, matcher()).error == 0.5
    encoded = SenseModel.train(known, matcher(), BagEncoder(places, events))
    literal, figurative = encoded.probabilities(unseen[:2], matcher())
    assert figurative > literal + 0.005


def test_regression_finds_the_log_odds():
    labels = np.array([True, True, True, False, True, False])
    dense = np.array([[0]] * 4 + [[1]] * 2, np.float32)
    bias, slope = logistic_regression([{0: 1.0}] * 6, 1, dense, labels, 1e-9)
    assert (bias[0], slope[0]) == pytest.approx((np.log(3), -np.log(3)), abs=0.01)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("0,x\tliteral", "not a list of positions"),
        ("7,8\tliteral", "has 2 words"),
        ("0,1\tperhaps", "not a label"),
    ],
)
def test_a_bad_row_names_its_line(tmp_path, row, message):
    path = tmp_path / "uses.tsv"
    path.write_text(f"idiom\tsentence\ttoken_offsets\tlabel\nat sea\tAt sea\t{row}\n")
    with pytest.raises(PhrasemeError, match=f"uses.tsv:2: .*{message}"):
        list(read_instances(path))
