"""Compiles templates to Python that takes the sandbox's commonest decisions in place.

A lexicon makes millions of calls, and Jinja sends each through several Python
functions. Anything that is not plainly allowed still goes to the sandbox.
"""

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame


class InliningGenerator(CodeGenerator):
    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        if forward_caller or node.kwargs or node.dyn_args or node.dyn_kwargs:
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        count = len(node.args)
        self.write("(_it if (_it := ")
        self.visit(node.node, frame)
        self.write(").__class__ in environment.plain_functions else ")
        # A macro's own function needs no matching of arguments, if it is given all of them.
        self.write(
            f"_it._func if _it.__class__ is Macro and _it._func.__code__.co_argcount == {count}"
        )
        self.write(" == len(_it.arguments) else environment.guarded(context, _it))")
        self._write_tuple(node.args, frame)

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        self.write(f"({'%s' * len(node.nodes)!r} % ")
        self._write_tuple(node.nodes, frame)
        self.write(")")

    def _write_tuple(self, items: list[nodes.Expr], frame: Frame) -> None:
        self.write("(")
        for item in items:
            self.visit(item, frame)
            self.write(", ")
        self.write(")")
