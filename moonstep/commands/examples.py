from argparse import Namespace

from moonstep.commands import source
from moonstep.document import catalogue
from moonstep.document.saved import in_language


def run(options: Namespace) -> None:
    source.offer_examples(options)
    for name, document in catalogue.examples().items():
        title = "".join(filter(str.isprintable, in_language(document.title, options.lang)))
        print(f"{name:<22} {document.puzzle:<12} {title}")
