import pytest

from tools.builder import ROOT, BuildError, folders, output


def test_a_second_build_replaces_the_first(tmp_path):
    output.write(tmp_path, {"index.html": b"1", "packs/old.gz": b"old"})
    output.write(tmp_path, {"index.html": b"2", "packs/new.gz": b"new"})
    assert folders.read(tmp_path) == {"index.html": b"2", "packs/new.gz": b"new"}


@pytest.mark.parametrize("theirs", ["notes.txt", "packs/photo.jpg", ".git/HEAD"])
@pytest.mark.parametrize("built_before", [False, True])
def test_a_folder_with_somebody_elses_file_is_left_alone(tmp_path, theirs, built_before):
    if built_before:
        output.write(tmp_path, {"index.html": b"1"})
    folders.write(tmp_path, {theirs: b"mine"})
    before = folders.read(tmp_path)
    with pytest.raises(BuildError, match=theirs):
        output.write(tmp_path, {"index.html": b"2"})
    assert folders.read(tmp_path) == before
    assert (tmp_path / theirs).read_bytes() == b"mine"


def test_somebody_elses_index_page_is_not_taken_for_ours(tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    with pytest.raises(BuildError, match=r"index\.html"):
        output.write(tmp_path, {"index.html": b"game"})


def test_a_link_out_of_the_folder_is_never_followed(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "site").mkdir()
    (tmp_path / "site/packs").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(BuildError, match="packs"):
        output.write(tmp_path / "site", {"packs/a.gz": b""})


def test_files_and_source_folders_are_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BuildError, match="not a folder"):
        output.check(tmp_path / "file")
    with pytest.raises(BuildError, match="could not write"):
        output.write(tmp_path / "file/site", {"index.html": b""})
    with pytest.raises(BuildError, match="sources"):
        output.check(ROOT / "web/site")
