"""Fit the weights of `suggest` on hidden entries, other than those that it is measured on.

    python benchmarks/suggestion_weights.py CORPUS... --work FOLDER

Corpora of three sizes are used, so that the weights suit small ones too.
"""

from collections.abc import Mapping, Sequence

import numpy as np
import yaml
from suggestion_hiding import Hiding, spellings

from phraseme.identification.regression import logistic_regression, minimise
from phraseme.lexicon.model import Entry, Kind
from phraseme.suggestion import SuggestionOptions, evidence
from phraseme.suggestion.evidence import Signs, log_odds
from phraseme.suggestion.forms import dictionary_forms
from phraseme.suggestion.leads import read_leads
from phraseme.suggestion.suggester import Search

OTHER_SENTENCES = 300, 6000, None
DRAFT_SIGNS = [
    *("class-precedent", "class-likelihood", "empty-slot", "odd-head", "lemma-unseen", "changed"),
    *("share-gained", "behind-sibling", "regret-to-sibling"),
]
PENALTY = 2.0


def analysis(entry: Entry) -> tuple[str, int]:
    return entry.class_name, sum(word.kind == Kind.SLOT for word in entry.variants[0].words)


def table(rows: Sequence[Signs], names: Sequence[str]) -> np.ndarray:
    return np.array([[row.get(name, 0) for name in names] for row in rows], np.float32)


def fit_yes_or_no(cases: Sequence[tuple[Signs, bool]]) -> dict[str, float]:
    rows, labels = zip(*cases, strict=True)
    names = list(dict.fromkeys(name for row in rows for name in row))
    values = table(rows, names)
    means = values.mean(axis=0)
    # A large constant keeps the penalty off the bias.
    bias, weights = logistic_regression(
        [{0: 10.0}] * len(rows), 1, values - means, np.array(labels), PENALTY
    )
    return {"bias": 10 * bias[0] - means @ weights, **dict(zip(names, weights, strict=True))}


def fit_choice(cases: Sequence[Sequence[tuple[Signs, bool]]]) -> dict[str, float]:
    """The weights under which a softmax over each case's options picks a right one most often."""
    tables = [
        (table([signs for signs, _ in case], DRAFT_SIGNS), np.array([right for _, right in case]))
        for case in cases
        if any(right for _, right in case)
    ]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        total, slope = PENALTY / 2 * weights @ weights, PENALTY * weights
        for values, right in tables:
            scores = values @ weights
            every, good = np.logaddexp.reduce(scores), np.logaddexp.reduce(scores[right])
            total += every - good
            slope += np.exp(scores - every) @ values - np.exp(scores[right] - good) @ values[right]
        return total, slope

    return dict(zip(DRAFT_SIGNS, minimise(loss, np.zeros(len(DRAFT_SIGNS))), strict=True))


def store(model: str, fitted: Mapping[str, float]) -> None:
    weights = evidence.weights()
    weights[model] = {name: round(float(weight), 2) for name, weight in fitted.items()}
    heading = "# Fitted by benchmarks/suggestion_weights.py.\n"
    evidence.WEIGHTS_FILE.write_text(heading + yaml.safe_dump(weights, sort_keys=False))


def main() -> None:
    hiding = Hiding(__doc__)
    analyses: dict[tuple[str, ...], set[tuple[str, int]]] = {}
    for entry in hiding.fitted:
        for spelling in spellings(entry):
            analyses.setdefault(spelling, set()).add(analysis(entry))
    language = hiding.fitted[0].equivalence_class.language
    slots = {word for word, slot in language.slots.items() if slot.kind == Kind.SLOT}

    def is_hidden(expression: str) -> bool:
        return tuple(word for word in expression.split() if word not in slots) in analyses

    searches = {}
    for others in OTHER_SENTENCES:
        project, outcomes = hiding.without(hiding.fitted, others)
        leads = read_leads(outcomes, (), False, project)
        search = Search(project, leads, SuggestionOptions(), print)
        searches[search] = search.phrases()
    cases = [
        (each.signs, any(is_hidden(form.expression) for form in forms))
        for phrases in searches.values()
        for each in phrases
        for forms in [dictionary_forms(each.shape, each.failing, language)]
    ]
    store("phrase", fit_yes_or_no(cases))

    tried = [signs for search, phrases in searches.items() for signs in search.try_out(phrases)]
    right = {
        draft: {one for each in spellings(draft.entry) for one in analyses.get(each, ())}
        for signs in tried
        for draft in signs
    }
    options = [[(s[draft], analysis(draft.entry) in right[draft]) for draft in s] for s in tried]
    store("draft", fit_choice(options))
    best = [max(signs.items(), key=lambda pair: log_odds("draft", pair[1])) for signs in tried]
    store("entry", fit_yes_or_no([(signs, bool(right[draft])) for draft, signs in best]))


if __name__ == "__main__":
    main()
