import re
from pathlib import Path

from tests.conversation.fakes import FakeModel
from tests.conversation.test_reply import Run
from tests.virtual_time import on_virtual_time

ROOT = Path(__file__).parent.parent


@on_virtual_time
async def test_the_example_is_what_the_pipeline_really_does():
    blocks = re.findall(r"^(`+)text\n(.*?)\n\1$", (ROOT / "README.md").read_text(encoding="utf-8"), re.S | re.M)
    reply, voice, caption = (text for _, text in blocks)
    run = await Run(FakeModel(reply)).through()
    assert (" ".join(run.said), run.caption.text, run.reply.pieces[0].cues) == (voice, caption, ("happily",))
