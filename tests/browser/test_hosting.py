import os
import shutil
import subprocess
import sys
import sysconfig
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from lesson import hosting, serve
from tests.browser.actions import answer, download, go_to, mean_loss, progress, result, upload
from tests.harness import ROOT, Server, free_port, holdout_lab, streamlit_run

# Runs the command, and prints every address that it looks up or connects to.
WATCHED = """
import sys
def watch(event, args):
    if event in ("socket.connect", "socket.getaddrinfo"):
        print("REACHED", args[1][0] if event == "socket.connect" else args[0], flush=True)
sys.addaudithook(watch)
from lesson.cli import main
main()
"""


def test_a_deep_link_works_on_a_cold_streamlit_run(visit):
    with streamlit_run("app.py") as server:
        page = visit("/stable-split?rows=1", on=server)
        expect(result(page, "change")).to_contain_text("4,007")
        expect(page.get_by_role("link", name="1 · The ledger")).to_be_visible()
        expect(page.get_by_text("Deploy")).to_have_count(0)


def test_the_wheel_runs_outside_the_checkout(visit, tmp_path):
    pip = [sys.executable, "-m", "pip", "-q", "--disable-pip-version-check"]
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT],
        check=True,
    )
    subprocess.run(
        [*pip, "install", "--no-deps", "--target", tmp_path / "lib", *tmp_path.glob("*.whl")],
        check=True,
    )
    # -S leaves out the checkout's own editable install.
    command = [
        sys.executable,
        "-S",
        tmp_path / "lib/bin/holdout-lab",
        "--no-browser",
        "--port={port}",
    ]
    libraries = f"{tmp_path / 'lib'}:{sysconfig.get_path('purelib')}"
    with Server(*command, folder=tmp_path, PYTHONPATH=libraries) as server:
        page = visit("/sampling", on=server)
        expect(result(page, "seed")).to_contain_text("−5.06%")
        expect(page.get_by_text("Deploy")).to_have_count(0)
        go_to(page, "The ledger")
        mean_loss(page).to_have_text("no score")


def test_the_server_reaches_out_to_nobody_and_refuses_other_sites(visit):
    with Server(sys.executable, "-c", WATCHED, "--no-browser", "--port={port}") as server:
        visit("/teach", on=server)
        with pytest.raises(InvalidStatus):
            connect(
                f"ws://127.0.0.1:{server.port}/_stcore/stream",
                origin="http://other.invalid",
                proxy=None,
            )
        reached = {line.split()[1] for line in server.output().splitlines() if "REACHED" in line}
        assert reached == {"127.0.0.1"}


def test_share_opens_the_room_and_shows_a_qr_code(visit, monkeypatch, capsys):
    monkeypatch.setattr(serve, "network_addresses", lambda: ["192.0.2.7"])
    monkeypatch.setenv(hosting.ROOM_ADDRESS, "")
    options = serve.share_options(8501)
    assert {"--server.address=0.0.0.0", "--server.allowedHosts=192.0.2.7"} <= set(options)
    assert "http://192.0.2.7:8501" in capsys.readouterr().out
    with holdout_lab() as server:
        expect(
            visit("/teach", on=server).get_by_alt_text("QR code for http://192.0.2.7:8501")
        ).to_be_visible()


def test_several_processes_serve_one_address_under_a_sub_path(visit, tmp_path):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not nginx and "CI" not in os.environ:
        pytest.skip("nginx is not installed (Debian: sudo apt install nginx-light)")
    with ExitStack() as running:
        first, second = (
            running.enter_context(streamlit_run("app.py", "--server.baseUrlPath=lab"))
            for _ in range(2)
        )
        port = free_port()
        site = (
            (ROOT / "docs/nginx.conf")
            .read_text()
            .replace("listen 8080", f"listen 127.0.0.1:{port}")
        )
        site = site.replace(":8601", f":{first.port}").replace(":8602", f":{second.port}")
        site = site.replace("add_header", "add_header X-Process $upstream_addr; add_header")
        folders = "".join(
            f"{n}_temp_path {n};" for n in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid pid; events {{}} http "
            f"{{ access_log off; {folders}\n{site} }}"
        )
        front = running.enter_context(
            Server(nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr", port=port)
        )

        pages = {}
        for _ in range(25):  # each new visitor lands on either process
            page = visit("/lab/audit?table=one&task=rows", on=front)
            pages[page.request.get(f"{front.url}/lab/").headers["x-process"]] = page
            if len(pages) == 2:
                break
        assert len(pages) == 2
        for page in pages.values():
            upload(page, "t.csv", "x,split\n1,train\n2,test\n")
            expect(result(page, "audited")).to_contain_text("Admissible")
            assert "Admissible" in download(page, "Download the report", tmp_path).read_text()
            go_to(page, "The ledger")
            page.get_by_role("button", name="Players B and D").click()
            assert "/lab/?holdout=B1,B2,D1,D2" in page.url.replace("/lab?", "/lab/?")
            page.reload()
            mean_loss(page).to_have_text("1/4")
            go_to(page, "Practice")
            answer(page, "disjoint_rows", "Nothing").to_contain_text("Right")

        first.stop()
        survivor = pages[f"127.0.0.1:{first.port}"]
        survivor.reload()
        progress(survivor).to_contain_text("1 of 23")
