import re
from string import Formatter

import pytest

from solvers.words import templates
from tests.support import ROOT

PACKAGES = [
    ".".join(path.parent.relative_to(ROOT).parts)
    for top in ("moonstep", "solvers")
    for path in sorted((ROOT / top).rglob("en.toml"))
]
NAMES = r"Moonstep|moonstep[ a-z0-9.\-]*|--[\w-]+|solution.cpp|\{.*?\}|“.*?”|JSON|DOT|GraphML|GML|CSV|XML|"
NAMES += r"HDU|PDF|JavaScript|queue|stack|Mermaid|networkx|Python|Graphviz|"
NAMES += (
    r"PNG|SVG|GIF|UTF|xlsx|html|toml|Page\w+|Home|End|game|answer|house-rules|villager|werewolf|solvers.*|\.formats"
)


@pytest.mark.parametrize("package", PACKAGES)
def test_both_languages_say_the_same_things(package):
    def fields(lang):
        return {
            key: {part[1] for part in Formatter().parse(text)} - {None}
            for key, text in templates(package, lang).items()
        }

    assert fields("zh") == fields("en")


@pytest.mark.parametrize("package", PACKAGES)
def test_no_english_is_left_in_the_chinese(package):
    texts = [text for key, text in templates(package, "zh").items() if key != "sample"]
    assert [text for text in texts if re.search("[A-Za-z]{3}", re.sub(NAMES, "", text))] == []
