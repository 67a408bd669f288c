"""The standard [incr tsdb()] tables, as we write them."""

from collections.abc import Callable

from delphin.tsdb import Field

# A bare name is an integer; `$` marks a string, `@` a date, `!` a key and `?` a partial key.
_COLUMNS = {
    "item": "i-id! i-origin$ i-register$ i-format$ i-difficulty i-category$ i-input$ i-tokens$"
    " i-gloss$ i-translation$ i-wf i-length i-comment$ i-author$ i-date@",
    "analysis": "i-id! a-position$ a-instance$ a-category$ a-function$ a-domain$ a-tag$ a-comment$",
    "phenomenon": "p-id! p-name$ p-supertypes$ p-presupposition$ p-interaction$ p-purpose$"
    " p-restrictions$ p-comment$ p-author$ p-date@",
    "parameter": "ip-id! position$ attribute$ value$ instance$ pa-comment$",
    "set": "s-id! p-id? s-author$ s-date@",
    "item-phenomenon": "ip-id! i-id! p-id! ip-author$ ip-date@",
    "item-set": "i-id? s-id! polarity",
    "run": "run-id! run-comment$ platform$ protocol tsdb$ application$ environment$ grammar$ avms"
    " sorts templates lexicon lrules rules user$ host$ os$ start@ end@ items status$",
    "parse": "parse-id! run-id! i-id! ninputs p-input$ ntokens p-tokens$ readings first total tcpu"
    " tgc treal words l-stasks p-ctasks p-ftasks p-etasks p-stasks aedges pedges raedges rpedges"
    " tedges eedges ledges sedges redges unifications copies conses symbols others gcs i-load"
    " a-load date@ error$ comment$",
    "result": "parse-id! result-id time r-ctasks r-ftasks r-etasks r-stasks size r-aedges r-pedges"
    " derivation$ surface$ tree$ mrs$ flags$",
    "rule": "parse-id! rule$ filtered executed successes actives passives",
    "output": "i-id! o-application$ o-grammar$ o-ignore$ o-wf o-gc o-derivation$ o-surface$ o-tree$"
    " o-mrs$ o-edges o-user$ o-date@",
    "edge": "e-id! parse-id! e-label$ e-type e-status e-start e-end e-score$ e-daughters$"
    " e-parents$ e-alternates$",
    "tree": "parse-id! t-version t-active! t-confidence t-author$ t-start@ t-end@ t-comment$",
    "decision": "parse-id! t-version d-state d-type d-key$ d-value$ d-start d-end d-date@",
    "preference": "parse-id! t-version result-id",
    "update": "parse-id! t-version u-matches u-mismatches u-new u-gin u-gout u-pin u-pout u-in"
    " u-out",
    "fold": "f-id! f-train f-trains$ f-test f-tests$ f-events f-features f-environment$"
    " f-iterations f-etime f-estimation$ f-accuracy$ f-extras$ f-user$ f-host$ f-start@ f-end@"
    " f-comment$",
    "score": "parse-id! result-id score-start score-end score-id learner$ rank score$",
}
_DATATYPES = {"$": ":string", "@": ":date"}
_FLAGS = {"!": [":key"], "?": [":key", ":partial"]}

SCHEMA = {
    table: [
        Field(name.rstrip("$@!?"), _DATATYPES.get(name[-1], ":integer"), _FLAGS.get(name[-1]))
        for name in columns.split()
    ]
    for table, columns in _COLUMNS.items()
}


def row_format(table: str, *columns: str) -> Callable[..., str]:
    """Makes a row from escaped values of these columns, with defaults in all the others."""
    cells = (
        f"{{{columns.index(field.name)}}}" if field.name in columns else field.default
        for field in SCHEMA[table]
    )
    return ("@".join(cells) + "\n").format
