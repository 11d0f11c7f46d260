import pytest

from analysis.edits.read import read_edits
from crawler.errors import MokujiError
from tests.support.editing import write_edits

CLEAN = "# 編集\nformat: 1\nedits:\n  - rename: お知らせ①\n    to: ニュース\n  - hide: 名簿\n"


def meaning(output):
    return [(edit.verb, edit.subject, edit.target) for edit in read_edits(output).edits]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp932"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", " \t\n\n").encode(),
        CLEAN.replace("\n  ", "\n").replace("format: 1\n", "").encode(),
        CLEAN.replace("rename", "Rename").replace("to:", "into:").encode(),
        f"---\n{CLEAN}  -\nrules:\n...\n".encode(),
    ],
)
def test_a_file_as_people_save_it_means_the_same(tmp_path, content):
    (tmp_path / "edits.yaml").write_bytes(content)
    assert meaning(tmp_path) == [("rename", "お知らせ①", "ニュース"), ("hide", "名簿", "")]


@pytest.mark.parametrize(
    ("text", "line", "cure"),
    [
        ("edits:\n- hide: A\n- renam: B\n  to: C", 3, 'did you mean "rename"?'),
        ("edits:\n- hide: A\n- rename: B", 3, '"rename" needs "to:"'),
        ("edits:\n- rename: B\n- to: C", 2, "without a dash"),
        ("edits:\n- hide: A\n  show: B", 3, "needs a dash of its own"),
        ("edits:\n- hide: A\n  hide: B", 3, "needs a dash of its own"),
        ("edits:\n- hide: A\nedits:\n- hide: B", 3, "given twice"),
        ("edit:\n- hide: A", 1, 'did you mean "edits"?'),
        ("- hide: A", 1, 'expected "categories:"'),
        ("edits:\n- hide: A\n\t- hide: B", 3, "not tabs"),
        ("edits:\n- rename: A\n\u3000to: B", 3, "plain spaces"),
        ("edits:\n- hide：A", 2, "plain colon"),
        ("edits:\n- hide:A", 2, "space after the colon"),
        ("edits:\n- hide: A\n-hide: B", 3, "space after the dash"),
        ("rules:\n- hide: *.pdf", 2, "quotes"),
        ("edits:\n- rename: A\n  to: Q: and A", 3, "quotes"),
        ("edits:\n- rename: A\n  to: #1", 3, "starts with #"),
        ('edits:\n- hide: "A\n- hide: B\n', 2, "not closed"),
        ("edits:\n<<<<<<< HEAD\n- hide: A\n=======\n- hide: B\n>>>>>>> other", 2, "git conflict"),
        ("edits:\n- hide: /private.html", 2, 'belongs under "rules:"'),
        ("edits:\n- hide: https://a.example/ir/**", 2, 'belongs under "rules:"'),
        ("edits:\n- add: javascript:alert(1)\n  under: A", 2, "starts with http"),
        ("edits:\n- hide: News [#news]\n- hide: Old #2\n  site: a", 4, '"site" means nothing here'),
        ("edits:\n- hide: &a A\n- hide: *a", 2, "quotes"),
        ("edits:\n- hide: A\x07", 2, "control character"),
        ("edits: []\n---\nedits: []", 3, "second document"),
        ("categories:\n- About\n  - History", 2, "end this line with a colon"),
        ("rules:\n- hide: /a/**, /b/**", 2, "as a list"),
        ("edits:\n- hide:\n    https://a.example/1\n    https://a.example/2", 3, "as a list"),
        ("edits:\n- hide: [A, B]\n  site: a", 3, '"site" means nothing here'),
        ("edits:\n- hide: [A, B]\n - hide: C", 3, "check the indentation"),
        ("```yaml\nedits: []\n```", 1, "code fence"),
        ("format:\xa01\nedits: []", 1, "plain space after the colon"),
        ("\nformat: 2", 2, "upgrade"),
        ("edits:\n- hide: " + "x" * 8001, 2, "limit of 8000"),
        ("edits: " + "[" * 100_000, 1, "nested more than 100"),
        ("categories: " + "[{a: " * 21 + "[]" + "}]" * 21, 1, "nested more than 20"),
        ("categories:\n" + "- a\n" * 5001, 2, "limit of 5,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_gets_one_message_that_names_its_line(tmp_path, text, line, cure):
    (tmp_path / "edits.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(MokujiError) as refusal:
        read_edits(tmp_path)
    message = str(refusal.value)
    assert f"edits.yaml, line {line}: " in message and cure in message and "\n" not in message


def test_an_oversized_file_is_refused(tmp_path):
    write_edits(tmp_path, "#" * 10_000_001)
    with pytest.raises(MokujiError, match="limit of 10 MB"):
        read_edits(tmp_path)


@pytest.mark.parametrize("name", ["edits.yml", "edits.yaml.txt"])
def test_a_misnamed_file_is_not_passed_over(tmp_path, name):
    (tmp_path / name).write_text("edits: [{hide: A}]")
    with pytest.raises(MokujiError, match="rename or remove"):
        read_edits(tmp_path)


def test_a_broken_link_is_not_an_absence_of_edits(tmp_path):
    (tmp_path / "edits.yaml").symlink_to(tmp_path / "unmounted" / "edits.yaml")
    with pytest.raises(FileNotFoundError):
        read_edits(tmp_path)
