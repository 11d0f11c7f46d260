import pytest

from analysis.topics.wording import as_written, link_name, tidy, title_parts, two_languages


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("▶ お問い合わせはこちら", "お問い合わせ"),
        ("募集要項（PDF 120KB）", "募集要項"),
        ("【沿 革】", "沿革"),
        ("お知らせ NEW!", "お知らせ"),
        ("What's new", "What's new"),
        ("FAQFAQ", "FAQ"),
        ("<del>Register</del>", "Register"),
        ("Back to Research", "Research"),
        ("Menu", "Menu"),
        ("こちら", ""),
        ("戻る", ""),
        ("Read more »", ""),
    ],
)
def test_what_a_link_calls_its_target(text, name):
    assert link_name(text) == name


def test_a_heading_loses_the_breadcrumb_inside_it():
    assert tidy("会社案内 TOP > 会社案内") == "会社案内"


@pytest.mark.parametrize(
    ("title", "parts"),
    [
        ("沿革｜会社案内｜青葉", ["沿革", "会社案内", "青葉"]),
        ("Camera-ready - ABC 2020", ["Camera-ready", "ABC 2020"]),
        ("ABC <Aoba Bio Center> > People", ["ABC (Aoba Bio Center)", "People"]),
    ],
)
def test_title_parts(title, parts):
    assert title_parts(title) == parts


@pytest.mark.parametrize(
    ("text", "halves"),
    [
        ("会社概要 COMPANY", ("会社概要", "COMPANY")),
        ("Access / アクセス", ("Access", "アクセス")),
        ("MRIのための装置", ()),
    ],
)
def test_names_in_two_languages(text, halves):
    assert two_languages(text) == halves


def test_a_title_gets_its_widths_back():
    assert as_written("交通(新社屋)", ["青葉", "交通（新社屋）｜青葉"]) == "交通（新社屋）"
    assert as_written("交通", ["青葉"]) == "交通"
