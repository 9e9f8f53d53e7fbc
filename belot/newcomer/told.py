"""Which rules a tip has explained on this phone."""

from belot.json_text import write_json
from belot.store.document import Document

_VERSION = 1

TOLD: Document[tuple[str, ...]] = Document(
    key="tips",
    version=_VERSION,
    most_characters=10_000,
    empty=(),
    read=lambda text, salvage: tuple(salvage.rows(salvage.opened(text).get("told"), str)),
    write=lambda told: write_json({"version": _VERSION, "told": told}),
)
