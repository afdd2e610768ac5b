"""Print the JSON Schema of all that passes between Python and the browser. The player's types are made from it."""

import json
from typing import TypedDict

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from moonstep.export.display import Tabs
from moonstep.scene.schema import Scene
from moonstep.workspace import channel, hosted


class Everything(TypedDict):
    scene: Scene
    tabs: Tabs
    message: channel.Message
    hosted: hosted.Connection | hosted.Player | hosted.HostedArticle | hosted.Field | hosted.Link | hosted.Download


class _Terse(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False  # each title would become a type of its own


def main() -> None:
    adapter = TypeAdapter(Everything)
    schema = adapter.json_schema(schema_generator=_Terse)
    for definition in schema["$defs"].values():
        if "type" in definition.get("properties", ()):  # an event's has a default only in Python
            definition["required"] = [*definition.get("required", ()), "type"]
    print(json.dumps(schema))


if __name__ == "__main__":
    main()
