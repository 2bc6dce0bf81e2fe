import random

import pytest

from odyssey import InvalidInput
from odyssey.core.files import decode, parse_json, read_file

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decode(f"Café{line_end}two{line_end}".encode(encoding)) == "Café\ntwo\n"


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("start", ['name = "', "# ", '{"text": "', "\n"])
def test_no_choice_of_letters_is_taken_for_another_encoding(encoding, start):
    rng = random.Random(start)
    western = ["éüñÅøß", "“”’–—€…×½°"]
    for letters in western if encoding == "cp1252" else [*western, "Привет", "日本語箱", "😀🎉", "Ã©Â", "שלום"]:
        for length in (1, 2, 5, 40, 900):
            text = start + "".join(rng.choices(letters + "ab ", k=length)) + '"\n'
            assert decode(text.encode(encoding)) == text


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(InvalidInput, match="The record is not text"):
        parse_json(b"\x89PNG\x81\x8d", "The record")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ('{"a": ', "line 1, column 7"),
        ("[" * 40 + "]" * 40, "nested too deeply"),
        ("[" * 100_000, "nested too deeply"),
        ("[NaN]", "number that cannot be read"),
        ("[1e999]", "number that cannot be read"),
        ("9" * 5000, "number that cannot be read"),
        ('["\\ud800"]', "not valid text"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_json_names_its_cause(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        parse_json(text, "The file")


def test_a_missing_file_a_folder_and_a_large_file_are_refused(tmp_path):
    (tmp_path / "large").write_bytes(bytes(2049))
    for name, cause in [("missing", "No such file"), (".", "cannot be read"), ("large", "the limit is 2 kB")]:
        with pytest.raises(InvalidInput, match=cause):
            read_file(tmp_path / name, 2048)
