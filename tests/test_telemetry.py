import os
import subprocess
import sys

LOAD = """
import os
import bot

assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"  # checked first, so that a failure reports to nobody
from huggingface_hub import constants
from bot.audio.vad import load_silero

load_silero()
assert constants.HF_HUB_DISABLE_TELEMETRY
"""


def test_no_library_reports_on_its_use_or_keeps_a_device_id(tmp_path):
    env = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name and name != "CI"}
    homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), str(tmp_path))
    subprocess.run([sys.executable, "-c", LOAD], env=env | homes, check=True)
    assert list(tmp_path.rglob("*")) == []
