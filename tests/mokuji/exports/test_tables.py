import csv
import io
import json

import pytest

from mokuji.exports.tables import BATCH, write_csv, write_jsonl
from tests.support.samples import AWKWARD_TEXTS, CONTROLLED, CONTROLLING


def test_jsonl_keeps_exact_values_and_prints_no_control_character(written):
    rows = [{"text": text, "roles": ["top"]} for text in (*AWKWARD_TEXTS, CONTROLLING, "\u2028\x7f")] * BATCH
    lines = written(write_jsonl, rows).decode().splitlines()
    assert [json.loads(line) for line in lines] == rows
    assert not set("".join(lines)) & set("\x00\x1b\x7f\x85\u202e")


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        ('髙﨑, "𠮷"', '髙﨑, "𠮷"'),
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1+1", "'-1+1"),
        ("@a", "'@a"),
        ("＝1", "'＝1"),
        ("\t=1", "' =1"),
        ("1=1", "1=1"),
        (CONTROLLING, CONTROLLED),
        (-1.5, "-1.5"),
        (["=1", "C++"], "'=1 | C++"),
        pytest.param("あ" * 32_767, "あ" * 32_767, id="a full cell"),
        pytest.param("あ" * 32_768, "あ" * 32_766 + "…", id="an overfull cell"),
        pytest.param("a" + "𠮷" * 20_000, "a" + "𠮷" * 16_382 + "…", id="letters that Excel counts twice"),
    ],
)
def test_csv_cells_fit_excel_and_are_never_formulas(written, value, cell):
    content = written(write_csv, ["n", "value"], [{"value": value, "n": 1}])
    assert list(csv.reader(io.StringIO(content.decode("utf-8-sig")))) == [["n", "value"], ["1", cell]]


def test_csv_joins_roles_with_a_plus(written):
    assert written(write_csv, ["n", "roles"], [{"n": 1, "roles": ["content", "top"]}]).endswith(b"1,content+top\r\n")


@pytest.mark.parametrize("count", [0, BATCH + 1])
def test_csv_has_one_byte_order_mark_and_excels_line_ends(written, count):
    content = written(write_csv, ["a", "b"], [{"a": "あ", "b": 1}] * count)
    assert content == b"\xef\xbb\xbfa,b\r\n" + "あ,1\r\n".encode() * count
