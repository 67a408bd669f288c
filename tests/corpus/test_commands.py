import json

from made_profiles import make_profile, parsed
from phraseme.corpus.mining import MiningOptions, mine
from phraseme.report.corpus import mining_summary
from support import json_lines, run

ROWS = [
    ("Kim is at large.", "no-parse"),
    ("They remained At Large, sadly", "no-parse"),
    ("Kim is at home.", "parsed"),
    ("They are large, sadly", "parsed"),
    ("Kim zorks.", "lexical-gap"),
]


def table(rows=ROWS):
    return "sentence\tstatus\n" + "".join(f"{text}\t{status}\n" for text, status in rows)


def test_mine_prints_json_lines_and_reports_gaps_apart():
    done = run("mine", "-", "--json", "--method", "parsability", "--top", 1, stdin=table())
    assert json_lines(done) == [
        {
            **{"ngram": "at large", "count": 2, "failed": 2, "parsability": 0, "score": 1},
            "examples": [ROWS[0][0], ROWS[1][0]],
        }
    ]
    assert "zorks (1)" in done.stderr


def test_mine_prints_a_table():
    done = run("mine", "-", stdin=table())
    assert done.stdout.split("\n")[1].startswith("at large ")
    assert "2 parsed, 2 no-parse, 1 lexical-gap" in done.stdout


def test_an_unknown_status_is_bad_input():
    done = run("mine", "-", stdin=table([*ROWS, ("Kim left.", "prased")]))
    assert (done.returncode, done.stdout) == (2, "")
    assert ":7: unknown status 'prased'" in done.stderr


def best(path, **options):
    return mine(path, MiningOptions("parsability", **options)).suspects[0].ngram


def test_mining_the_output_of_parse(tmp_path):
    path = tmp_path / "parses"
    rows = [{"input": text, "status": status, "gaps": []} for text, status in ROWS]
    rows[-1]["gaps"] = ["Kim"]
    path.write_text("\n".join(map(json.dumps, rows)))
    assert (best(path), mine(path).gaps) == ("at large", [("kim", 1)])


def test_mining_a_profile_from_another_processor(tmp_path):
    (tmp_path / "relations").write_text(
        "item:\n  i-id :integer :key\n  i-input :string\n  i-wf :integer\n\n"
        "parse:\n  parse-id :integer :key\n  i-id :integer :key\n  readings :integer\n"
        "  error :string\n"
    )
    rows = [(text, 1, int(status == "parsed"), "") for text, status in ROWS[:4]]
    rows += [("Kim zorks.", 1, -1, 'no lexicon entries for: "zorks"'), *[("bad bad", 0, 0, "")] * 3]
    (tmp_path / "item").write_text("".join(f"{n}@{r[0]}@{r[1]}\n" for n, r in enumerate(rows)))
    (tmp_path / "parse").write_text("".join(f"{n}@{n}@{r[2]}@{r[3]}\n" for n, r in enumerate(rows)))
    assert (best(tmp_path), mine(tmp_path).gaps) == ("at large", [("zorks", 1)])


def test_mining_on_lemmas_and_tags(tmp_path):
    path = tmp_path / "outcomes.tsv"
    failed = [(text, "no-parse") for text in ("He kept tabs", "They keep tabs")]
    path.write_text(table([*failed, ("He keeps the tabs", "parsed"), ("They left", "parsed")]))
    assert (best(path, unit="lemma"), best(path, unit="tag")) == ("keep tab", "VERB NOUN")
    path.write_text("tokens,tags,status\na b,X Y,no-parse\nc d,X Y,no-parse\nb a,Y X,parsed\n")
    assert best(path, unit="tag") == "X Y"


def test_discover_prints_json_lines_with_a_concordance():
    text = "They gave it up.\nKim gives up.\nWe left."
    done = run("discover", "-", "--class", "verb-particle", "--json", "--concordance", stdin=text)
    [row] = json_lines(done)
    assert (row["ngram"], row["count"]) == ("give up", 2)
    assert {"score", "pmi", "t", "dice", "ll", "chi2", "permutation_entropy"} < row.keys()
    assert [use["positions"] for use in row["concordance"]] == [[1, 2], [1, 3]]


def test_discover_prints_a_table_that_a_terminal_cannot_obey():
    done = run("discover", "-", "--concordance", stdin="strong tea \x9b2J\nI like strong tea")
    assert "I like [strong] [tea]" in done.stdout
    assert "\x9b" not in done.stdout


def test_mine_says_that_a_run_is_unfinished(tmp_path):
    profile = make_profile(tmp_path / "p", parsed("a"), parsed("b"), parsed("c"), stop_after=1)
    assert "unfinished: 2 more items" in mining_summary(mine(profile))
