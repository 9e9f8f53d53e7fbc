"""A network that no packet can leave, for browsers that make peer connections.

It is a Linux namespace with one cable, both of whose ends are inside.
"""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

INTERFACE = "belot-wifi"
_SET_UP = f"""set -e
ip link set lo up
ip link add name {INTERFACE} type veth peer name belot-router
ip address add 192.168.77.2/24 dev {INTERFACE}
ip link set belot-router addrgenmode none up
ip link set {INTERFACE} up
ip route add default via 192.168.77.1
exec "$@"
"""
_DROP_UDP = """table inet cut {
  chain input { type filter hook input priority 0; meta l4proto udp drop; }
}"""
# An ordinary user's PATH may lack the folders of ip and nft.
_PATH = os.pathsep.join((os.environ["PATH"], "/usr/sbin", "/sbin"))


def is_inside():
    return INTERFACE in (name for _, name in socket.if_nameindex())


def why_unavailable():
    """None where a namespace can be made."""
    for program in ("unshare", "ip", "nft"):
        if not shutil.which(program, path=_PATH):
            return f"it needs Linux with `{program}` (util-linux, iproute2 and nftables)"
    tried = run_inside("true", capture_output=True, text=True)
    return f"no network namespace can be made: {tried.stderr}" if tried.returncode else None


def run_inside(*command, **options):
    wrapped = ("unshare", "-rn", "sh", "-c", _SET_UP, "sh", *command)
    return subprocess.run(wrapped, env=os.environ | {"PATH": _PATH}, **options)


def join_another_wifi():
    """Every phone gets a new address."""
    assert is_inside(), "Only a network of our own may be changed."
    steps = f"""address flush dev {INTERFACE} scope global
        address add 192.168.78.2/24 dev {INTERFACE}
        route add default via 192.168.78.1"""
    subprocess.run(("ip", "-batch", "-"), input=steps, text=True, check=True)


@contextmanager
def cut():
    """No phone hears another, while the page's server is still in reach."""
    assert is_inside(), "Only a network of our own may be cut."
    subprocess.run(("nft", "-f", "-"), input=_DROP_UDP, text=True, check=True)
    try:
        yield
    finally:
        subprocess.run(("nft", "delete", "table", "inet", "cut"), check=True)
