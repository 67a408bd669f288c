"""One sentence through every stage: tokens, look-up, lexical rules, chart, unpacking, idioms."""

from time import thread_time

from phraseme.parsing.engine.chart import Chart
from phraseme.parsing.engine.forest import Forest
from phraseme.parsing.engine.words import Words
from phraseme.parsing.grammar import Grammar
from phraseme.parsing.limits import MAX_SENTENCE_CHARACTERS, MAX_TOKENS, LimitReached
from phraseme.parsing.mapping import Item
from phraseme.parsing.readings import ChartReading, Sentence
from phraseme.parsing.results import Parse, ParseOptions, Reading, Status
from phraseme.parsing.tokens import Token, plain_lattice

_BYTES_PER_RESULT = 12_000  # about what one takes with its MRS, which the limit must cover
_KEPT_SIGNS = 2000  # later readings rebuild theirs on demand, to save memory


class Parser:
    def __init__(self, grammar: Grammar, options: ParseOptions | None = None) -> None:
        self.grammar = grammar
        self.options = options or ParseOptions()
        setting = None if self.options.roots else "parsing-roots"
        self.root_names = list(self.options.roots or grammar.config.names("parsing-roots"))
        if not self.root_names:
            raise grammar.config.error("parsing-roots", "this must be set")
        self.roots = [grammar.root(name, setting) for name in self.root_names]

    def parse(self, text: str) -> Parse:
        parse = Parse(text, Status.NO_PARSE)
        with self.grammar.structures.lock:
            started = thread_time()
            try:
                sentence = self.look_up(parse)
                if sentence:
                    chart = self.fill_chart(sentence, self.words(sentence))
                    parse.edges = chart.edges
                    self._unpack(sentence, chart, parse)
            except (LimitReached, MemoryError, RecursionError) as limit:
                parse.status, parse.error = Status.LIMIT, str(limit) or "out of memory"
            parse.seconds = thread_time() - started
        return parse

    def look_up(self, parse: Parse) -> Sentence | None:
        """Start on a sentence, noting its tokens and gaps. None if that settles its status."""
        grammar, budget = self.grammar, self.grammar.core.budget
        budget.start(self.options.timeout, self.options.megabytes)
        if len(parse.input) > MAX_SENTENCE_CHARACTERS:
            raise LimitReached(f"more than {MAX_SENTENCE_CHARACTERS} characters")
        words = grammar.tokeniser.split(parse.input, self.options.tokenised)
        parse.tokens = [word.form for word in words]
        if len(words) > MAX_TOKENS:
            raise LimitReached(f"more than {MAX_TOKENS} tokens")
        mapping = grammar.token_mapping
        lattice = mapping.lattice(words, budget.check) if mapping else plain_lattice(words)
        if not lattice.tokens:
            return None
        lexemes, known = grammar.lexicon.look_up(lattice)
        sentence = Sentence(grammar, words, lattice, lexemes)
        parse.gaps = _gaps(sentence, known)
        if parse.gaps:
            parse.status = Status.LEXICAL_GAP
            return None
        return sentence

    def words(self, sentence: Sentence) -> Words:
        """The lexical edges that enter the chart."""
        grammar, lexemes = self.grammar, sentence.lexemes
        dependencies, budget = grammar.dependencies, grammar.core.budget
        words = Words(grammar.core.table, budget, grammar.morphology.most_affixes)
        wanted: range | list[int] = range(len(lexemes))
        if dependencies.before_rules:
            wanted = dependencies.satisfied([each.structure for each in lexemes])
        for number in wanted:
            _, tokens, structure, spelling = lexemes[number]
            words.add(number, tokens[0].start, tokens[-1].end, structure, spelling)
        if dependencies.after_rules:
            words.keep_only(dependencies.satisfied([words.structure(n) for n in range(len(words))]))
        if grammar.lexical_filters:
            items = [
                Item(((start, 0), (end, 0)), words.structure(number), number)
                for number in range(len(words))
                for start, end in [words.span(number)]
            ]
            bounds = (0, 0), (len(sentence.lattice.places) - 1, 0)
            for rule in grammar.lexical_filters:
                rule.apply(items, bounds, budget.check)
            words.keep_only([item.payload for item in items])
        return words

    def fill_chart(self, sentence: Sentence, words: Words) -> Chart:
        core, length = self.grammar.core, len(sentence.lattice.places) - 1
        chart = Chart(core.table, core.subsumption, core.budget, length, self.options.packing)
        chart.parse(words)
        return chart

    def _unpack(self, sentence: Sentence, chart: Chart, parse: Parse) -> None:
        options = self.options
        idiom_check = self.grammar.idiom_check if options.idiom_check else None
        forest = Forest(chart, self.roots, 0, len(sentence.lattice.places) - 1)
        readings = 0
        results: list[Reading] = []
        while not (options.first and readings) and (root := forest.advance()) >= 0:
            idioms = idiom_check.licence(forest.structure()) if idiom_check else None
            if idiom_check and idioms is None:
                continue
            readings += 1
            if options.max_results is None or readings <= options.max_results:
                self.grammar.core.budget.charge(_BYTES_PER_RESULT)
                sign = forest.structure() if readings <= _KEPT_SIGNS else b""
                name = self.root_names[root]
                results.append(ChartReading(sentence, forest.derivation(), name, idioms, sign))
        if readings:
            parse.status, parse.readings, parse.results = Status.PARSED, readings, results


def _gaps(sentence: Sentence, known: list[Token]) -> list[str]:
    """The words that the lexicon does not know, if no path through the lattice avoids them."""
    reached = {0}
    for token in known:
        if token.start in reached:
            reached.add(token.end)
    if len(sentence.lattice.places) - 1 in reached:
        return []
    covered = {vertex for token in known for vertex in range(token.start, token.end)}
    unknown = {
        position
        for token in sentence.lattice.tokens
        if not covered.issuperset(range(token.start, token.end))
        for position in range(*sentence.lattice.positions(token.start, token.end))
    }
    return [sentence.words[position].form for position in sorted(unknown)]
