"""Files with known answers, through the command."""

import json

import pytest

from tests.support import FIXTURES, SHARED, shared

TYPED = json.loads((FIXTURES / "typed" / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", TYPED, ids=lambda case: case["file"])
@pytest.mark.parametrize("piped", [False, True])
def test_typed(command, case, piped):
    path = FIXTURES / "typed" / case["file"]
    status, out, errors = command(
        "solve", case["puzzle"], *[path] * (not piped), "--json", *case.get("args", []), stdin=path.read_bytes()
    )
    if "refused" in case:
        assert (status, out, errors.count("\n")) == (2, "", 1)
        assert all(part in errors for part in case["message_has"])
    elif "wolves" in case:
        assert sorted(json.loads(out)["cases"][0]["wolves"]) == case["wolves"]
    else:
        assert sorted(json.loads(out)["moves"]) == case["moves"]
        assert {node: verdict["value"] for node, verdict in json.loads(out)["nodes"].items()} == case["values"]


@pytest.mark.parametrize("piped", [False, True])
def test_public(command, piped):
    for case in shared("public/expected.json"):
        path = SHARED / "public" / case["file"]
        found = json.loads(command("solve", "game", *[path] * (not piped), "--json", stdin=path.read_bytes())[1])
        assert (case["file"], len(found["nodes"]), len(found["moves"])) == (case["file"], case["nodes"], case["moves"])


@pytest.mark.parametrize("piped", [False, True])
def test_brought(command, tmp_path, piped):
    for case in shared("brought/expected.json"):
        path, out = SHARED / "brought" / case["file"], tmp_path / "out.json"
        how = ["solve", case["puzzle"]] if "output" in case else ["export", case["puzzle"], "-o", out]
        status, printed, errors = command(*how[:2], *[path] * (not piped), *how[2:], stdin=path.read_bytes())
        if status or case.get("refused"):
            assert (case["file"], status) == (case["file"], 2)
            assert case.get("refused") or case.get("or_refused"), errors
            assert all(part in errors for part in case.get("message_has", ()))
        elif "output" in case:
            assert printed == case["output"]
        else:
            graph = json.loads(out.read_text("utf-8"))
            assert sorted(node["id"] for node in graph["nodes"]) == case["nodes"], case["file"]
            assert sorted(list(edge.values()) for edge in graph["edges"]) == case["edges"], case["file"]
