"""The files of a site, each named for its content so that none ever changes under its name."""

from base64 import b64encode
from hashlib import sha256
from pathlib import PurePath

FOLDER = "assets"


class Assets:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes) -> str:
        """Returns its address, relative to the page. Only the ASCII of `name` is kept, as a hint to the reader."""
        stem = "".join(char for char in PurePath(name).stem if char.isascii() and (char.isalnum() or char == "-"))
        address = f"{FOLDER}/{stem}-{sha256(content).hexdigest()[:10]}{PurePath(name).suffix.lower()}"
        self.files[address] = content
        return address

    def checksums(self) -> dict[str, str]:
        """By address, as `fetch` takes them."""
        return {at: f"sha256-{b64encode(sha256(file).digest()).decode()}" for at, file in sorted(self.files.items())}
