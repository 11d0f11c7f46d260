// Search ignores width, case, accents and the difference between hiragana and katakana, small or large.

const SMALL_KANA = "ぁぃぅぇぉっゃゅょゎゕゖ";
const LARGE_KANA = "あいうえおつやゆよわかけ";

export function fold(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[ァ-ヶヽヾ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/[ぁぃぅぇぉっゃゅょゎゕゖ]/g, (kana) => LARGE_KANA[SMALL_KANA.indexOf(kana)])
    .replace(/[\sー・\u200b]/g, ""); // サーバ and サーバー are one word, and 沿　革 is 沿革
}

// A text matches when its folded form includes every one of these.
export function searchTerms(query) {
  return query.split(/\s+/).map(fold).filter(Boolean);
}
