"""The name that this phone last sent with a deal or a day's result."""

from belot.json_text import write_json
from belot.names import MAX_NAME_CODE_POINTS, tidy_name
from belot.store.document import Document, Salvage


def _read(text: str, salvage: Salvage) -> str | None:
    name = salvage.value(salvage.opened(text).get("name"), str, None)
    return name and tidy_name(name[:MAX_NAME_CODE_POINTS])


# None until a name has been typed. An empty one is a choice, and is kept.
SENDER: Document[str | None] = Document(
    key="sender",
    version=1,
    most_characters=10_000,
    empty=None,
    read=_read,
    write=lambda name: write_json({"version": 1, "name": name}),
    merge=lambda ours, theirs: theirs if ours is None else ours,
)
