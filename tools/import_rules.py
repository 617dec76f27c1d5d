"""A contract for import-linter, which has no built-in way to say "standard library only"."""

import sys

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    """Every module of `package` imports only that package and the standard library."""

    package = fields.StringField()

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        package = str(self.package)
        modules = {package} | graph.find_descendants(package)
        strays = sorted(
            f"{module} imports {imported}"
            for module in modules
            for imported in graph.find_modules_directly_imported_by(module)
            if imported not in modules and imported not in sys.stdlib_module_names
        )
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for stray in check.metadata["strays"]:
            output.print_error(stray)
