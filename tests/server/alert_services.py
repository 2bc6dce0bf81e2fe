"""Stand-ins on loopback for a push service, ntfy and Discord, and for the browser that reads a push."""

import json
import os
import queue
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.server.serving import PATIENCE


@dataclass
class Posted:
    path: str
    headers: Message
    body: bytes

    def json(self):
        assert self.headers["Content-Type"] == "application/json"
        return json.loads(self.body)


class Service:
    """Keeps what is posted to it, and answers with the next of `statuses`, or else 201."""

    def __init__(self):
        self.posts, self.statuses, self.location = queue.Queue(), [], "/"
        self.answering = threading.Event()
        self.answering.set()
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                status = service.statuses.pop(0) if service.statuses else 201
                service.posts.put(Posted(self.path, self.headers, body))
                service.answering.wait(PATIENCE)
                self.send_response(status)
                self.send_header("Location", service.location)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def next(self):
        return self.posts.get(timeout=PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()


def _text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _bytes(text):
    return urlsafe_b64decode(text + "==")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Reader:
    """A browser's side of RFC 8291, written apart from the library that the server uses."""

    def __init__(self):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.keys = {"p256dh": _text(self._public), "auth": _text(self._auth)}

    def read(self, post):
        assert post.headers["Content-Encoding"] == "aes128gcm" and post.body[20] == 65
        salt, sender, sealed = post.body[:16], post.body[21:86], post.body[86:]

        def derive(secret, salt, about, length):
            return HKDF(hashes.SHA256(), length, salt, about).derive(secret)

        shared = self._key.exchange(ec.ECDH(), _point(sender))
        secret = derive(shared, self._auth, b"WebPush: info\0" + self._public + sender, 32)
        key = derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        plain = AESGCM(key).decrypt(derive(secret, salt, b"Content-Encoding: nonce\0", 12), sealed, None)
        return json.loads(plain.rstrip(b"\0").removesuffix(b"\2"))


def signed_claims(post, server_key):
    """The claims of RFC 8292, once their signature has been checked against the key."""
    scheme, _, rest = post.headers["Authorization"].partition(" ")
    parts = dict(part.strip().split("=", 1) for part in rest.split(","))
    assert (scheme, parts["k"]) == ("vapid", server_key)
    signed, _, signature = parts["t"].rpartition(".")
    halves = (int.from_bytes(half) for half in (_bytes(signature)[:32], _bytes(signature)[32:]))
    _point(_bytes(server_key)).verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256()))
    return json.loads(_bytes(signed.partition(".")[2]))
