"""A loopback server that follows the documentation of Azure's text-to-speech REST API.

    async with AzureStandIn() as azure:     # at azure.origin, and it wants azure.key

`azure.requests` holds the root element of each SSML document. `azure.say(text)` returns float samples at 24 kHz.
`azure.fault` is None, an HTTP status, "empty", "cut" or "stall". `azure.moved_to` redirects speech to an origin.
"""

from xml.etree import ElementTree

from aiohttp import web

from tests.standin.service import Log, Service, mp3, padded, resolved, send_audio, tone

SSML = "{http://www.w3.org/2001/10/synthesis}"
STYLES = {
    "en-US-AriaNeural": ["chat", "cheerful", "excited", "friendly", "sad", "whispering"],
    "en-US-GuyNeural": ["cheerful", "sad"],
    "en-US-NovaMultilingualNeuralHD": [],
    "en-US-Ava:DragonHDLatestNeural": [],
    "es-MX-DaliaNeural": [],
}


class AzureStandIn(Service):
    def __init__(self, **script):
        self.key = "azure-key"
        self.say = tone
        self.fault = self.moved_to = None
        self.script(**script)
        self.requests = Log()

    def routes(self):
        return [web.get("/cognitiveservices/voices/list", self._list), web.post("/cognitiveservices/v1", self._speak)]

    def _admit(self, request):
        if request.headers.get("Ocp-Apim-Subscription-Key") != self.key:
            raise web.HTTPUnauthorized

    async def _list(self, request):
        self._admit(request)
        return web.json_response(
            [
                {"ShortName": name, "Locale": name[:5]} | ({"StyleList": styles} if styles else {})
                for name, styles in STYLES.items()
            ]
        )

    async def _speak(self, request):
        self._admit(request)
        if self.moved_to:
            raise web.HTTPTemporaryRedirect(self.moved_to + request.path)
        if isinstance(self.fault, int):
            return web.Response(status=self.fault)
        if request.content_type != "application/ssml+xml":
            raise web.HTTPUnsupportedMediaType
        try:
            document = ElementTree.fromstring(await request.read())
        except ElementTree.ParseError:
            raise web.HTTPBadRequest from None
        mp3_wanted = request.headers.get("X-Microsoft-OutputFormat", "").endswith("mono-mp3")
        if not mp3_wanted or document.find(f"{SSML}voice").get("name") not in STYLES:
            raise web.HTTPBadRequest
        self.requests.append(document)
        samples = await resolved(self.say("".join(document.itertext())))
        return await send_audio(request, mp3(padded(samples)), "audio/mpeg", self.fault)
