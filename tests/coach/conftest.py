from contextlib import ExitStack

import pytest

from tests.support.curricula import load
from tests.support.direct import direct


@pytest.fixture
def open_chat(tmp_path, storage):
    """A new learner's chat in the first landscape's curriculum, or an old chat on new files."""
    with ExitStack() as stack:

        def open_(*landscapes, scope=None, resume=None, **files):
            server = stack.enter_context(direct(load(tmp_path, *landscapes, **files), storage))
            if resume:
                return server.resume(resume.session)
            chat = server.chat()
            chat.call("curriculum", curriculumId=landscapes[0]["landscapeId"])
            if scope:
                chat.call("scope", goalIds=scope)
            return chat

        yield open_
