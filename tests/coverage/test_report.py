"""The HTML report, in a real browser."""

import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from made_profiles import failed, make_profile, parsed, reading
from phraseme.corpus.index import Example
from phraseme.corpus.mining import MiningOptions, mine
from phraseme.parsing.results import Status
from phraseme.report.html import suspects, write_report
from support import run

MARKUP = "</script><!--<img/src=x/onerror=document.title='run'>&amp;{{7*7}}"


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
    if program is None:
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report of the given parts. No page may log an error or ask for another file."""
    page = browser.new_page(offline=True)
    trouble = []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on(
        "request", lambda asked: asked.url.endswith("/report.html") or trouble.append(asked.url)
    )

    def show(**parts):
        if parts:
            write_report(tmp_path / "report.html", **parts)
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield show
    page.close()
    assert trouble == []


@pytest.fixture(scope="module")
def parts(tmp_path_factory):
    profile = make_profile(
        tmp_path_factory.mktemp("report") / "profile",
        failed("🙂 We met By and large today."),
        failed("It held, by and large."),
        failed("by and large it works"),
        failed("The dogs barks"),
        failed("Those dogs barks"),
        parsed("The dogs sleep."),
        parsed("Kim kicked the bucket.", reading("die", "kick the bucket"), reading("kick")),
        parsed("*Dog the sleeps."),
        failed("We ate zorp.", Status.LEXICAL_GAP, gaps=("zorp",)),
        failed("Very slow.", Status.LIMIT, error="out of time"),
    )
    return {"profile": profile, "mining": mine(profile, MiningOptions(method="parsability"))}


def rows(page, section):
    return page.locator(f"#{section} tr[aria-expanded]")


def open_suspect(page, ngram):
    page.locator("#suspects .words").get_by_text(ngram, exact=True).click()
    return page.locator("#suspects .detail")


def test_figures_and_charts(show, parts):
    page = show(**parts)
    expect(page.locator(".tiles strong")).to_have_text(["22.2%", "100.0%", "1.3", "0.0 ms"])
    expect(page.locator("#coverage .key span")).to_have_text(
        ["parsed 3", "no-parse 5", "lexical-gap 1", "limit 1", "error 0"]
    )
    parsed_bar, failed_bar = (
        page.locator(f".whole .{status}").bounding_box()["width"]
        for status in ("parsed", "no-parse")
    )
    assert parsed_bar / failed_bar == pytest.approx(3 / 5, abs=0.01)
    expect(page.locator("#unknown td")).to_have_text(["zorp", "We ate zorp.", "1"])


def test_a_suspect_opens_onto_marked_sentences_their_trees_and_its_draft(show, parts):
    page = show(**parts, drafts={"dogs": "- expression: dogs\n"})
    detail = open_suspect(page, "dogs")
    expect(detail.locator(".failing li .words")).to_have_text(
        ["The dogs barks", "Those dogs barks"]
    )
    expect(detail.locator("mark")).to_have_text(["dogs"] * 3)
    expect(detail.locator(".draft pre")).to_have_text("- expression: dogs")
    detail.locator(".parsing").get_by_role("button", name="tree").click()
    expect(page.locator("dialog h2")).to_have_text("The dogs sleep.")
    expect(page.locator("dialog .predication b")).to_have_text("_sleep_v_1")


def test_marks_keep_their_case_and_place(show, parts):
    detail = open_suspect(show(**parts), "by")
    assert sorted(detail.locator("mark").all_inner_texts()) == ["By", "by", "by"]


def test_readings_can_be_switched(show, parts):
    page = show(**parts)
    page.get_by_label("Search the parses").fill("KICK THE")
    rows(page, "parses").press("Enter")
    expect(page.locator(".tree text")).to_have_text(["die", "word", "clause", "root"])
    page.get_by_role("button", name="reading 2").click()
    expect(page.locator(".predication b")).to_have_text("_kick_v_1")


def test_corpus_text_stays_text(show, tmp_path):
    profile = make_profile(
        tmp_path / "profile",
        failed(f"a {MARKUP}"),
        failed(f"b {MARKUP}"),
        parsed(f"c {MARKUP}", reading("sleep", MARKUP)),
        failed("d", Status.LEXICAL_GAP, gaps=(MARKUP,)),
        failed("e", Status.ERROR, error=MARKUP),
    )
    mining = mine(profile, MiningOptions(method="parsability", tokenised=True))
    page = show(profile=profile, mining=mining, drafts={MARKUP.lower(): MARKUP}, title=MARKUP)
    for section in ("suspects", "expressions", "parses"):
        rows(page, section).first.click()
    for place in ("h1", "mark", ".draft pre", "#unknown", "#expressions", "#parses", "details li"):
        expect(page.locator(place).first).to_contain_text(MARKUP)
    assert (page.locator("img").count(), page.title()) == (0, f"{MARKUP} · Phraseme")


def test_failing_punctuation_is_named_apart(show, tmp_path):
    failing = [failed(f"{word} <> {word}") for word in "abc"]
    profile = make_profile(tmp_path / "profile", *failing, *(parsed(f"{w} {w}") for w in "abcdef"))
    page = show(mining=mine(profile, MiningOptions(tokenised=True)))
    expect(page.locator(".symbols")).to_contain_text("<> 3.")


def test_a_table_gives_unknown_words_too(show, tmp_path):
    table = tmp_path / "outcomes.tsv"
    table.write_text("tokens\tstatus\nkim left\tparsed\nkim zorked\tlexical-gap\n")
    expect(show(mining=mine(table)).locator("#unknown tbody tr")).to_have_text(["zorked1"])


def made_suspect(number):
    ngram = f"word{number} … gap"
    example = Example(
        number, f"A word{number} with a gap.", ["A", f"word{number}", "with", "a", "gap"], (1, 4)
    )
    count = 2 + number * 7919 % 20_011
    figures = {"count": count, "failed": count, "parsability": 0.0, "score": 1 / (number + 1)}
    return SimpleNamespace(ngram=ngram, failing=lambda _: [example], **figures)


def test_many_suspects_are_searched_sorted_and_drawn_a_page_at_a_time(show):
    many = [made_suspect(number) for number in range(20_000)]
    page = show(mining=SimpleNamespace(method="made", suspects=many, symbols=[], gaps=[]))
    names = rows(page, "suspects").locator(".words")
    expect(page.get_by_role("status")).to_have_text("1–20 of 20,000")
    page.get_by_role("button", name="Next").click()
    expect(names).to_have_text([each.ngram for each in many[20:40]])
    by_count = [each.ngram for each in sorted(many, key=lambda each: each.count)]
    for expected in (by_count[::-1], by_count):
        page.get_by_role("button", name="Count").click()
        expect(names).to_have_text(expected[:20])
    page.get_by_label("Search the suspects").fill("Word19876 ...")
    detail = open_suspect(page, "word19876 … gap")
    expect(detail.locator("mark")).to_have_text(["word19876", "gap"])
    page.get_by_label("Search the suspects").fill("absent")
    expect(page.get_by_role("status")).to_have_text("Nothing to show")


def test_nothing_overflows_a_phone(show, parts):
    page = show(**parts)
    page.set_viewport_size({"width": 380, "height": 700})
    rows(page, "parses").first.click()
    assert page.evaluate("document.documentElement.scrollWidth") == 380


def test_words_that_the_text_spells_otherwise_are_still_marked():
    example = Example(0, "Vamos al mar", ["Vamos", "a", "el", "mar"], (1, 2))
    assert suspects._marked(example) == ("Vamos a el mar", [6, 10])


LEXICON = """\
format: 1
entries:
  - {expression: by and large, type: fixed, class: adverb}
  - expression: kick the bucket
    type: semi-fixed
    class: verb-object
    examples: [Kim kicked the ball.]
    counterexamples: [Sandy kicked the bucket., Kim kicked the zorpish bucket.]
