import sys
from argparse import Namespace

from moonstep.commands import output, say, source
from moonstep.commands.progress import progress_bar
from moonstep.export.files import CONTEST, check_extension, export
from solvers.core import InputError


def run(options: Namespace) -> None:
    extension = options.out.suffix.lower()
    check_extension(extension)
    output.check(options.out)
    given = source.data(options)
    if options.file and options.out.exists() and options.file.exists() and options.out.samefile(options.file):
        raise InputError(say("overwrites_input"))
    with progress_bar(options.lang) as progress:
        document = source.document(options, given)
        if options.case:
            document = document.changed(case=options.case)
        reading = document.reading()
        if reading.contest is None and not reading.single.nodes:
            raise InputError(say("empty"))
        data = export(document.changed(form=reading.form), extension, options.step, options.lang, progress)
    output.write({options.out: data})
    source.tell_notes(reading, options.lang)
    if extension == CONTEST and reading.contest is None:
        print(say("renumbered").render(options.lang), file=sys.stderr)
    elif extension not in (CONTEST, ".toml") and len(reading) > 1 and not options.case:
        print(say("one_case", number=document.case, count=len(reading)).render(options.lang), file=sys.stderr)
