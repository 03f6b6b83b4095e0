"""Decodes MP3 as its bytes arrive."""

import av

from bot.audio.pcm import PLAYING_RATE, Resampler, Samples, join


class Mp3Decoder:
    def __init__(self) -> None:
        self._codec = av.CodecContext.create("mp3", "r")
        self._resampler = Resampler(PLAYING_RATE)

    def feed(self, data: bytes | None) -> Samples:
        """`None` ends the stream and returns its tail."""
        assert isinstance(self._codec, av.AudioCodecContext)
        chunks: list[Samples] = []
        for packet in self._codec.parse(data):
            try:
                frames = self._codec.decode(packet)
            except av.InvalidDataError:
                # A tag or a damaged frame: the next frame stands alone.
                continue
            chunks += [self._resampler.feed(frame) for frame in frames]
        if data is None:
            chunks.append(self._resampler.feed(None))
        return join(chunks)
