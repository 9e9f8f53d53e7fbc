import random
from ipaddress import ip_address

import pytest

from belot.errors import Refusal
from belot.pairing.addresses import likeliest
from belot.pairing.code import code_of, endpoints_in, other_end, sealed
from belot.pairing.endpoint import own_endpoint
from tests.pairing.browsers import local_sdp

NAME = "0b2f6c1e-7a54-4c0d-9e3b-5d8f1a2c4e6f.local"
HOST = own_endpoint(local_sdp(1, ("192.168.1.20", NAME, "fd00::12:1")), None)
GUEST = own_endpoint(local_sdp(2), HOST)


def refusal_of(text):
    with pytest.raises(Refusal) as refused:
        endpoints_in(text)
    return refused.value.code


@pytest.mark.parametrize("end", [HOST, GUEST, own_endpoint(local_sdp(hosts=()), None)])
def test_a_code_gives_back_its_endpoint(end):
    assert endpoints_in(code_of(end)) == [end]


def test_the_other_browser_is_told_what_this_one_said():
    said = {line for line in local_sdp(1).splitlines() if line.startswith(("a=ice", "a=finger"))}
    assert len(said) == 3
    assert said <= set(HOST.sdp.splitlines())
    hosts = [address.host for address in HOST.addresses]
    assert hosts[:2] == ["192.168.1.20", NAME]
    assert ip_address(hosts[2]) == ip_address("fd00::12:1")


def test_wifi_comes_first_and_only_four_addresses_are_kept():
    hosts = ["fd00::1", "100.64.0.3", "10.8.0.2", "300.1.1.1", "a.b", "172.20.10.2", "192.168.0.7"]
    kept = [address.host for address in likeliest((host, 5000) for host in hosts * 2)]
    assert kept == ["192.168.0.7", "172.20.10.2", "10.8.0.2", "100.64.0.3"]


def test_a_code_outlives_a_messenger():
    code = code_of(HOST)
    wrapped = "\n".join(code[at : at + 30] for at in range(0, len(code), 30))
    persian = code.translate(str.maketrans("1234567", "۱۲۳۴۵۶۷"))
    for text in (wrapped, persian, code.lower(), f"[21:04] Belot سارا: \u200f{code} come on 10"):
        assert endpoints_in(text) == [HOST]


def test_no_changed_or_shortened_code_reads_as_another():
    code = code_of(HOST)
    for at in range(len(code) - 1):  # The last letter ends in padding.
        refusal_of(code[:at])
        refusal_of(code[:at] + code[at + 1 :])
        refusal_of(code[:at] + ("A" if code[at] != "A" else "B") + code[at + 1 :])
    assert refusal_of(code.replace("1H", "1G", 1)) == "pairing_damaged"


@pytest.mark.parametrize("field", ["user", "password"])
def test_a_well_sealed_code_cannot_add_a_line_to_sdp(field):
    forged = HOST._replace(**{field: "a" * 22 + "\r\na=ice-lite"})
    assert refusal_of(code_of(forged)) == "pairing_damaged"


def test_a_well_sealed_code_cannot_name_many_addresses_or_a_system_port():
    first = HOST.addresses[0]
    for addresses in [(first,) * 5, (first._replace(port=53),)]:
        assert refusal_of(code_of(HOST._replace(addresses=addresses))) == "pairing_damaged"


def test_well_sealed_noise_is_refused():
    rng = random.Random(0)
    for size in range(10, 256):
        assert refusal_of(sealed(rng.randbytes(size), "H")) == "pairing_damaged"


def test_of_a_pasted_conversation_the_reply_to_a_waiting_code_is_taken():
    stale = own_endpoint(local_sdp(4), own_endpoint(local_sdp(3), None))
    chat = " ok ".join(map(code_of, (HOST, GUEST, stale)))
    assert other_end(chat, True, [HOST]) == GUEST
    assert other_end(chat, False, []) == HOST
