"""The environment that LiveKit Agents and Pipecat run in, apart from ours: `python -m benchmarks.peers`."""

import os
import subprocess
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("livekit-agents==1.8.10", "pipecat-ai==1.15.0")

_FOLDER = ROOT / ".peers"


def peer_python() -> Path:
    """The environment's interpreter. The first call installs it, as does one after `PACKAGES` changes."""
    python = _FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    record, wanted = _FOLDER / "installed.txt", "\n".join(PACKAGES)
    if not record.exists() or record.read_text() != wanted:
        if not python.exists():
            venv.create(_FOLDER, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PACKAGES], check=True)
        record.write_text(wanted)
    return python


if __name__ == "__main__":
    print(peer_python())
