"""Has Jinja write its attribute reads and calls as direct calls of `Access`.

A lexicon makes millions of them, and Jinja would send each through several Python functions.
"""

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame


class InliningGenerator(CodeGenerator):
    def write_commons(self) -> None:
        super().write_commons()
        self.writeline("attribute, callee = environment.getattr, environment.callee")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.write("attribute(")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r})")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        if forward_caller or node.kwargs or node.dyn_args or node.dyn_kwargs:
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        is_name = isinstance(node.node, nodes.Name)
        self.write("callee(" if is_name else "(")
        self.visit(node.node, frame)
        self.write(f", {len(node.args)})" if is_name else ")")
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
