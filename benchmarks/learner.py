"""A simulated learner, who speaks Streamlit's websocket protocol as the real page does."""

import json
import random
import time
from urllib.parse import urlencode

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import connect

from lesson.course.route import STOPS

CONTROLS = {"slider", "button_group", "radio", "selectbox", "checkbox", "button"}
# A card click sends nothing. Solving a challenge, saving a claim and editing an outcome do.
LEDGER_ACTIONS_PER_REQUEST = 10
ACTIONS_PER_PAGE = 15


class Learner:
    def __init__(self, server, seed, page="ledger", roams=False):
        self.server, self.dice, self.page, self.roams = server, random.Random(seed), page, roams
        self.query, self.page_hash, self.pages = "", "", {}
        self.cache, self.controls, self.values, self.components = {}, {}, {}, {}
        self.entries = []

    async def arrive(self, **link):
        self.socket = await connect(
            f"ws://127.0.0.1:{self.server.port}/_stcore/stream",
            subprotocols=["streamlit"],
            max_size=None,
            ping_interval=None,
            open_timeout=120,
            proxy=None,
        )
        self.query = urlencode(link)
        return await self.rerun()

    async def leave(self):
        await self.socket.close()

    async def rerun(self, trigger=None, fragment=""):
        """Ask for a run, and return the seconds until it has finished."""
        message, start = BackMsg(), time.perf_counter()
        request = message.rerun_script
        request.query_string, request.page_script_hash, request.fragment_id = (
            self.query,
            self.page_hash,
            fragment,
        )
        request.page_name = "" if self.page_hash else STOPS[self.page].path[1:]
        request.widget_states.widgets.extend(
            [*self.values.values(), *([trigger] if trigger else [])]
        )
        request.cached_message_hashes.extend(self.cache)
        if not fragment:
            self.controls = {}
        await self.socket.send(message.SerializeToString())
        while True:
            reply = ForwardMsg.FromString(await self.socket.recv())
            if reply.metadata.cacheable:
                self.cache = dict([*self.cache.items(), (reply.hash, reply)][-4:])
            if reply.WhichOneof("type") == "script_finished":
                return time.perf_counter() - start
            self.take(self.cache.get(reply.ref_hash, reply))

    def take(self, reply):
        kind = reply.WhichOneof("type")
        if kind == "page_info_changed":
            self.query = reply.page_info_changed.query_string
        elif kind == "navigation":
            self.page_hash = reply.navigation.page_script_hash
            self.pages = {
                p.url_pathname or "ledger": p.page_script_hash for p in reply.navigation.app_pages
            }
        elif name := reply.delta.new_element.WhichOneof("type"):
            element = getattr(reply.delta.new_element, name)
            assert name != "exception", f"{self.page}?{self.query} failed"
            if name == "bidi_component":
                self.components[element.component_name] = element.id
            elif name in CONTROLS and not element.disabled:
                self.controls[element.id] = name, element, reply.delta.fragment_id

    def choose(self, name, element):
        state, pick = WidgetState(id=element.id), self.dice.choice
        if name == "button":
            state.trigger_value = True
            return state
        if name == "checkbox":
            state.bool_value = not self.values.get(element.id, state).bool_value
        elif name == "button_group":
            state.string_array_value.data.append(pick(element.options).content)
        elif name != "slider":
            state.string_value = pick(element.options)
        elif element.options:
            state.string_array_value.data.append(pick(element.options))
        else:
            state.double_array_value.data.append(
                pick(range(int(element.min), int(element.max), int(element.step)))
            )
        self.values[element.id] = state

    async def use_a_control(self):
        usable = [c for c in self.controls.values() if c[1].label != "Clear everything"]
        name, element, fragment = self.dice.choice(
            [c for c in usable if not c[1].form_id or c[0] == "button"]
        )
        for other in usable:  # a form's inputs are sent with its button
            if element.form_id and other[1].form_id == element.form_id and other[0] != "button":
                self.choose(*other[:2])
        return await self.rerun(self.choose(name, element), fragment)

    async def tell(self, component, event, value):
        state = WidgetState(id=f"$$STREAMLIT_INTERNAL_KEY_{self.components[component]}__events")
        state.json_trigger_value = json.dumps([{"event": event, "value": value}])
        return await self.rerun(state)

    async def use_the_board(self):
        entry = {
            "id": f"{self.dice.random()}",
            "at": len(self.entries),
            "kind": "seen",
            "item": "1",
        }
        self.entries = [*self.entries[-150:], entry]
        if self.dice.randrange(LEDGER_ACTIONS_PER_REQUEST):
            return None
        if self.dice.random() < 1 / 3:
            return await self.tell("board", "outcomes", f"{self.dice.getrandbits(8):08b}")
        return await self.tell("keeper", "report", {"entries": self.entries, "record": None})

    async def act(self):
        """One action. Returns the seconds waited for the server, or None if it was not needed."""
        idle = not self.controls and self.page != "ledger"
        if self.roams and (idle or not self.dice.randrange(ACTIONS_PER_PAGE)):
            self.page = self.dice.choice(list(STOPS))
            self.page_hash, self.query, self.values = self.pages[self.page], "", {}
            return await self.rerun()
        return await (self.use_a_control() if self.controls else self.use_the_board())
