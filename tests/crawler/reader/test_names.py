import pytest

from tests.support.pages import read


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<a href=a> 交通\n  案内 </a>", "交通 案内"),
        ("<a href=a>会<b>社</b>概要</a>", "会社概要"),
        ("<a href=a>News<br>お知らせ</a>", "News お知らせ"),
        ("<a href=a><div>2020</div><div>Report</div></a>", "2020 Report"),
        ("<a href=a><ruby>沿革<rp>(</rp><rt>えんかく</rt><rp>)</rp></ruby></a>", "沿革"),
        ("<a href=a><ruby>沿<rt>えん</rt>革<rt>かく</ruby></a>", "沿革"),
        ("<a href=a><ruby><rb>沿<rt>えん<rb>革<rt>かく</ruby></a>", "沿革"),
        ("<a href=a><img alt=アクセス></a>", "アクセス"),
        ("<a href=a><img alt=アクセス><img alt=アクセス></a>", "アクセス"),
        ("<a href=a><img alt=icon>アクセス</a>", "アクセス"),
        ("<map><area href=a alt=入試></map>", "入試"),
        ("<a href=a>Go<!-- old --><script>x()</script><style>a{}</style></a>", "Go"),
        ("<a href=a>Staff<span hidden>secret</span></a>", "Staff"),
        ("<a href=a aria-label=Search><svg><path/></svg></a>", "Search"),
        ("<a href=a><svg><title>GitHub</title></svg></a>", "GitHub"),
        ("<a href=a title=Map><img src=m.png></a>", "Map"),
        ("<a href=a><i class='fa fa-lg fa-twitter-square'></i></a>", "twitter"),
        ("<a href=a><i class=fa></i><span class=sr-only>Mail us</span></a>", "Mail us"),
        ("<a href=a><i class=material-icons>arrow_forward</i>Next</a>", "Next"),
        ("<span id=n>Menu</span><a href=a aria-labelledby=n></a>", "Menu"),
        ("<a href=a>&raquo;</a>", "»"),
        ("<a href=a>a&#8203;b&#x202e;c\x07</a>", "abc"),
        ("<ul><li><a href=a>One<li>Two</ul>", "One"),
        ("<a href=a><table><tr><td>Card</td></tr></table></a>", "Card"),
        ("<a href=a></a>", ""),
    ],
)
def test_a_link_is_named_as_a_reader_sees_it(markup, text):
    assert [link.text for link in read(markup).links] == [text]
