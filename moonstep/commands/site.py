from argparse import Namespace

from moonstep.commands import output, say, source
from moonstep.commands.progress import progress_bar
from moonstep.site.build import site


def run(options: Namespace) -> None:
    source.offer_examples(options)
    output.check_folder(options.out)
    with progress_bar(options.lang) as progress:
        files = site(options.lang, progress)
    output.write_folder(options.out, files, "site")
    megabytes = f"{sum(map(len, files.values())) / 1e6:.1f}"
    written = say("site_written", count=len(files), megabytes=megabytes, index=str(options.out / "index.html"))
    print(written.render(options.lang))
