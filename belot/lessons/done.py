"""Which lessons are done. The ids of a newer release's lessons are kept."""

from belot.json_text import write_json
from belot.store.document import Document

_VERSION = 1


def with_done(done: tuple[str, ...], more: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*done, *more)))


LESSONS: Document[tuple[str, ...]] = Document(
    key="lessons",
    version=_VERSION,
    most_characters=10_000,
    empty=(),
    read=lambda text, salvage: tuple(salvage.rows(salvage.opened(text).get("done"), str)),
    write=lambda done: write_json({"version": _VERSION, "done": done}),
    merge=with_done,
    for_home=list,
)
