"""A grammar's multiword entries and idiom rules, read as its target's `import.yaml` says."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from phraseme.emit.host import Host
from phraseme.emit.target import Target
from phraseme.errors import fault
from phraseme.exchange.records import Record
from phraseme.lexicon.documents import read_yaml
from phraseme.lexicon.notation import escape
from phraseme.parsing.config import Config
from phraseme.parsing.sources import ENTRIES, Definition, Sources, read_sources

FILE_NAME = "import.yaml"
_PLACEHOLDER = re.compile(r"\{([\w-]+)\}")


def read_grammar(target: Target) -> Iterator[Record]:
    file = next((each / FILE_NAME for each in target.folders if (each / FILE_NAME).is_file()), None)
    if file is None:
        raise fault(
            f"the target '{target.name}' does not say how to read its host's entries",
            fix=f"name one that does with --target, or give it an {FILE_NAME}",
        )
    try:
        yield from _Reader(target, read_yaml(file)).records()
    except (KeyError, TypeError, AttributeError, re.error) as error:
        raise fault(f"a key is missing or malformed: {error}", file) from None


class _Reader:
    def __init__(self, target: Target, mapping: Any) -> None:
        self._target, self._mapping = target, mapping
        self._host = Host(target.host, tokeniser=target.tokeniser)
        self._seen: Counter[tuple[str, str]] = Counter()

    def records(self) -> Iterator[Record]:
        config = Config(self._target.host, strict=False)
        rules = Sources(())
        for path in config.paths("idiom-rules"):
            rules.read(path, "rule")
        for rule in (each for table in rules.definitions.values() for each in table.values()):
            yield self._record(rule, self._from_rule(rule))
        for entry in read_sources(config).definitions[ENTRIES].values():
            if len(entry.words) > 1 or re.search(self._mapping["selects"], entry.program):
                yield self._record(entry, self._from_entry(entry))

    def _record(self, definition: Definition, fields: dict[str, Any] | str) -> Record:
        file, line = Path(definition.file), definition.line
        if isinstance(fields, str):
            return Record({}, file, line, f"{definition.name}: {fields}")
        twins = self._seen[fields["expression"].lower(), fields["class"]]
        self._seen[fields["expression"].lower(), fields["class"]] += 1
        return Record(
            fields | {"source": definition.name, "id": str(twins + 1) if twins else ""}, file, line
        )

    def _from_rule(self, rule: Definition) -> dict[str, Any] | str:
        words = re.sub(self._mapping["rule-ending"], "", rule.name).split("+")
        for case in self._mapping["rules"]:
            last = [each.type for each in self._host.entries(words[-1])]
            if re.fullmatch(case["if"], rule.parents[0]) and (
                "last-word" not in case
                or any(re.fullmatch(case["last-word"], each) for each in last)
            ):
                parts = {"words": " ".join(words), "first": words[0], "rest": " ".join(words[1:])}
                return _fields(case, parts, {self._target.name: {"rule": rule.name}})
        return f"no class matches the rule type {rule.parents[0]}"

    def _from_entry(self, entry: Definition) -> dict[str, Any] | str:
        mapping, values = self._mapping, dict(entry.values())
        kind = values.pop("")
        several = "yes" if len(entry.words) > 1 else "no"
        cases = (
            each for each in mapping["entries"] if each.get("several-words", several) == several
        )
        case = next((each for each in cases if re.fullmatch(each["if"], kind)), None)
        if case is None or "skip" in case:
            return case["skip"] if case else f"no class matches the type {kind}"
        chosen = {
            name: values.pop(path) for name, path in mapping["choices"].items() if path in values
        }
        onset = mapping["onset"]["values"].get(values.pop(mapping["onset"]["path"], None))
        spelling = [
            values.pop(path) for path in [*values] if path.split(".")[0] in mapping["spelling"]
        ]
        if values:
            return f"an entry cannot say what it sets at {', '.join(values)}"
        parts = {"words": self._joined(spelling)}
        for name, value in chosen.items():
            if found := re.fullmatch(mapping["selected-word"], value):
                parts[name] = found[1].replace("+", " ")
        if chosen.keys().isdisjoint(mapping["unless-chosen"]["any"]):
            chosen |= mapping["unless-chosen"]["set"]
        if onset and case.get("onset") == "yes":
            case = {**case, "parameters": {**case.get("parameters", {}), "onset": onset}}
        return _fields(case, parts, {self._target.name: {"type": kind, **chosen}})

    def _joined(self, tokens: list[str]) -> str:
        """The tokens as people write them, if the host's tokeniser takes that apart again."""
        spaced = " ".join(tokens)
        joined = re.sub(self._mapping["glued"], "", spaced)
        text = joined if joined != spaced and self._host.tokenise(joined) == tokens else spaced
        return " ".join(map(escape, text.split()))


def _fields(
    case: Mapping[str, Any], parts: Mapping[str, str], targets: dict[str, Any]
) -> dict[str, Any] | str:
    written = case.get("expression", "{words}")
    if missing := [name for name in _PLACEHOLDER.findall(written) if name not in parts]:
        return f"its {missing[0]} names no one word"
    return {
        "expression": _PLACEHOLDER.sub(lambda found: parts[found[1]], written),
        "type": case.get("type", ""),
        "class": case["class"],
        "parameters": dict(case.get("parameters", {})),
        "targets": targets,
    }
