"""Files in memory give the catalogue that the same files in a folder give."""

from skillpilot.curriculum.loader import DEMO_FOLDER, load_catalogue


def test_files_in_memory_load_as_their_folder_does(tmp_path):
    paths = filter(lambda path: path.is_file(), DEMO_FOLDER.rglob("*"))
    files = {path.relative_to(DEMO_FOLDER).as_posix(): path.read_bytes() for path in paths}
    files |= {
        "broken.json": b"{",
        ".old/mathematics.json": files["mathematics.json"],
        "assets/page.html": b"<p>",
        "beside.png": b"",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)

    in_memory, on_disk = load_catalogue(files), load_catalogue(tmp_path)

    assert [each.file for each in in_memory.findings] == ["broken.json"]
    assert in_memory.curricula and in_memory.assets
    assert in_memory.findings == on_disk.findings
    assert in_memory.sole_owners == on_disk.sole_owners
    assert in_memory.curricula.keys() == on_disk.curricula.keys()
    assert in_memory.assets == {url: path.read_bytes() for url, path in on_disk.assets.items()}
