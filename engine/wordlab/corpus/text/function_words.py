"""Function words and numbers, in English and Chinese."""

import re

_ENGLISH = """
a an the this that these those each every either neither some any no all both another other others such
much many more most few less least several own same
i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
she her hers herself it its itself they them their theirs themselves thou thee thy thine ye
who whom whose which what whoever whatever whichever when whenever where wherever why how
anybody anyone anything everybody everyone everything nobody none nothing somebody someone something
about above across after against along amid among amongst around as at before behind below beneath beside
besides between beyond by despite down during except for from in into of off on onto out over per since
through throughout till to toward towards under until unto up upon via with within without
and or nor but yet so because although though if unless whether while whilst whereas than lest
be am is are was were been being have has had having hath do does did doing doth
can cannot could may might must ought shall should will would
not here there then thus hence therefore however also too very just only even ever again rather quite
hereby herein thereby therein thereof whereby wherein
i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he's he'd he'll she's she'd she'll
it's it'd it'll they're they've they'd they'll that's there's here's who's what's where's how's let's
isn't aren't wasn't weren't ain't hasn't haven't hadn't don't doesn't didn't can't couldn't mustn't
needn't shan't shouldn't won't wouldn't n't 's 're 've 'll 'd 'm
"""
_CHINESE = """
的 地 得 之 了 着 过 所 等 等等 似的 的话 吗 呢 吧 啊 呀 啦 嘛 哦 哇 么 呗 罢了 而已 矣 乎 焉 哉 者
我 你 您 他 她 它 咱 俺 们 我们 你们 他们 她们 它们 咱们 自己 大家 别人 人家 彼此 其 此 该 本 某 各 每
这 那 哪 这个 那个 哪个 这些 那些 哪些 这里 那里 哪里 这儿 那儿 哪儿 这样 那样 这么 那么 这种 那种 这是
谁 什么 怎么 怎样 怎么样 为什么 如何 多少 其他 其它 其中 所有 一切 任何 有些 有的 一些 一个 一种 个 些
在 于 从 自 自从 向 往 朝 对 对于 关于 至于 由 由于 为 为了 给 把 将 被 让 比 跟 同 与 以 按 按照 依照 根据
通过 随着 除了 当 到 上 下 中 里 之后 之前 之间 之中 以后 以前
和 及 以及 或 或者 或是 还是 而 而且 并 并且 且 但 但是 可是 不过 然而 却 因 因为 所以 因此 因而 于是 然后
如果 若 如 要是 假如 即使 虽 虽然 尽管 无论 不论 不管 只要 只有 除非 否则 既 既然 不但 不仅 则 即 从而 甚至
是 有 没 没有 不 不是 未 别 会 不会 能 不能 能够 可 可以 要 应 应该 就是 也是 都是 只是 还有
也 都 就 才 又 再 还 便 乃 亦 很 太 更 最 挺 较 非常 只 仅 已 已经 曾 曾经 正 正在
"""
_TRADITIONAL = str.maketrans(
    "著過話嗎麼麽唄罷們別該這個裡裏兒樣種誰為爲於從對關給將讓與據隨當後間並卻雖儘盡無論則沒會夠應還較僅經妳兩萬億",
    "着过话吗么么呗罢们别该这个里里儿样种谁为为于从对关给将让与据随当后间并却虽尽尽无论则没会够应还较仅经你两万亿",
)
FUNCTION_WORDS = frozenset((_ENGLISH + _CHINESE).split())

_NUMERAL = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    "|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|[mb]illion|trillion"
)
_NUMBER = re.compile(
    r"[-+$.]?\d+(?:[-.,:/]\d+)*(?:st|nd|rd|th|s|[%万亿])?"
    f"|(?:{_NUMERAL})(?:-(?:{_NUMERAL}))*"
    "|(?!(?:万一|千万|万万|一一|零零)$)第?[〇零一二两三四五六七八九十百千万亿]+"
)


def is_function_word(word: str) -> bool:
    """In any case, and in Simplified or Traditional characters."""
    return _plain(word) in FUNCTION_WORDS


def is_number(word: str) -> bool:
    return _NUMBER.fullmatch(_plain(word)) is not None


def _plain(word: str) -> str:
    return word.lower() if word.isascii() else word.translate(_TRADITIONAL)
