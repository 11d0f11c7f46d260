"""Host names and connections are mocked, so nothing here leaves the process."""

import asyncio
import socket
from unittest.mock import Mock

import pytest
from scrapy import Request

from crawler import settings
from crawler.web.handler import HttpHandler, Refused

PUBLIC = "93.184.216.34"


class Sent(Exception):
    pass


def request_for(monkeypatch, site, other):
    def look_up(host, *_, **__):
        return [(socket.AF_INET, 0, 0, "", (address, 0)) for address in {"site.example": site}.get(host, other)]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    monkeypatch.setattr(HttpHandler, "_open_session", lambda _: Mock(get=Mock(side_effect=Sent)))
    request = Request("http://other.example/robots.txt", meta={"site_host": "site.example"})
    asyncio.run(HttpHandler().download_request(request))


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.1",
        "10.1.2.3",
        "169.254.0.9",
        "100.64.0.1",
        "0.0.0.0",
        "::1",
        "fd00::1",
        "::ffff:10.0.0.1",
        "64:ff9b::a00:1",
    ],
)
def test_a_public_site_never_leads_to_a_private_address(monkeypatch, address):
    with pytest.raises(Refused, match="private address"):
        request_for(monkeypatch, [PUBLIC], [PUBLIC, address])


@pytest.mark.parametrize(("site", "other"), [(PUBLIC, PUBLIC), ("10.0.0.1", "10.0.0.2")])
def test_other_requests_are_sent(monkeypatch, site, other):
    with pytest.raises(Sent):
        request_for(monkeypatch, [site], [other])


def test_a_name_cannot_change_its_address_between_the_check_and_the_connection(monkeypatch):
    answers = [[(socket.AF_INET, 0, 0, "", (address, 0))] for address in (PUBLIC, "127.0.0.1")]
    monkeypatch.setattr(socket, "getaddrinfo", Mock(side_effect=answers))

    async def check_then_connect():
        resolver = HttpHandler().resolver
        return await resolver.is_public("a.example"), (await resolver.resolve("a.example"))[0]["host"]

    assert asyncio.run(check_then_connect()) == (True, PUBLIC)


def test_only_http_has_a_handler():
    assert set(settings.DOWNLOAD_HANDLERS_BASE) == {"http", "https"}
