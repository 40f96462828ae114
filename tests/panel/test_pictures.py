import base64
import random
from io import BytesIO

import pytest
from PIL import Image

from skillpilot.curriculum.loader import DEMO_FOLDER
from tests.support.curricula import goal, landscape, write
from tests.support.panel import Panel


def content_of(panel, address):
    picture = panel.get("picture", about=address).get("picture")
    return picture and base64.b64decode(picture.partition(";base64,")[2])


def png(picture):
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()


def test_a_small_picture_comes_as_it_is(chat, panel):
    chat.call("activate", goalId="math-derivative")
    address = panel.get()["goal"]["picture"]["url"]
    assert content_of(panel, address) == (DEMO_FOLDER / address[1:]).read_bytes()


@pytest.mark.parametrize("address", ["", "/assets/../demo.json", "/assets/none.png", "/etc/hosts"])
def test_only_the_curriculums_pictures_can_be_had(panel, address):
    assert content_of(panel, address) is None


def test_a_large_picture_is_made_to_fit_and_a_hopeless_one_left_out(start, tmp_path):
    noise = Image.frombytes("RGB", (1500, 750), random.Random(1).randbytes(1500 * 750 * 3))
    files = {"a photo.png": png(noise), "torn.png": png(noise)[:200_000]}
    files["vast.png"] = png(Image.new("1", (6000, 6000))) + bytes(100_000)
    folder = write(tmp_path, landscape("course", goal("top", "one"), goal("one")))
    (folder / "assets").mkdir()
    for name, content in files.items():
        (folder / "assets" / name).write_bytes(content)
    panel = Panel(start(curricula=folder).chat())
    assert (
        len(str(panel.raw("get_skillpilot_panel", show="picture", about="/assets/a%20photo.png")))
        < 140_000
    )
    fitted = Image.open(BytesIO(content_of(panel, "/assets/a%20photo.png")))
    assert fitted.width == 2 * fitted.height >= 400
    assert content_of(panel, "/assets/torn.png") is content_of(panel, "/assets/vast.png") is None
