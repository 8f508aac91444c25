"""A simulated learner, who speaks Streamlit's websocket protocol as the real page does.

Every action is a request. What the browser does alone, such as moving a card, is not counted.
"""

import json
import random
import re
import time
from collections import namedtuple

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import connect

from lesson.course.route import LESSONS, OPENER, STOPS
from lesson.ledger import OUTCOMES

CONTROLS = {
    "slider", "button_group", "radio", "selectbox", "checkbox", "button", "text_input",
    "number_input",
}  # fmt: skip
NOT_FOR_LEARNERS = ("Clear everything",)
OPEN_ON_A_GUESS = {stop.slug for stop in (OPENER, *LESSONS)}
ACTIONS_PER_PAGE = 15
CACHED_FOR_RUNS = 2  # as global.maxCachedMessageAge tells the browser
Shown = namedtuple("Shown", "kind element fragment")


class Learner:
    def __init__(self, server, seed, page="ledger", roams=False):
        self.server, self.dice, self.page, self.roams = server, random.Random(seed), page, roams
        self.query, self.page_hash, self.pages = "", "", {}
        self.cache, self.ages, self.controls, self.values, self.components = {}, {}, {}, {}, {}
        self.entries, self.outcomes = {}, list(OUTCOMES)

    async def arrive(self):
        self.socket = await connect(
            f"ws://127.0.0.1:{self.server.port}{self.server.path}/_stcore/stream",
            subprotocols=["streamlit"],
            max_size=None,
            ping_interval=None,
            open_timeout=120,
            proxy=None,
        )
        return await self.rerun()

    async def leave(self):
        await self.socket.close()

    def request(self, trigger, fragment):
        message = BackMsg()
        request = message.rerun_script
        request.query_string, request.page_script_hash = self.query, self.page_hash
        request.fragment_id = fragment
        request.page_name = "" if self.page_hash else STOPS[self.page].path[1:]
        self.values = {key: state for key, state in self.values.items() if key in self.controls}
        request.widget_states.widgets.extend([*self.values.values(), *filter(None, [trigger])])
        request.cached_message_hashes.extend(self.cache)
        return message.SerializeToString()

    async def rerun(self, trigger=None, fragment=""):
        """Ask for a run, and return the seconds until the page has all that it needs."""
        start = time.perf_counter()
        await self.socket.send(self.request(trigger, fragment))
        self.controls, self.components = (
            {key: shown for key, shown in on_page.items() if fragment not in ("", shown.fragment)}
            for on_page in (self.controls, self.components)
        )
        while True:
            reply = ForwardMsg.FromString(await self.socket.recv())
            if reply.WhichOneof("type") != "script_finished":
                self.take(reply)
            elif reply.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                break
        self.age_cache(fragment)
        if "keeper" in self.components and not fragment:
            await self.keep_in_step()
        return time.perf_counter() - start

    def age_cache(self, fragment):
        for key, reply in list(self.cache.items()):
            self.ages[key] += fragment in ("", reply.delta.fragment_id)
            if self.ages[key] > CACHED_FOR_RUNS:
                del self.cache[key], self.ages[key]

    def take(self, reply):
        if reply.ref_hash or reply.metadata.cacheable:
            key = reply.ref_hash or reply.hash
            reply, self.ages[key] = self.cache.setdefault(key, reply), 0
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
            assert name != "exception", f"{self.page}?{self.query}\n{self.server.output()}"
            shown = Shown(name, element, reply.delta.fragment_id)
            if name == "bidi_component":
                self.components[element.component_name] = shown
            elif name in CONTROLS and not (element.disabled or element.label in NOT_FOR_LEARNERS):
                self.controls[element.id] = shown

    async def tell(self, component, event, value):
        _, element, fragment = self.components[component]
        state = WidgetState(id=f"$$STREAMLIT_INTERNAL_KEY_{element.id}__events")
        state.json_trigger_value = json.dumps([{"event": event, "value": value}])
        return await self.rerun(state, fragment)

    async def report(self):
        return await self.tell("keeper", "report", {"entries": list(self.entries.values())})

    async def keep_in_step(self):
        """As assets/keeper.js does."""
        data = json.loads(self.components["keeper"].element.bytes)
        self.entries |= {entry["id"]: entry for entry in data["outbox"]}
        if data["waiting"]:
            await self.report()

    async def save(self, key, **details):
        self.entries[key] = {"id": key, "at": len(self.entries), **details}
        return await self.report()

    def choose(self, name, element):
        state, pick = WidgetState(id=element.id), self.dice.choice
        if name == "button":
            state.trigger_value = True
            return state
        if name == "checkbox":
            state.bool_value = not self.values.get(element.id, state).bool_value
        elif name == "button_group":
            state.string_array_value.data.append(pick(element.options).content)
        elif name == "text_input":  # an answer, or a cut point
            state.string_value = f"{self.dice.uniform(2, 6):.1f}"
        elif name == "number_input":
            highest = min(element.max, element.min + 99) if element.has_max else element.min + 99
            state.double_value = self.dice.randint(int(element.min), int(highest))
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
        name, element, fragment = self.dice.choice(list(self.controls.values()))
        return await self.rerun(self.choose(name, element), fragment)

    async def release_the_slider(self):
        scene = self.components["stage"].element.bytes
        dials, _ = json.JSONDecoder().raw_decode(scene.rpartition(b'"dials":')[2].decode())
        settings = [self.dice.randrange(len(dial["shown"])) for dial in dials]
        return await self.tell("stage", "settings", settings)

    async def pick_a_line(self):
        choices = json.loads(self.components["leak_script"].element.bytes)["choices"]
        answer = self.dice.choice(re.findall(r'data-answer="([^"]+)"', choices))
        return await self.tell("leak_script", "answer", answer)

    async def save_the_board(self):
        """The scores seen so far go to the server, as with a solved challenge or a claim."""
        seen = str(self.dice.randrange(100))
        return await self.save(f"seen-{seen}", kind="seen", item=seen)

    async def edit_an_outcome(self):
        self.outcomes[self.dice.randrange(len(self.outcomes))] ^= 1
        return await self.tell("board", "outcomes", "".join(map(str, self.outcomes)))

    async def change_page(self):
        self.page = self.dice.choice(list(STOPS))
        self.page_hash, self.query, self.values = self.pages[self.page], "", {}
        return await self.rerun()

    async def guess(self):
        return await self.save(f"guess-{self.page}", kind="guess", item=self.page, value="skip")

    def actions(self):
        asked = self.page in OPEN_ON_A_GUESS and "keeper" in self.components
        if asked and f"guess-{self.page}" not in self.entries:
            return [self.guess]
        views = {
            "stage": [self.release_the_slider],
            "board": [self.save_the_board, self.edit_an_outcome],
            "leak_script": [self.pick_a_line],
        }
        on_views = [action for name in self.components for action in views.get(name, [])]
        return [*on_views, self.use_a_control] if self.controls else on_views

    async def act(self):
        """One action. Returns the seconds waited for the server."""
        actions = self.actions()
        if self.roams and not (actions and self.dice.randrange(ACTIONS_PER_PAGE)):
            actions = [self.change_page]
        return await self.dice.choice(actions)()
