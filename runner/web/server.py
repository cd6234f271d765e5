"""textual-serve with our own page, and checks that stop other web sites from reaching the game."""

import asyncio
import errno
import os
import shlex
import subprocess
import sys
from ipaddress import ip_address
from pathlib import Path
from socket import gaierror
from urllib.parse import urlsplit

import click
from aiohttp import web
from aiohttp.typedefs import Handler
from textual_serve.app_service import AppService
from textual_serve.server import Server

from runner.menus import served
from runner.saves.folder import Refused

GAME = [sys.executable, "-P", "-m", "runner.tui"]  # -P: import nothing from the working folder
# The page talks to this server alone, and no other page may frame it.
POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'"


class GameServer(Server):
    def __init__(self, host: str, port: int) -> None:
        command = subprocess.list2cmdline(GAME) if os.name == "nt" else shlex.join(GAME)
        super().__init__(command, host, port, "Stakeout", templates_path=Path(__file__).with_name("page"))
        self._tabs: dict[web.WebSocketResponse, asyncio.Task[int]] = {}

    def serve(self, debug: bool = False) -> None:
        os.environ[served.VARIABLE] = "1"  # each game inherits it
        try:
            web.run_app(self._make_app(), host=self.host, port=self.port, print=self._announce)
        except (OSError, UnicodeError) as error:
            if isinstance(error, gaierror | UnicodeError):
                why = "there is no such address"
            elif error.errno == errno.EADDRINUSE:
                why = "that port is in use. Choose another with --port"
            else:
                why = os.strerror(error.errno) if error.errno else str(error)
            raise Refused(f"Cannot serve on {self.host}, port {self.port}: {why}.") from None

    def _announce(self, running: str) -> None:
        """aiohttp calls this once it is listening, with a line that has the address in it."""
        click.echo(running.replace("=", "").replace("Running", "Stakeout is").strip())
        if not _is_loopback(self.host):
            click.echo("There is no password: whoever can reach this port can play, and delete your saves.", err=True)

    async def on_startup(self, app: web.Application) -> None:
        """Drops textual-serve's banner, which would be printed even if the port turns out to be in use."""

    async def on_shutdown(self, app: web.Application) -> None:
        """A game quits when its socket closes."""
        for tab, game in list(self._tabs.items()):
            await tab.close()
            await asyncio.wait([game])

    async def _process_messages(self, websocket: web.WebSocketResponse, app_service: AppService) -> None:
        """Remembers each tab until its process has ended, which textual-serve does not wait for."""
        assert app_service._process
        game = self._tabs[websocket] = asyncio.create_task(app_service._process.wait())
        game.add_done_callback(lambda _: self._tabs.pop(websocket))
        await super()._process_messages(websocket, app_service)

    async def _make_app(self) -> web.Application:
        @web.middleware
        async def check_origin(request: web.Request, handler: Handler) -> web.StreamResponse:
            if not self._is_ours(request.host):
                raise web.HTTPForbidden(text="Stakeout does not go by that name. Use the address that it printed.")
            if request.match_info.route.name == "websocket" and request.headers.get("Origin") != _origin(request):
                raise web.HTTPForbidden(text="Only Stakeout's own page can play.")
            self.public_url = _origin(request)  # the page's links use the host name that the browser used
            return await handler(request)

        async def add_policy(request: web.Request, response: web.StreamResponse) -> None:
            response.headers["Content-Security-Policy"] = POLICY

        app = await super()._make_app()
        app.router.add_static("/page", self.templates_path)
        app.middlewares.append(check_origin)
        app.on_response_prepare.append(add_policy)
        return app

    def _is_ours(self, authority: str) -> bool:
        """Stops DNS rebinding: another site can point its name here, but cannot be an IP address or localhost."""
        try:
            name = urlsplit(f"//{authority}").hostname or ""
            return name in ("localhost", self.host.lower()) or bool(ip_address(name))
        except ValueError:
            return False


def _origin(request: web.Request) -> str:
    return f"http://{request.host}"


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
