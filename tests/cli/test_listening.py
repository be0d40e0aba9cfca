import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

# /slow cannot end until /quick has been answered, however long that takes.
SERVER = """
import threading
from kingscorner.cli.listening import Listener

quick_came = threading.Event()

def app(environ, start_response):
    if environ["PATH_INFO"] == "/slow":
        print("waiting", flush=True)
        quick_came.wait()
    quick_came.set()
    start_response("200 OK", [])
    return [b"x" * 5_000_000]

listener = Listener(app, "127.0.0.1", 0)
print(listener.port, flush=True)
listener.run()
"""


def test_a_slow_request_holds_nobody_up_and_a_long_reply_arrives_whole():
    with subprocess.Popen([sys.executable, "-c", SERVER], stdout=subprocess.PIPE) as server:
        try:
            port = int(server.stdout.readline())
            slow, quick = (HTTPConnection("127.0.0.1", port, timeout=30) for _ in range(2))
            with closing(slow), closing(quick):
                slow.request("GET", "/slow")
                server.stdout.readline()
                quick.request("GET", "/quick")
                sizes = [len(each.getresponse().read()) for each in (quick, slow)]
            assert sizes == [5_000_000] * 2
        finally:
            server.kill()
