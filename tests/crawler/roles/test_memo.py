from crawler.roles.memo import Memo


def test_a_memo_computes_once_and_stays_within_its_size():
    asked = []
    memo = Memo(lambda key: asked.append(key) or -key, 3)
    assert [memo[key] for key in (1, 1, 2, 1, 3, 4, 5)] == [-1, -1, -2, -1, -3, -4, -5]
    assert asked == [1, 2, 3, 4, 5]
    assert len(memo) <= 3
