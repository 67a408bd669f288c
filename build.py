"""Compile the lexicon, test it, parse the sample corpus, mine the failures and write a report."""

import sys
from pathlib import Path

from phraseme.corpus.mining import MiningOptions, mine
from phraseme.project import Project
from phraseme.report.corpus import print_mining
from phraseme.report.coverage import print_summary
from phraseme.report.html import write_report
from phraseme.report.variation import Counter, print_run
from phraseme.suggestion import by_candidate, suggest
from phraseme.testing.coverage import run_coverage
from phraseme.testing.runner import run_tests

root = Path(__file__).parent
profile, report = root / "build/profile", root / "build/report.html"
project = Project.open(folder=root)

print(f"Compiled {project.compile(root / 'build/grammar').entries:,} entries.")
print_run(tests := run_tests(project, progress=Counter()))
print()
print_summary(run_coverage(project, root / "examples/corpus.txt", profile))
print()
print_mining(mining := mine(profile, MiningOptions(top=20)), False)
drafts = by_candidate(suggest(project, profile))
write_report(report, profile=profile, mining=mining, tests=tests, project=project, drafts=drafts)
print(f"\nThe report is {report}")
sys.exit(0 if tests.passed else "Some tests failed: the report lists their entries first.")
