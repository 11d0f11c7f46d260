import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler import tables
from crawler.errors import UsageError
from crawler.tables import read_records, read_table


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "table.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp932", "utf-16"])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_gives_the_same_rows(saved, encoding, delimiter, newline):
    text = '# a "comment\n①髙橋研| https://a.example/\u3000\n\n|\n"two\nlines, ""quoted"""|表\n'
    path = saved(text.replace("|", delimiter).replace("\n", newline).encode(encoding))
    assert read_table(path) == [(2, ["①髙橋研", "https://a.example/"]), (5, ['two\nlines, "quoted"', "表"])]


@pytest.mark.parametrize(("name", "encoding"), [("紙Copi", "utf-8"), ("2020年6月", "cp932"), ("Café", "cp1252")])
def test_one_short_name_is_enough_to_tell_the_encoding(saved, name, encoding):
    assert read_table(saved(f"{name},x".encode(encoding)))[0].cells == [name, "x"]


def test_excels_separator_line_is_obeyed(saved):
    assert read_table(saved("sep=;\na,b,c;d\n")) == [(2, ["a,b,c", "d"])]


def test_records_start_below_the_header_however_it_is_written(saved):
    path = saved("Our labels, 2026\n\nNote,Ｔｅｘｔ,役割\nx,Home,top\nNote,Ｔｅｘｔ,役割\ny,Next\n")
    records = read_records(path, {"text": [], "roles": ["役割"], "source": []}, required=["text", "roles"])
    assert records == [
        (4, {"text": "Home", "roles": "top", "source": ""}),
        (6, {"text": "Next", "roles": "", "source": ""}),
    ]
    with pytest.raises(UsageError, match="no header row names the columns source"):
        read_records(path, {"source": []}, required=["source"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"PK\x03\x04rest of a workbook", "save the sheet as CSV"),
        (b"\x89PNG\0\0\0", "not text"),
        ('a,b\n"c,d\ne,f\n', "line 2: a quotation mark is never closed"),
        ("x" * 101, "larger than the limit"),
    ],
)
def test_refusals_name_the_cause(saved, monkeypatch, content, message):
    monkeypatch.setattr(tables, "MAX_BYTES", 100)
    with pytest.raises(UsageError, match=message):
        read_table(saved(content))


def test_a_hashtag_is_a_cell_where_the_table_allows_it(saved):
    path = saved("# ours\n#devops,function\n#\n#12,index\n")
    assert read_table(path, hashtags=True) == [(2, ["#devops", "function"]), (4, ["#12", "index"])]
    assert read_table(path) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_empty_file_is_read_in_silence(saved, caplog, encoding):
    assert read_table(saved("".encode(encoding))) == []
    assert not caplog.records


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UsageError, match=r"none\.csv: No such file"):
        read_table(tmp_path / "none.csv")


@settings(derandomize=True, deadline=None)
@given(st.binary() | st.text('a,;\t"\n#sep=').map(str.encode))
def test_any_bytes_are_read_or_refused(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(content)
    try:
        assert all(any(row.cells) for row in read_table(path))
    except UsageError as error:
        assert str(path) in str(error)
