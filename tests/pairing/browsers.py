"""What a browser says of its own end of a connection."""


def local_sdp(number=1, hosts=("192.168.1.20",), user="Kq+z", password="p/" * 12):
    fingerprint = bytes(range(number, number + 32)).hex(":").upper()
    lines = [
        "v=0",
        "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
        "a=candidate:7 1 tcp 1518280447 192.168.9.9 9000 typ host tcptype active",
        *(f"a=candidate:1 1 udp 2122260223 {host} 50000 typ host generation 0" for host in hosts),
        f"a=ice-ufrag:{user}",
        f"a=ice-pwd:{password}",
        f"a=fingerprint:sha-256 {fingerprint}",
        "a=setup:actpass",
    ]
    return "\r\n".join(lines) + "\r\n"
