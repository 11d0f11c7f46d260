"""Folders of real HTML, served by nginx on loopback."""

import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

CONFIGURATION = """
daemon off; master_process off; pid {scratch}/pid; error_log {scratch}/errors;
events {{ worker_connections 4096; }}
http {{
    access_log off; keepalive_requests 1000000; client_body_temp_path {scratch}; proxy_temp_path {scratch};
    types {{ text/html html; }} default_type application/octet-stream;
    server {{ {listening} root {root}; }}
}}
"""


@contextmanager
def nginx(root: Path, hosts: int = 1) -> Iterator[str]:
    """Yield the folder's URL. It is served alike on 127.0.0.2 and onwards, if more hosts are asked for."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as scratch:
        settings = Path(scratch, "nginx.conf")
        listening = "".join(f"listen 127.0.0.{host + 1}:{port};" for host in range(hosts))
        settings.write_text(CONFIGURATION.format(scratch=scratch, listening=listening, root=root))
        with subprocess.Popen([shutil.which("nginx") or "/usr/sbin/nginx", "-c", settings]) as server:
            try:
                while not Path(scratch, "pid").exists():
                    if server.poll() is not None:
                        raise RuntimeError("nginx did not start")
                    time.sleep(0.05)
                yield f"http://127.0.0.1:{port}/"
            finally:
                server.terminate()
