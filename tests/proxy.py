"""The manual's nginx, in front of two servers."""

import re

import trustme

from tests.harness import ROOT, Server, needed


def nginx(folder, port, servers, *, https):
    """docs/nginx.conf, set up as its comments say. Only ports and paths are changed."""
    text = (ROOT / "docs/nginx.conf").read_text()
    changes = {
        "listen 8080;": f"listen 127.0.0.1:{port};",
        ":8601": f":{servers[0].port}",
        ":8602": f":{servers[1].port}",
        "add_header": "add_header X-Process $upstream_addr; add_header",
    }
    if https:
        certificate = trustme.CA().issue_cert("lab.test")
        certificate.private_key_pem.write_to_path(folder / "privkey.pem")
        certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
        changes |= {
            "listen 8080;": "",
            "# listen 443": f"listen 127.0.0.1:{port}",
            "# ssl_": "ssl_",
            "/etc/ssl/lab": str(folder),
        }
    for old, new in changes.items():
        text = text.replace(old, new)
    limits = " ".join(re.findall(r"^#   (.*)", text, re.MULTILINE))
    places = "".join(
        f"{name}_temp_path {name};" for name in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; {limits} "
        f"http {{ access_log off; {places}\n{text} }}"
    )
    program = needed("nginx", "Debian: nginx-light")
    proxy = Server(program, "-p", folder, "-c", "nginx.conf", "-e", "stderr", port=port)
    proxy.path = "/lab"
    return proxy
