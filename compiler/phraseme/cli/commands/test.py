from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from phraseme.cli import options

EXAMPLE = 'phraseme test judgements.tsv --only "spill the beans" --matrix'


def command(
    suites: Annotated[
        list[Path] | None,
        Argument(help="Tables of judgements, starred text or profiles [default: the project's]."),
    ] = None,
    only: Annotated[
        list[str] | None, Option("--only", "-k", help="Test just this expression or class.")
    ] = None,
    no_probes: Annotated[
        bool, Option("--no-probes", help="Run the suites, and not the entries' own tests.")
    ] = False,
    gold: Annotated[
        list[Path] | None, Option("--gold", help="A profile whose results must not change.")
    ] = None,
    matrix: Annotated[bool, Option("--matrix", help="Show passing entries too.")] = False,
    junit: Annotated[Path | None, Option("--junit", help="Also write JUnit XML here.")] = None,
    fresh: Annotated[bool, Option("--fresh", help="Parse every sentence again.")] = False,
    watch: Annotated[bool, Option("--watch", "-w", help="Test again on every save.")] = False,
    lexicon: options.Lexicon = None,
    target: options.Target = None,
    host: options.Host = None,
    grammar: options.Grammar = None,
    roots: options.Roots = None,
    processor: options.Processor = None,
    timeout: options.Timeout = None,
    megabytes: options.Megabytes = None,
    jobs: options.Jobs = None,
    encoding: options.Encoding = "utf-8",
    as_json: options.Json = False,
) -> None:
    """Prove by parsing that each expression varies as far as it should and no further.

    Runs each entry's probes, examples and counterexamples, and the suites. Only what an edit can
    have affected is parsed again.
    """
    import json
    import sys
    from contextlib import suppress

    from phraseme.errors import PhrasemeError
    from phraseme.parsing.results import ParseOptions
    from phraseme.project import Project
    from phraseme.report.variation import Counter, count, print_run
    from phraseme.testing.runner import run_tests

    limits = ParseOptions().with_limits(timeout, megabytes)

    def open_project() -> Project:
        return Project.open(lexicon, target, host, grammar, roots, processor, jobs, encoding)

    def test(fresh: bool) -> bool:
        run = run_tests(
            open_project(),
            suites,
            only=only or (),
            probes=not no_probes,
            gold=gold or (),
            options=limits,
            fresh=fresh,
            progress=Counter(),
        )
        if junit:
            from phraseme.testing.junit import write_junit

            write_junit(run, junit)
        if as_json:
            sys.stdout.writelines(f"{json.dumps(each)}\n" for each in run.to_json())
        else:
            print_run(run, matrix)
        sys.stdout.flush()
        print(f"Parsed {count(run.parsed, 'sentence')} in {run.seconds:.1f} s.", file=sys.stderr)
        return run.passed

    if not watch:
        raise Exit(0 if test(fresh) else 1)

    from phraseme.testing.watching import saves, watched_paths

    paths: list[Path] = watched_paths(open_project(), suites or ())

    def current_paths() -> list[Path]:
        with suppress(PhrasemeError):
            paths[:] = watched_paths(open_project(), suites or ())
        return paths

    with suppress(KeyboardInterrupt):
        for number, _ in enumerate(saves(current_paths)):
            try:
                test(fresh and not number)
            except PhrasemeError as error:
                print(error, file=sys.stderr)
            print("Waiting for a save; Ctrl-C stops.", file=sys.stderr, flush=True)
