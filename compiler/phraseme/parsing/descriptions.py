"""TDL descriptions as flat programs, which are cheap to store and to run.

Each step is one character and its argument. Between steps stands a separator that TDL cannot hold.
"""

from phraseme.errors import did_you_mean
from phraseme.parsing.engine.workspace import Workspace

SEPARATOR = "\x1f"
ENTER, LEAVE, TYPE, STRING, TAG, BUILT_IN = ".", "]", "=", '"', "#", "<"
REGEX_MARK = "\x02"
"""Starts a string that was written as a regular expression."""


class DescriptionError(Exception):
    def __init__(self, message: str, fix: str | None = None) -> None:
        super().__init__(message)
        self.fix = fix


def build(
    workspace: Workspace, root: int, program: str, built_ins: dict[str, str], inherit: bool = False
) -> None:
    """Add a description to a node. With `inherit`, the root's types are its supertypes."""
    hierarchy = workspace.hierarchy
    nodes = [root]
    path: list[str] = []
    tags: dict[str, int] = {}
    for step in program.split(SEPARATOR) if program else ():
        operation, name = step[0], step[1:]
        if operation == LEAVE:
            nodes.pop()
            path.pop()
            continue
        if operation == ENTER:
            feature = hierarchy.feature_numbers.get(name)
            if feature is None:
                fix = did_you_mean(name, hierarchy.feature_names)
                raise DescriptionError(f"no type introduces the feature {name}", fix)
            value = workspace.enter(nodes[-1], feature)
            if value < 0:
                raise DescriptionError(f"{describe_clash(workspace, path)}, which {name} needs")
            nodes.append(value)
            path.append(name)
            continue
        if operation == TAG:
            consistent = workspace.identify(tags.setdefault(name, nodes[-1]), nodes[-1])
        elif operation == STRING:
            consistent = workspace.constrain(nodes[-1], hierarchy.string(name))
        else:
            name = built_ins[name] if operation == BUILT_IN else name
            number = hierarchy.numbers.get(name)
            if number is None:
                fix = did_you_mean(name, hierarchy.names)
                raise DescriptionError(f"the type {name} is not defined", fix)
            add = workspace.inherit if inherit and not path else workspace.constrain
            consistent = add(nodes[-1], number)
        if not consistent:
            raise DescriptionError(describe_clash(workspace, path))


def last_clash(workspace: Workspace) -> tuple[list[str], str, str]:
    """The path at which the last unification failed, and the two values there."""
    hierarchy = workspace.hierarchy
    features, *types = workspace.last_clash()
    left, right = (
        hierarchy.name(each) if hierarchy.text(each) is None else f'"{hierarchy.name(each)}"'
        for each in types
    )
    return [hierarchy.feature_names[feature] for feature in features], left, right


def describe_clash(workspace: Workspace, outer_path: list[str]) -> str:
    inner_path, left, right = last_clash(workspace)
    path = ".".join(outer_path + inner_path) or "the top"
    return f"unification failed at {path}: {left} and {right}"
