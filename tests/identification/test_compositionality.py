import numpy as np

from marked_text import BagEncoder
from phraseme.corpus.discovery import DiscoveryOptions, discover, discoverer
from support import run

TEXT = [
    *["a red herring again", "a red apple again"] * 2,
    *(f"the {word} is here" for word in ("red", "herring", "apple")),
]


class IdiomEncoder(BagEncoder):
    """Gives both words of `red herring` one meaning, and other words their own."""

    def encode(self, sentences):
        read = [" ".join(each).replace("red herring", "decoy decoy").split() for each in sentences]
        return [np.array(list(map(self.vector, words)), np.float32) for words in read]


def discovered(tmp_path, monkeypatch, **options):
    (tmp_path / "text").write_text("\n".join(TEXT))
    monkeypatch.setattr(discoverer, "load_encoder", lambda _: IdiomEncoder())
    found = discover(tmp_path / "text", DiscoveryOptions(max_n=3, **options))
    return {each.ngram: each.as_json() for each in found.candidates}


def test_an_idiom_scores_lower_than_a_regular_phrase_word_by_word(tmp_path, monkeypatch):
    found = discovered(tmp_path, monkeypatch, compositionality=True)
    idiom, regular = found["red herring"], found["red apple"]
    assert idiom["compositionality"] < 0.3 < 0.6 < regular["compositionality"]
    assert (idiom["opaque"], regular["opaque"]) == (True, False)
    _, herring, again = found["red herring again"]["word_compositionality"]
    assert herring < again


def test_sorting_puts_the_most_opaque_first(tmp_path, monkeypatch):
    found = discovered(tmp_path, monkeypatch, sort="compositionality")
    scores = [each["compositionality"] for each in found.values()]
    assert scores == sorted(scores)
    assert "herring" in next(iter(found))


def test_an_opaque_phrase_is_not_proposed_as_institutionalised(tmp_path, monkeypatch):
    options = {"class_name": "adjective-noun", "fixedness": True, "compositionality": True}
    found = discovered(tmp_path, monkeypatch, **options)
    assert found["red apple"]["proposal"]["type"] == "institutionalised"
    assert found["red herring"]["proposal"]["type"] == "semi-fixed"


def test_an_encoder_that_cannot_be_loaded_is_named(tmp_path):
    (tmp_path / "text").write_text("\n".join(TEXT))
    done = run("discover", "text", "--compositionality", "--encoder", "./nothing", cwd=tmp_path)
    assert (done.returncode, "./nothing" in done.stderr) == (2, True)
