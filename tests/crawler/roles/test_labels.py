import pytest

from crawler.errors import UsageError
from crawler.roles.labels import Label, read_labels

EXPECTED = [Label("トップへ戻る", frozenset({"top", "navigation"})), Label("+α 講座", frozenset({"content"}))]


@pytest.mark.parametrize(
    "content",
    [
        "text,roles\nトップへ戻る,top+navigation\n+α 講座,content\n地図,\n".encode(),
        'My labels\r\n\r\nRoles;Text\r\n"Top, Navigation";トップへ戻る\r\nCONTENT;\'+α  講座\r\n'.encode("utf-8-sig"),
        "アンカーテキスト\t分類\nトップへ戻る\tトップ・指示\n+α　講座\t内容\n".encode("cp932"),
        "text,roles\nトップへ戻る,４ 5\n+α 講座,1\n".encode("utf-16"),
    ],
)
def test_a_table_as_people_save_it(tmp_path, content):
    (tmp_path / "labels.csv").write_bytes(content)
    assert read_labels(tmp_path / "labels.csv") == EXPECTED


def test_a_hashtag_is_a_text_and_not_a_comment(tmp_path):
    (tmp_path / "labels.csv").write_text("text,roles\n# checked in May\n#devops,function\n")
    assert read_labels(tmp_path / "labels.csv") == [Label("#devops", frozenset({"function"}))]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text,roles\nMap,fuction\n", "line 2: 'fuction' is not made of the roles"),
        ("text,roles\nMap,function+content\n", "line 2: .* only top and navigation"),
        ("text,roles\nMap,\n", "no row has roles"),
        ("Map,function\n", "no header row"),
    ],
)
def test_a_mistake_is_named(tmp_path, content, message):
    (tmp_path / "labels.csv").write_text(content)
    with pytest.raises(UsageError, match=message):
        read_labels(tmp_path / "labels.csv")
