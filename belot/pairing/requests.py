"""Requests that write this phone's pairing code, and read the other phone's."""

from belot.pairing.code import code_of, endpoints_in, other_end
from belot.pairing.endpoint import Endpoint, own_endpoint
from belot.pairing.protocol import OtherPhone, OwnDescription, PairingCode, ReadCodeRequest
from belot.routing import Reply, route


@route
def write_pairing_code(request: OwnDescription) -> Reply[PairingCode]:
    host = other_end(request["answering"], False, ()) if "answering" in request else None
    return Reply(data=_described(own_endpoint(request["sdp"], host)))


@route
def read_pairing_code(request: ReadCodeRequest) -> Reply[OtherPhone]:
    own = [end for code in request["own"] for end in endpoints_in(code)]
    other = other_end(request["text"], request["isHost"], own)
    return Reply(data={**_described(other), "sdp": other.sdp})


def _described(end: Endpoint) -> PairingCode:
    return {
        "code": code_of(end),
        "pairing": end.pairing.hex(),
        "addresses": [(address.host, address.port) for address in end.addresses],
    }
