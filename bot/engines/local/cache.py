"""Model files: fetched from the Hugging Face hub once, and prepared in the user's cache.

A prepared folder appears by one rename, under a lock. So if it exists it is whole, and using it needs no network.
"""

import json
import logging
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import httpx2
from filelock import FileLock
from huggingface_hub import constants, errors, hf_hub_download, model_info

from bot.engines.protocols import EngineError, Fault

log = logging.getLogger(__name__)

LISTING_DEADLINE_S = 30
# The hub's native downloader reports a broken transfer as a RuntimeError, and a captive portal's page is not JSON.
TRANSFER_ERRORS = (httpx2.HTTPError, errors.XetDownloadError, RuntimeError, json.JSONDecodeError, OSError)

# A line for each request or written file would bury the progress bar.
for _name in ("httpx2", "gguf"):
    logging.getLogger(_name).setLevel(logging.WARNING)


def cache_path(name: str) -> Path:
    return Path(constants.HF_ASSETS_CACHE) / "sayable" / quote(name.replace("/", "--"), safe="")


def prepared(name: str, build: Callable[[Path], None]) -> Path:
    """The folder that holds model `name`. The first time, `build` is given an empty one to fill."""
    folder = cache_path(name)
    if folder.is_dir():
        return folder
    partial = folder.with_name(f"{folder.name}.partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if folder.is_dir():
                return folder
            log.info("Downloading and preparing %s. This happens once.", name)
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            try:
                build(partial)
                partial.rename(folder)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
    except OSError as error:
        raise EngineError(
            Fault.REFUSED,
            f"Cannot store {name} in {folder.parent}: {error.strerror or error}. "
            "Free some space, or set HF_HOME to a folder that you can write to.",
        ) from error
    except (KeyError, ValueError) as error:
        raise EngineError(
            Fault.UNSUPPORTED, f"Cannot convert {name}: its files are not laid out as expected. Choose another model."
        ) from error
    return folder


def list_files(repository: str) -> list[str]:
    with _hub_errors(repository):
        return [file.rfilename for file in model_info(repository, timeout=LISTING_DEADLINE_S).siblings or ()]


def download(repository: str, file: str, into: Path | None = None) -> Path:
    """Without `into`, the file goes to the hub's own cache, which other programs share."""
    with _hub_errors(repository):
        return Path(hf_hub_download(repository, file, local_dir=into))


@contextmanager
def _hub_errors(repository: str) -> Iterator[None]:
    try:
        yield
    except (errors.RepositoryNotFoundError, errors.RemoteEntryNotFoundError, errors.HFValidationError) as error:
        raise EngineError(
            Fault.UNSUPPORTED,
            f"There is no such model or voice at {repository}, on this machine or on Hugging Face. "
            "Check its name; a private or gated model also needs HF_TOKEN.",
        ) from error
    except TRANSFER_ERRORS as error:
        # The disk's errors have a number. The hub's own, such as for a file that came short, have none.
        if isinstance(error, OSError) and error.errno:
            raise
        raise EngineError(
            Fault.UNREACHABLE,
            f"Cannot download from {repository} on Hugging Face. "
            "Check the model's name and the connection, then run `sayable models`.",
        ) from error


def unloadable(path: Path) -> EngineError:
    return EngineError(
        Fault.UNSUPPORTED,
        f"Cannot load {path}: it is damaged, of the wrong kind or too big for the memory. "
        "Choose another model, or delete a downloaded one to fetch it again.",
    )
