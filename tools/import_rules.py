"""A contract for import-linter, whose own can forbid some imports but not allow only a few."""

import sys
from typing import cast

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class ImportsOnly(Contract):
    """`package`, and all of this project that it leads to, imports nothing outside `allowed`.

    There `stdlib` stands for the whole standard library. Imports of `not_followed` are let pass.
    """

    package = fields.StringField()
    allowed = fields.SetField(subfield=fields.StringField())
    not_followed = fields.StringField(required=False)

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        package, allowed = str(self.package), set(cast(set[str], self.allowed))
        if "stdlib" in allowed:
            allowed |= sys.stdlib_module_names
        project = package.partition(".")[0]
        waiting = {package} | graph.find_descendants(package)
        reached, strays = set(waiting), []
        while waiting:
            module = waiting.pop()
            for imported in graph.find_modules_directly_imported_by(module) - reached - allowed:
                if imported.partition(".")[0] != project:
                    strays.append(f"{module} imports {imported}")
                elif not f"{imported}.".startswith(f"{self.not_followed}."):
                    reached.add(imported)
                    waiting.add(imported)
        return ContractCheck(kept=not strays, metadata={"strays": sorted(strays)})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for stray in check.metadata["strays"]:
            output.print_error(stray)
