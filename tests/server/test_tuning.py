import asyncio
import sys

import pytest
from streamlit.proto.NewSession_pb2 import NewSession
from streamlit.runtime import app_session
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode

from benchmarks.learner import Learner
from lesson.course.route import STOPS
from lesson.server import tuning
from tests.harness import Server, run_apart

ON_A_MAC = """
import resource
resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
from lesson.cli import main
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
def test_a_class_arrives_at_once_on_every_page_of_a_cold_server_with_few_open_files():
    async def begin(learner):
        await learner.arrive()  # a page that fails raises here
        await learner.act()

    async def come_and_go(learners):
        await asyncio.gather(*map(begin, learners))
        await asyncio.gather(*(learner.leave() for learner in learners))

    with Server(sys.executable, "-c", ON_A_MAC, "--no-browser", "--port={port}") as server:
        learners = [Learner(server, n, page, roams=True) for n, page in enumerate([*STOPS] * 6)]
        run_apart(come_and_go(learners))
        assert "Traceback" not in server.output()
    assert 4 * len(learners) > 256 and all("keeper" in each.components for each in learners)


def test_the_theme_that_is_read_once_equals_streamlits_own(monkeypatch):
    def theme():
        message = NewSession()
        app_session._populate_theme_msg(message.custom_theme)
        for section in ("light", "dark", "sidebar"):
            part = getattr(message.custom_theme, section)
            app_session._populate_theme_msg(part, f"theme.{section}")
        return message

    theirs = theme()
    monkeypatch.setattr(app_session, "_populate_theme_msg", app_session._populate_theme_msg)
    tuning.read_theme_once()
    assert theirs.custom_theme.dark.primary_color
    assert theme() == theme() == theirs


def test_large_messages_shrink_and_every_message_arrives_whole(monkeypatch):
    monkeypatch.setattr(PerMessageDeflate, "encode", PerMessageDeflate.encode)
    tuning.leave_small_messages_uncompressed()
    sender, receiver = (PerMessageDeflate(False, False, 15, 15) for _ in range(2))
    small, large = b"holdout", b"holdout" * 1_000
    frames = [Frame(Opcode.BINARY, data) for data in (large, small, large)]
    frames += [Frame(Opcode.BINARY, small, fin=False), Frame(Opcode.CONT, small)]
    sent = [sender.encode(frame) for frame in frames]
    assert len(sent[0].data) < len(large) / 10 and sent[1].data == small
    assert [receiver.decode(frame).data for frame in sent] == [frame.data for frame in frames]
