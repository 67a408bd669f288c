from phraseme.cli import options

EXAMPLE = "phraseme classes --lexicon lexicon/"


def command(
    lexicon: options.Lexicon = None,
    target: options.Target = None,
    encoding: options.Encoding = "utf-8",
    json: options.Json = False,
) -> None:
    """Count the entries of each class, and the classes that cover most of the lexicon."""
    from json import dumps

    from phraseme.lexicon.census import COVERED_PERCENT, take_census
    from phraseme.project import Project

    census = take_census(Project.open(lexicon, target, encoding=encoding).load_lexicon().entries)
    if json:
        print(dumps(census.to_json()))
        return
    width = max(len(name) for name in ["class", *(each.name for each in census.classes)])
    for name, entries, settings in [("class", "entries", "settings"), *census.classes]:
        print(f"{name:{width}}  {entries:>7}  {settings:>8}")
    print(
        f"\nClasses that cover {COVERED_PERCENT}% of the {census.entries:,} entries:"
        f" {census.covering}. Without parameters: {census.covering_without_parameters}."
    )
