"""Reads a checkpoint. The safetensors library cannot give bfloat16 to numpy, so this maps the file itself."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

STORED_AS = {"F32": "<f4", "F16": "<f2", "BF16": "<u2"}


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


class Tensors:
    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            self._index = json.loads(file.read(int.from_bytes(file.read(8), "little")))
            self._start = file.tell()
        self.names: list[str] = [name for name in self._index if name != "__metadata__"]

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        entry = self._index[name]
        offset = self._start + entry["data_offsets"][0]
        stored = np.memmap(self._path, STORED_AS[entry["dtype"]], "r", offset, tuple(entry["shape"]))
        if entry["dtype"] == "BF16":
            return (np.array(stored, dtype=np.uint32) << 16).view(np.float32)
        return np.array(stored, dtype=np.float32)
