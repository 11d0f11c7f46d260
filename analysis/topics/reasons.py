"""Every sentence that explains a filing, in English as it is stored and in Japanese.

A reason is one or more of these patterns, joined by "; ". Text from a site stands in “curly quotes”.
"""

import re
from enum import StrEnum

_LONGEST_QUOTE = 40


class Reason(StrEnum):
    HOME = "the site's home page"
    NAMED = "named “{}”"
    SYNONYM = "“{}” is a name for this topic in the lexicon"
    SIMILAR = "its names and text resemble this topic's pages"
    SHARED = "{} sites have this topic"
    CONTINUES = "continues “{}”"
    LISTED = "one of the entries under “{}”"
    KIND = "“{}” is one of this topic's entries in the lexicon"
    ARTICLE = "a dated article"
    SECTION = "a section of “{}”"
    DOCUMENT = "a document linked from “{}”"
    BY_EDITOR = "filed by the editor"
    BY_RULE = "filed by one of the editor's rules"
    BY_CATEGORY = "its title fits one of the editor's categories"
    # Why a page is unfiled.
    UNSHARED = "fits no topic that sites share"
    TRANSLATION = "a translation"
    ARCHIVE = "a further page or an archive of a list"
    PICTURE = "shows one picture"
    FORWARDS = "forwards to another address"
    DUPLICATE = "the same content as “{}”"
    # Why a page is held.
    TEMPLATE = "looks like leftover template text"
    PRIVATE = "looks like a members-only page"
    ROSTER = "looks like a personal roster"

    def of(self, value: str | int) -> str:
        text = re.sub("[“”]", '"', str(value)).replace("; ", ", ")
        return self.format(text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…")


JAPANESE = {
    Reason.HOME: "サイトのトップページ",
    Reason.NAMED: "ページ名が「{}」",
    Reason.SYNONYM: "「{}」は辞書にあるこのトピックの呼び名",
    Reason.SIMILAR: "名前と本文がこのトピックのページに似ている",
    Reason.SHARED: "{}サイトにあるトピック",
    Reason.CONTINUES: "「{}」の続き",
    Reason.LISTED: "「{}」の下の個別ページ",
    Reason.KIND: "「{}」は辞書にあるこのトピックの一項目",
    Reason.ARTICLE: "日付のある記事",
    Reason.SECTION: "「{}」の中の見出し",
    Reason.DOCUMENT: "「{}」からリンクされた文書",
    Reason.BY_EDITOR: "編集者が分類",
    Reason.BY_RULE: "編集者のルールで分類",
    Reason.BY_CATEGORY: "ページ名が編集者のカテゴリに該当",
    Reason.UNSHARED: "サイト間で共通するトピックに当てはまらない",
    Reason.TRANSLATION: "翻訳版",
    Reason.ARCHIVE: "一覧の続きのページやアーカイブ",
    Reason.PICTURE: "画像を表示するだけのページ",
    Reason.FORWARDS: "別のアドレスへ転送するページ",
    Reason.DUPLICATE: "「{}」と同じ内容",
    Reason.TEMPLATE: "テンプレートの文章が残っている可能性",
    Reason.PRIVATE: "会員・関係者限定のページの可能性",
    Reason.ROSTER: "個人の名簿の可能性",
}
_PATTERNS = [(re.compile(re.escape(reason).replace(r"\{\}", "(.*)")), JAPANESE[reason]) for reason in Reason]


def in_japanese(reason: str) -> str:
    """An entry's `reason` or `held` in Japanese. A clause from elsewhere, such as an editor's, stays as it is."""
    return "。".join(_clause(clause) for clause in reason.split("; "))


def _clause(clause: str) -> str:
    for pattern, japanese in _PATTERNS:
        if match := pattern.fullmatch(clause):
            return japanese.format(*match.groups())
    return clause
