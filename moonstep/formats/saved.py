"""Telling a saved puzzle from other input, without loading what it takes to open one."""

import re


def is_saved(text: str) -> bool:
    return all(re.search(rf"^[ \t]*{key}", text, re.MULTILINE) for key in (r"format\s*=\s*\d", r"puzzle\s*=\s*[\"']"))
