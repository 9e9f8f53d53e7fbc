from belot.bots.network import FOLDER, Network
from belot.errors import Refusal


def damaged_weights(ask):
    try:
        Network(FOLDER.parents[1] / "py.typed", planes=1, outputs=1)
    except Refusal as refusal:
        assert refusal.code == "weights_damaged"
