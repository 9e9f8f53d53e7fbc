"""A bot that adds a log handler as it loads would add another at every reload."""

import logging


def drop_repeated_handlers() -> None:
    """Of a logger's handlers that write to the same place, the newest stays."""
    for logger in (logging.root, *logging.root.manager.loggerDict.values()):
        if not isinstance(logger, logging.Logger):
            continue
        writers = [each for each in logger.handlers if isinstance(each, logging.StreamHandler)]
        newest = {_place_of(handler): handler for handler in writers}
        for handler in set(writers) - set(newest.values()):
            logger.removeHandler(handler)
            handler.close()


def _place_of(handler: logging.Handler) -> object:
    return getattr(handler, "baseFilename", None) or id(getattr(handler, "stream", None))
