"""The routes that make and use private links, and that list and remove a player's devices.

A link's secret is in its fragment and in requests' bodies, and never in an address that is fetched.
"""

from starlette.requests import Request
from starlette.routing import BaseRoute

from euchre.server.devices import messages
from euchre.server.devices.identities import device_of
from euchre.server.devices.linking import Linking
from euchre.server.devices.names import device_name
from euchre.server.devices.queries import LINK_SECONDS
from euchre.server.devices.requests import NewLink, OpenLink
from euchre.server.http.identity import player_of
from euchre.server.http.invitations import qr_rows, root_for_friends
from euchre.server.http.replies import Api, read_body
from euchre.server.services import Services


def routes(services: Services) -> list[BaseRoute]:
    api, linking = Api(), Linking(services)
    links = services.limits.private_links

    @api.route("GET", "/api/devices")
    async def show(request: Request) -> messages.Devices:
        services.limits.readings.spend(request)
        touch = request.query_params.get("touch") == "true"
        return await linking.show(device_of(request), _name(request, touch))

    @api.route("POST", "/api/devices/links")
    async def make_link(request: Request) -> messages.DeviceLink:
        wanted = await read_body(request, NewLink)
        links.spend(request)
        services.limits.admit(request)
        secret = await linking.make_link(device_of(request), _name(request, wanted.touch))
        root, notice = root_for_friends(services.site, request)
        link = f"{root}device#link={secret}"
        if wanted.table:
            link += f"&table={wanted.table}"
        return messages.DeviceLink(link, qr_rows(link), LINK_SECONDS // 60, notice)

    @api.route("DELETE", "/api/devices/links")
    async def revoke_links(request: Request) -> messages.Devices:
        services.limits.admit(request)
        await linking.revoke_links(player_of(request))
        return await show(request)

    @api.route("POST", "/api/devices/preview")
    async def preview(request: Request) -> messages.Preview:
        opened = await read_body(request, OpenLink)
        links.spend(request)
        return await linking.preview(device_of(request), opened.secret)

    @api.route("POST", "/api/devices")
    async def use_link(request: Request) -> messages.Devices:
        opened = await read_body(request, OpenLink)
        links.spend(request)
        await linking.use_link(device_of(request), _name(request, opened.touch), opened.secret)
        return await show(request)

    @api.route("DELETE", "/api/devices/{id}")
    async def remove(request: Request) -> messages.Devices:
        await linking.remove(device_of(request), request.path_params["id"])
        return await show(request)

    return api.routes


def _name(request: Request, touch: bool) -> str:
    return device_name(request.headers.get("user-agent", ""), touch=touch)
