"""The files of a new project."""

import json
import os
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from phraseme import settings
from phraseme.errors import fault
from phraseme.files import write_text
from phraseme.lexicon import load_classes, load_language
from phraseme.lexicon.schema import lexicon_schema
from phraseme.project import Project

SCHEMA = "lexicon.schema.json"
_TEMPLATES = {
    "equivalence_classes/README.md": "classes.md.j2",
    "grammar/targets/README.md": "targets.md.j2",
    "tests/README.md": "tests.md.j2",
    ".gitignore": "gitignore.j2",
    settings.FILE_NAME: "settings.yaml.j2",
}


def start_project(folder: Path, target: str | None = None, host: Path | None = None) -> list[Path]:
    """Write a project into a folder, keeping any file that is there. Returns what was written."""
    if (folder / settings.FILE_NAME).exists():
        raise fault("this folder is a project already", folder / settings.FILE_NAME)
    if host and not host.is_file():
        raise fault("the host grammar's configuration is not there", host)
    chosen = Project.open(target=target, host=host, folder=folder.absolute().anchor).load_target()
    classes = load_classes((), load_language(chosen.language))
    templates = Environment(
        loader=PackageLoader(__name__, "."),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    variables = {
        "target": chosen.folders[0].name if chosen.bundled else _from(folder, chosen.folders[0]),
        "host": host and _from(folder, host),
    }
    files = {SCHEMA: json.dumps(lexicon_schema(classes), indent=2, ensure_ascii=False) + "\n"}
    if not any((folder / "lexicon").glob("*.y*ml")):
        files["lexicon/expressions.yaml"] = templates.get_template("lexicon.yaml.j2").render(
            schema=SCHEMA, bundled_language=isinstance(chosen.language, str)
        )
    for name, template in _TEMPLATES.items():
        files[name] = templates.get_template(template).render(variables)
    new = {folder / name: text for name, text in files.items() if not (folder / name).exists()}
    for path, text in new.items():
        write_text(path, text)
    return list(new)


def _from(folder: Path, path: Path) -> str:
    return os.path.relpath(path.resolve(), folder.resolve())
