"""A TCP relay on loopback that a test can slow, cut, freeze and mend."""

import socket
import threading
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue


class Cable:
    def __init__(self, host=None, port=None):
        self.target = (host, port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._ends = []
        self._state = "whole"
        self._seconds = 0
        self._delivering = threading.Lock()
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def delay(self, seconds):
        """Take this long over a round trip."""
        self._seconds = seconds / 2

    @contextmanager
    def holding(self):
        """Deliver nothing meanwhile, and lose nothing."""
        with self._delivering:
            yield

    def cut(self):
        """Close every connection, and each new one."""
        self._state = "cut"
        while self._ends:
            _close(self._ends.pop())

    def freeze(self):
        """Keep connections open, and carry nothing."""
        self._state = "frozen"

    def mend(self):
        self.cut()  # a frozen connection has lost bytes
        self._state = "whole"

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.cut()
        _close(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                try:
                    self._join(near)
                except OSError:  # the far end is down, or the cable was cut meanwhile
                    _close(near)

    def _join(self, near):
        if self._state == "cut":
            raise ConnectionRefusedError
        far = socket.create_connection(self.target)
        self._ends += [near, far]
        for source, sink in ((near, far), (far, near)):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._carry, args=(source, sink), daemon=True).start()

    def _carry(self, source, sink):
        under_way = SimpleQueue()
        threading.Thread(target=self._deliver, args=(under_way, source, sink), daemon=True).start()
        with suppress(OSError):
            while self._state != "cut" and (data := source.recv(65536)):
                if self._state == "whole":
                    under_way.put((time.monotonic() + self._seconds, data))
        under_way.put(None)

    def _deliver(self, under_way, source, sink):
        with suppress(OSError):
            for due, data in iter(under_way.get, None):
                time.sleep(max(due - time.monotonic(), 0))
                with self._delivering:
                    pass
                sink.sendall(data)
        _close(source)
        _close(sink)


def _close(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
