from tests.pairing.browsers import local_sdp


def two_phones_read_each_others_codes(ask):
    def write(number, **more):
        sdp = local_sdp(number, hosts=("192.168.1.20", "fd00::1"))
        return ask("write_pairing_code", sdp=sdp, **more)["data"]["code"]

    def read(text, is_host, *own):
        return ask("read_pairing_code", text=text, isHost=is_host, own=own)

    host, other_host = write(1), write(2)
    guest = write(3, answering=host)
    assert "a=setup:active" in read(host, False)["data"]["sdp"]
    assert "a=setup:passive" in read(guest, True, host)["data"]["sdp"]
    for reply, code in [
        (read("hello", False), "pairing_no_code"),
        (read(host[:-9], False), "pairing_damaged"),
        (read("x" * 5000, False), "pairing_too_long"),
        (read(host.replace("BELOT1", "BELOT2"), False), "pairing_other_release"),
        (read(host, True, host), "pairing_own"),
        (read(other_host, True, host), "pairing_two_hosts"),
        (read(guest, False), "pairing_two_guests"),
        (read(guest, True, other_host), "pairing_stale"),
        (ask("write_pairing_code", sdp="v=0"), "pairing_unsupported"),
    ]:
        assert reply["error"]["code"] == code
