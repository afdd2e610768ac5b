import sys
from argparse import Namespace

from moonstep.commands import source
from moonstep.document import catalogue
from moonstep.document.saved import in_language
from solvers.core import InputError, brief


def run(options: Namespace) -> None:
    source.offer_examples(options)
    own, faults = catalogue.own()
    for name, document in catalogue.examples().items():
        title = "".join(filter(str.isprintable, in_language(document.title, options.lang)))
        print(f"{brief(name):<22} {document.puzzle:<12} {title}")
    for name, document in own.items():
        try:
            document.reading().size(document.case - 1)
        except InputError as error:
            faults[f"{name}.toml"] = error
    for name, fault in faults.items():
        print(f"moonstep: {brief(name)}: {fault.render(options.lang)}", file=sys.stderr)
