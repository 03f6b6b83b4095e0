"""The released commit, unpacked in the cache, so that a benchmark can measure it in the same run as the checkout."""

import io
import subprocess
import tarfile
from pathlib import Path

from bot.engines.local.cache import prepared
from bot.errors import UserError
from tests.release.test_release import PACKAGES, RELEASE, ROOT


def release_folder() -> Path:
    """Holds the release's packages. Put it first on PYTHONPATH to run them in place of the checkout's."""
    return prepared(f"release-{RELEASE}", _unpack)


def _unpack(folder: Path) -> None:
    archive = subprocess.run(["git", "archive", RELEASE, *PACKAGES], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise UserError(f"This copy has no commit {RELEASE}, which is the release. Run the benchmark in a full clone.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")


if __name__ == "__main__":
    print(release_folder())
