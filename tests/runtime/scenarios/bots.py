from pathlib import Path

from belot.bots.network import Network
from belot.errors import Refusal


def damaged_weights(ask):
    path = Path("damaged.bin")
    path.write_bytes(b"not a network")
    try:
        Network(path, planes=1, outputs=1)
    except Refusal as refusal:
        assert refusal.code == "weights_damaged"
    finally:
        path.unlink()
