"""Finds the libopus that PyAV's wheels carry, so that no system library is needed.

It is called directly, because PyAV's objects cost as much as the codec, and FFmpeg decodes Opus only at 48 kHz.
"""

import ctypes
import ctypes.util
import functools
from collections.abc import Iterator
from contextlib import suppress
from ctypes import c_char_p, c_int, c_void_p
from pathlib import Path

import av.codec.codec

from bot.errors import UserError

# `opus_encoder_ctl` takes one more. Listing only its fixed arguments is what tells ctypes so, on Apple's processors.
ARGUMENTS = {
    "opus_encoder_get_size": (c_int,),
    "opus_encoder_init": (c_void_p, c_int, c_int, c_int),
    "opus_encoder_ctl": (c_void_p, c_int),
    "opus_encode_float": (c_void_p, c_char_p, c_int, c_void_p, c_int),
    "opus_decoder_get_size": (c_int,),
    "opus_decoder_init": (c_void_p, c_int, c_int),
    "opus_decode": (c_void_p, c_char_p, c_int, c_void_p, c_int, c_int),
}


@functools.cache
def load_libopus() -> ctypes.PyDLL:
    """Its calls keep the GIL: each takes less time than handing that to another thread and getting it back."""
    for path in _places():
        with suppress(OSError, AttributeError):
            library = ctypes.PyDLL(path)
            for name, arguments in ARGUMENTS.items():
                getattr(library, name).argtypes = arguments
            return library
    raise UserError(
        "Cannot find the Opus codec: this build of PyAV does not carry it. "
        "Run `pip install --force-reinstall --only-binary av av`, or install your system's libopus."
    )


def _places() -> Iterator[str]:
    # Linux and macOS look for a symbol in everything that a library was linked with. Windows needs the file itself.
    yield av.codec.codec.__file__
    yield from map(str, Path(av.__file__).parent.with_name("av.libs").glob("*opus*"))
    if system := ctypes.util.find_library("opus"):
        yield system
