"""Invitations, the address on the local network, and what every answer says to a browser."""

import pytest
import segno

from passgo.server.lan import interfaces, likeliest
from tests.server.client import accepted, refused


def test_at_home_the_invitation_says_that_phones_are_not_let_in(client):
    match = client.found().holding(None)

    invitation = accepted(match.get("/invite"))

    assert invitation["url"] == str(client.base_url.join(f"/g/{match.id}"))
    assert invitation["reachable"] is accepted(client.get("/api/home"))["lan"] is False
    code = segno.make_qr(invitation["url"], error="m")
    assert [[int(module) for module in row] for row in invitation["qr"]] == [
        list(row) for row in code.matrix
    ]
    assert invitation["qr"][0].startswith("11111110")


def test_behind_a_proxy_links_have_its_public_origin_and_no_key(own_server):
    client = own_server(at_home=False).client
    match = client.found()
    client.headers.update({"X-Forwarded-Host": "games.example", "X-Forwarded-Proto": "https"})

    invitation, transfer = accepted(match.get("/invite")), accepted(match.post("/seats/0/transfer"))

    assert (invitation["url"], invitation["reachable"]) == (
        f"https://games.example/g/{match.id}",
        True,
    )
    assert transfer["url"].startswith(invitation["url"] + "#claim=")
    assert (match.key in transfer["url"], transfer["seconds"]) == (False, 600)
    for host in ("a/b", "a" * 4000, "a@b"):
        client.headers["X-Forwarded-Host"] = host
        assert refused(match.get("/invite")) == (403, "foreign_host")


@pytest.mark.parametrize(
    ("found", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"virbr0": "192.168.122.1", "eth0": "172.20.0.4"}, "172.20.0.4"),
        ({"en5": "10.8.0.2", "en0": "192.168.1.20"}, "192.168.1.20"),
        ({"lo": "127.0.0.1", "en0": "169.254.3.3", "eth0": "11.0.0.2"}, None),
    ],
)
def test_the_address_for_phones_is_a_private_one_on_a_real_network(found, chosen):
    assert likeliest(found.items()) == chosen


def test_the_operating_system_lists_its_addresses():
    assert "127.0.0.1" in dict(interfaces()).values()


@pytest.mark.parametrize("path", ["/", "/api/home", "/nothing"])
def test_every_answer_allows_only_this_origins_own_files(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]

    sources = dict(directive.split(maxsplit=1) for directive in policy.split(";"))

    assert set(sources.values()) == {"'self'", "'none'"}
    assert sources["default-src"] == sources["frame-ancestors"] == sources["base-uri"] == "'none'"