"""


def test_the_command_shows_each_entrys_variation_and_what_is_wrong(show, parts, tmp_path):
    lexicon, report = tmp_path / "lexicon.yaml", tmp_path / "report.html"
    lexicon.write_text(LEXICON)
    done = run("report", parts["profile"], "--lexicon", lexicon, "--out", report, "--jobs", 1)
    assert (done.returncode, done.stdout) == (0, f"{report}\n")
    page = show()
    expect(page.locator(".tiles li").last).to_contain_text("Entries that hold1of 2,")
    entries = rows(page, "variation")
    expect(entries.locator(".words")).to_have_text(["kick the bucket", "by and large"])
    page.get_by_label("Failing only").check()
    probes = page.locator("#variation th.probe").all_text_contents()
    marks = [cell.get_attribute("aria-label") for cell in entries.locator(".cell").all()]
    by_probe = dict(zip(probes, marks, strict=True))
    wanted = {"past": "allowed", "passive": "blocked", "example": "under", "counterexample": "over"}
    assert {probe: by_probe[probe] for probe in wanted} == wanted
    entries.click()
    expect(page.locator(".checks tr:has(.unproven)")).to_contain_text("zorpish")
    page.locator(".checks tr:has(.over)").get_by_role("button", name="tree").click()
    expect(page.locator("dialog .form").first).to_have_text("Sandy")
    expect(page.locator("dialog [aria-pressed=true]")).to_have_text("kick the bucket")


def test_the_command_will_not_write_over_what_is_not_a_report(parts):
    item = parts["profile"] / "item"
    done = run("report", parts["profile"], "--out", item)
    assert (done.returncode, "must end in .html" in done.stderr) == (2, True)


@pytest.mark.parametrize("only", [parsed("Dogs sleep."), failed("Dogs dogs."), failed("*Dogs")])
def test_an_unfinished_first_reading_run_says_no_more_than_it_knows(show, tmp_path, only):
    profile = make_profile(tmp_path / "profile", only, parsed("Later."), first=True, stop_after=1)
    page = show(profile=profile, mining=mine(profile))
    expect(page.locator(".notice")).to_contain_text("1 more")
    expect(page.locator("main")).not_to_contain_text("Ambiguity")
