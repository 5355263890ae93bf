<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
  <context>
    <name>Wordlab</name>
    <message>
      <location filename="../../engine/wordlab/analysis/change/comparison.py" />
      <source>Neither side has the word “{word}”.</source>
      <translation>两边都没有“{word}”这个词。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/change/comparison.py" />
      <source>Preparing</source>
      <translation>正在准备</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/change/comparison.py" />
      <source>The two texts were read with different settings. Read them in the same way.</source>
      <translation>两份文本的读取设置不同。请用相同的设置读取。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/change/comparison.py" />
      <source>These documents cannot be shuffled in {count} ways. Give more documents, or lower Shuffles.</source>
      <translation>这些文档凑不出 {count} 种不同的随机分法。请增加文档，或减少打乱次数。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/change/comparison.py" />
      <source>Too few words occur {count} times on both sides. Give more text, or lower Uses on each side (--min-uses).</source>
      <translation>在两边都出现 {count} 次的词太少。请增加文本，或调低“每边最少频次”（--min-uses）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/change/comparison.py" />
      <source>Learning from both sides together</source>
      <translation>正在用两边的文本一起训练</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/change/comparison.py" />
      <source>Shuffling the documents</source>
      <translation>正在随机打乱文档</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/change/comparison.py" />
      <source>Every document of {name} is on the first side too. Choose another.</source>
      <translation>{name} 的文档全都已在第一组里。请另选一组。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/change/comparison.py" />
      <source>the rest of {name}</source>
      <translation>{name} 的其余文档</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/change/comparison.py" />
      <source>Too few documents to shuffle: {name} has {count}, and each side needs at least {fewest}. A document is a file, a table row or a message. Widen the group, or split the text into files.</source>
      <translation>文档太少，无法打乱：{name} 只有 {count} 篇，而每边至少需要 {fewest} 篇。一个文件、表格的一行或一条消息算一篇文档。请放宽分组，或把文本拆成多个文件。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/change/settings.py" />
      <source>Window</source>
      <translation>窗口</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/change/settings.py" />
      <source>The most words on each side of a word that count as its context.</source>
      <translation>一个词的左右两侧各最多取多少个词作为上下文。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/change/settings.py" />
      <source>Uses on each side</source>
      <translation>每边最少频次</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/change/settings.py" />
      <source>A word is tested if both sides use it at least this often.</source>
      <translation>只检验在两边都至少出现这么多次的词。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/change/settings.py" />
      <source>Shuffles</source>
      <translation>打乱次数</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/change/settings.py" />
      <source>How often the documents are dealt at random. 19 is the fewest that a 5% test allows. More take longer, and give a steadier threshold.</source>
      <translation>把文档随机分到两边的次数。5% 水平的检验至少需要 19 次。次数越多越慢，阈值也越稳定。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/dictionary_export.py" />
      <source>There are no Chinese words to export. Pinyin dictionaries hold only those.</source>
      <translation>没有可导出的中文词。拼音词库只收中文词。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/dictionary_export.py" />
      <source>Open Fcitx 5 Configuration, then Pinyin's settings, then Manage Dictionaries.</source>
      <translation>打开“Fcitx 5 配置”，进入拼音的设置，点击“管理词库”。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/dictionary_export.py" />
      <source>Choose Import, then From File, and pick {name}.</source>
      <translation>选择“导入”→“来自文件”，选中 {name}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/dictionary_export.py" />
      <source>Confirm the name. The words can be typed at once.</source>
      <translation>确认词库名称，这些词即可输入。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/dictionary_export.py" />
      <source>Put {name} in Rime's user folder.</source>
      <translation>把 {name} 放进 Rime 的用户文件夹。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/dictionary_export.py" />
      <source>On Windows, choose User Dictionary Management in Rime's menu, then Import Text Table.</source>
      <translation>Windows：在小狼毫的菜单中选择“用户词典管理”，再点击“导入文本码表”。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/dictionary_export.py" />
      <source>Elsewhere, quit Rime and run this there, with your schema's dictionary named: {command}</source>
      <translation>其他系统：退出 Rime，在该文件夹中运行（词典名换成你的方案所用的）：{command}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/collocates.py" />
      <source>“{word}” is not among the tokens of this text.</source>
      <translation>这份文本的词元中没有“{word}”。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/query.py" />
      <source>A search may be at most {count} characters long.</source>
      <translation>检索式最长 {count} 个字符。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/query.py" />
      <source>Give a word or a phrase to find.</source>
      <translation>请输入要查找的词或短语。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/settings.py" />
      <source>Rank by</source>
      <translation>排序依据</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/settings.py" />
      <source>logDice finds typical partners, MI rare and exclusive ones, and log-likelihood frequent ones.</source>
      <translation>logDice 偏向典型的搭配，互信息偏向少见而专一的搭配，对数似然比偏向常见的搭配。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/settings.py" />
      <source>logDice</source>
      <translation>logDice</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/settings.py" />
      <source>MI</source>
      <translation>互信息</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/settings.py" />
      <source>Log-likelihood</source>
      <translation>对数似然比</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/settings.py" />
      <source>Span to the left</source>
      <translation>左跨距</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/settings.py" />
      <source>How many tokens before the word count.</source>
      <translation>统计节点词之前的多少个词元。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/settings.py" />
      <source>Span to the right</source>
      <translation>右跨距</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/settings.py" />
      <source>How many tokens after the word count.</source>
      <translation>统计节点词之后的多少个词元。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/settings.py" />
      <source>Minimum count</source>
      <translation>最小频次</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/settings.py" />
      <source>How often a collocate must be in the span. It is 3 for MI, and otherwise 1.</source>
      <translation>搭配词在跨距内至少出现的次数。按互信息排序时为 3，其余为 1。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/settings.py" />
      <source>Hide function words</source>
      <translation>隐藏虚词</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/settings.py" />
      <source>Leave out collocates such as the, of and 的.</source>
      <translation>不列出 the、of、“的”这类搭配词。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/evidence/settings.py" />
      <source>The span is empty. Widen it to the left or to the right.</source>
      <translation>跨距为零。请加大左跨距或右跨距。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/measures.py" />
      <source>Accuracy on analogies, or Spearman's ρ on word pairs. In brackets is the share of the file that the model has the words for. Scores on different shares are not directly comparable.</source>
      <translation>类比题给出准确率，词对给出斯皮尔曼相关系数 ρ。括号内是模型词表对该文件的覆盖率；覆盖率不同的得分不能直接比较。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/measures.py" />
      <source>Validation perplexity</source>
      <translation>验证集困惑度</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/measures.py" />
      <source>Validation loss</source>
      <translation>验证集损失</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/measures.py" />
      <source>Training time (s)</source>
      <translation>训练时间（秒）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/measures.py" />
      <source>Size (MB)</source>
      <translation>大小（MB）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/measures.py" />
      <source>Score on {file}</source>
      <translation>{file} 上的得分</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Corpus</source>
      <translation>语料</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Models and settings</source>
      <translation>模型与参数</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Language models</source>
      <translation>语言模型</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Word vectors</source>
      <translation>词向量</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Sweeps</source>
      <translation>参数扫描</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Training set</source>
      <translation>训练集</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Validation set</source>
      <translation>验证集</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Test set</source>
      <translation>测试集</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Tokens</source>
      <translation>词元</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>The other {tokens:,} tokens repeat held-out passages, and are in no set.</source>
      <translation>其余 {tokens:,} 个词元与验证集或测试集中的段落重复，不属于任何一个集合。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>The commonest words</source>
      <translation>高频词</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Trained on</source>
      <translation>训练数据</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>all the text</source>
      <translation>全部文本</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Another text</source>
      <translation>其他文本</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>diverged</source>
      <translation>已发散</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>stopped</source>
      <translation>已停止</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>On the test set: {tokens:,} tokens, counting sentence ends. Ranked by perplexity on the words that every model knows.</source>
      <translation>测试集共 {tokens:,} 个词元（含句末标记）。按所有模型的已知词上的困惑度排名。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Rank</source>
      <translation>排名</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Perplexity,
known words</source>
      <translation>困惑度
已知词</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Perplexity,
all words</source>
      <translation>困惑度
全部词</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Unknown
words</source>
      <translation>未登录词
占比</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Top-1
accuracy</source>
      <translation>Top-1
准确率</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Top-5
accuracy</source>
      <translation>Top-5
准确率</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Keys
saved</source>
      <translation>按键
节省率</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Pinyin
accuracy</source>
      <translation>拼音
准确率</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>{models}: {reason}</source>
      <translation>{models}：{reason}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Solid lines are the training loss, and dashed lines the validation loss.</source>
      <translation>实线是训练损失，虚线是验证集损失。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Tokens read (millions)</source>
      <translation>已读词元（百万）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/report.py" />
      <source>Mean loss (nats)</source>
      <translation>平均损失（奈特）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/sweeps.py" />
      <source>Each point is the mean over the seeds, with a bar from the lowest to the highest.</source>
      <translation>每个点是各随机种子的均值，误差线从最小值画到最大值。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/sweeps.py" />
      <source>With one seed for each value, a small difference may be chance.</source>
      <translation>每个取值只用了一个随机种子，小的差异可能出于偶然。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/sweeps.py" />
      <source>These automatic settings change with it: {names}.</source>
      <translation>这些自动参数随之改变：{names}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/sweeps.py" />
      <source>The models have the words for different parts of the test.</source>
      <translation>各模型对测试文件的覆盖率不同。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/sweeps.py" />
      <source>Give at most {count} values.</source>
      <translation>最多只能给出 {count} 个取值。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/sweeps.py" />
      <source>Give from 1 to {count} seeds.</source>
      <translation>随机种子数应在 1 到 {count} 之间。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/sweeps.py" />
      <source>{setting} has no effect unless {other} is {choice}.</source>
      <translation>只有“{other}”为“{choice}”时，“{setting}”才起作用。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/sweeps.py" />
      <source>Mean value</source>
      <translation>均值</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/sweeps.py" />
      <source>Standard deviation</source>
      <translation>标准差</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/sweeps.py" />
      <source>Lowest</source>
      <translation>最小值</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/sweeps.py" />
      <source>Highest</source>
      <translation>最大值</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/sweeps.py" />
      <source>Seeds</source>
      <translation>种子数</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/experiments/sweeps.py" />
      <source>Coverage</source>
      <translation>覆盖率</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/contamination.py" />
      <source>It reads text with other settings, so its tokens are not the same.</source>
      <translation>它的文本读取设置不同，因此词元不一致。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/contamination.py" />
      <source>It seems to have been trained on this text: it has met every word, often enough.</source>
      <translation>它似乎用这份文本训练过：每个词它都见过，且次数足够多。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/contamination.py" />
      <source>The corpus repeats itself: {share:.0%} of this text is also in its training part.</source>
      <translation>语料有重复：这份文本有 {share:.0%} 也出现在训练部分中。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/contamination.py" />
      <source>It was trained or validated on {share:.0%} of this text.</source>
      <translation>这份文本有 {share:.0%} 出现在它的训练集或验证集中。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/contamination.py" />
      <source>It was made elsewhere, so its training set may include this text.</source>
      <translation>它是在别处训练的，其训练集可能包含这份文本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/contamination.py" />
      <source>A model seems to have been trained on the validation set, so the weights will favour whichever memorises best. Use text that none of them has seen.</source>
      <translation>有模型似乎在验证集上训练过，权重会偏向过拟合最严重的模型。请改用所有模型都未见过的文本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/generation.py" />
      <source>Writing</source>
      <translation>正在生成</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/generation_settings.py" />
      <source>Temperature</source>
      <translation>温度</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/generation_settings.py" />
      <source>At 1, words are drawn by the model's own probabilities. Lower is tamer, and 0 always takes the likeliest word. Higher is wilder.</source>
      <translation>为 1 时按模型自身的概率抽词。越低越保守，为 0 时总是选概率最大的词；越高越随意。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/generation_settings.py" />
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/generation_settings.py" />
      <source>Starts the random numbers. The same seed gives the same text.</source>
      <translation>随机数的起点。种子相同，生成的文本就相同。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/generation_settings.py" />
      <source>Sentences</source>
      <translation>句子</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/generation_settings.py" />
      <source>How many sentences to write.</source>
      <translation>生成多少个句子。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/generation_settings.py" />
      <source>Longest sentence</source>
      <translation>最大句长</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/generation_settings.py" />
      <source>A sentence is cut off after this many new words.</source>
      <translation>新生成的词达到此数目时，句子即被截断。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/keystrokes.py" />
      <source>Counting keystrokes</source>
      <translation>正在统计按键次数</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/perplexity.py" />
      <source>Scoring the text</source>
      <translation>正在为文本打分</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/perplexity.py" />
      <source>The perplexity is infinite: the model gives {count:,} of the {tokens:,} tokens a probability of 0, as maximum likelihood does to whatever it has not seen. Smoothing, such as Kneser-Ney, avoids that.</source>
      <translation>困惑度为无穷大：{tokens:,} 个词元中有 {count:,} 个的概率为 0，因为最大似然估计把没见过的都算作 0。使用 Kneser-Ney 等平滑方法即可避免。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/pinyin_accuracy.py" />
      <source>Line {number} of {path} is not pinyin, a tab, then characters.</source>
      <translation>{path} 第 {number} 行不是“拼音、制表符、汉字”的格式。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/pinyin_accuracy.py" />
      <source>{path} has no line of pinyin, a tab, then characters.</source>
      <translation>{path} 中没有“拼音、制表符、汉字”格式的行。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/pinyin_accuracy.py" />
      <source>Converting pinyin</source>
      <translation>正在转换拼音</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/language/scoreboard.py" />
      <source>Guessing the next word</source>
      <translation>正在预测下一个词</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>Commands:</source>
      <translation>命令：</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>The file {name} has these lines:</source>
      <translation>文件 {name} 的内容如下：</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>This model was not trained on {name}.</source>
      <translation>这个模型不是用 {name} 训练的。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>{count:,} tokens were held out of training.</source>
      <translation>其中留出 {count:,} 个词元，不参与训练。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>The model was {model} ({settings}).</source>
      <translation>所用模型为 {model}（{settings}）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>On several threads, two runs with one seed differ slightly.</source>
      <translation>多线程训练时，即使随机种子相同，两次结果也会略有不同。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>Its training was stopped early or continued later, which the command does not repeat.</source>
      <translation>该模型的训练曾提前停止或后来继续，下面的命令不会重现这一过程。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>The {count} nearest words to “{word}” were found by cosine similarity, among words with a count of at least {least:,}.</source>
      <translation>在频次不低于 {least:,} 的词中，按余弦相似度取“{word}”的 {count} 个近邻。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>{count:,} documents</source>
      <translation>{count:,} 篇文档</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>{count:,} passages</source>
      <translation>{count:,} 个片段</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>Stability is the number of runs, out of {runs}, whose list has the word too. Each run trained the model again, with the next seed, on {units} drawn from the text with replacement.</source>
      <translation>稳定性指 {runs} 次重新训练中，该词仍在近邻表里的次数。每次从文本中有放回地抽取 {units}，并依次换用下一个随机种子。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>Two texts were compared.</source>
      <translation>本研究比较了两份文本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>{count:,} documents of the first were left out of the second.</source>
      <translation>属于第一份文本的 {count:,} 篇文档已从第二份中剔除。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>Skip-gram vectors were trained on each ({settings}), starting from word vectors of zero and from output vectors that had been trained on both texts together for twice as many epochs. They were centred and aligned by orthogonal Procrustes, and each word's cosine distance was taken.</source>
      <translation>在两份文本上分别训练 Skip-gram 词向量（{settings}）：词向量从零开始，输出向量的初值则来自在两份文本上以两倍轮数进行的联合训练。词向量经中心化和正交 Procrustes 对齐后，计算每个词的余弦距离。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>This was repeated for {shuffles} shuffles of the documents between the two sides, each with the next seed and about the same numbers of tokens. A word's change is its distance in standard deviations above its mean in the shuffles, adjusted for its counts.</source>
      <translation>随后把文档在两边之间随机打乱 {shuffles} 次并重复上述步骤，每次换用下一个随机种子，两边的词元数大致不变。一个词的变化值，是经频次校正后，其距离高出打乱结果均值的标准差个数。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>Of {tested:,} words with at least {uses} uses on each side, {changed:,} scored above {threshold:.2f}, a threshold that each shuffle's top score sets so as to hold the chance of any false finding to 5%. Keyness is the log-likelihood ratio G².</source>
      <translation>在两边都至少出现 {uses} 次的 {tested:,} 个词中，有 {changed:,} 个超过阈值 {threshold:.2f}。该阈值由各次打乱中的最高分定出，使出现任何一个假阳性的概率不超过 5%。关键性为对数似然比 G²。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>{name} and {count:,} more</source>
      <translation>{name} 及另外 {count:,} 项</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>{tokens:,} tokens of {types:,} types</source>
      <translation>{tokens:,} 个词元、{types:,} 个词型</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>{count:,} documents, with {size}</source>
      <translation>{count:,} 篇文档，共 {size}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>The text {name} has {size}.</source>
      <translation>文本 {name} 含 {size}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>Text was read with {program} ({settings}).</source>
      <translation>文本用 {program} 读取（{settings}）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>{count:,} listed</source>
      <translation>{count:,} 条</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/methods.py" />
      <source>The files of {name} are not on record, so {file} stands for them.</source>
      <translation>{name} 的来源文件没有记录，命令中以 {file} 代替。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/analogies.py" />
      <source>No analogy in {path} has all four words in this model. Is it the same language?</source>
      <translation>{path} 中没有一道类比题的四个词都在此模型中。两者是同一种语言吗？</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/analogies.py" />
      <source>Answering analogies</source>
      <translation>正在解答类比题</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/arithmetic.py" />
      <source>A sum may have at most {count} words and signs.</source>
      <translation>算式最多可包含 {count} 个词和符号。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/arithmetic.py" />
      <source>A weight is too large. Use numbers such as 2 or 0.5.</source>
      <translation>权重过大。请使用 2 或 0.5 这样的数。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/arithmetic.py" />
      <source>These words cancel out, so no word is nearest.</source>
      <translation>这些词相互抵消，因此没有最近的词。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/arithmetic.py" />
      <source>A sum cannot be divided by zero.</source>
      <translation>算式不能除以零。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/arithmetic.py" />
      <source>Write a sum such as king - man + woman, or three words: man king woman.</source>
      <translation>请输入算式（如 北京 - 中国 + 日本）或三个词（如 中国 北京 日本）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/axes.py" />
      <source>An axis needs at least one word at each end.</source>
      <translation>语义轴的两端各需要至少一个词。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/axes.py" />
      <source>“{word}” cannot be at both ends of an axis.</source>
      <translation>“{word}”不能同时位于语义轴的两端。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/axes.py" />
      <source>The two ends have the same vector, so no axis runs between them.</source>
      <translation>两端的向量相同，无法构成语义轴。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/missing_words.py" />
      <source>It is segmented as {pieces}.</source>
      <translation>它被切分为 {pieces}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/missing_words.py" />
      <source>Did you mean {words}?</source>
      <translation>你要找的是不是 {words}？</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/neighbours.py" />
      <source>Imported vectors have no counts to filter by.</source>
      <translation>导入的词向量没有频次，无法按频次筛选。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/similarity.py" />
      <source>Fewer than two pairs in {path} are in this model. Is it the same language?</source>
      <translation>{path} 中此模型能覆盖的词对不足两个。两者是同一种语言吗？</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/similarity.py" />
      <source>The pairs in {path} all score alike, so they cannot be ranked.</source>
      <translation>{path} 中的词对得分全都相同，无法排序。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/stability.py" />
      <source>These vectors were trained elsewhere, so their text cannot be resampled.</source>
      <translation>这些词向量是在别处训练的，无法对其文本重抽样。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/stability.py" />
      <source>The resampled vectors need {needed} of memory, and {available} is free.</source>
      <translation>重抽样的词向量需要 {needed} 内存，而可用的只有 {available}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/stability.py" />
      <source>Training on resampled text</source>
      <translation>正在用重抽样的文本训练</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/stability.py" />
      <source>This text is too short to resample. It needs at least {count} documents or sentences.</source>
      <translation>文本太短，无法重抽样。至少需要 {count} 篇文档或 {count} 个句子。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/word_map.py" />
      <source>Finding each word's neighbours</source>
      <translation>正在查找每个词的近邻</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/word_map.py" />
      <source>Laying out the map</source>
      <translation>正在排布分布图</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/word_map.py" />
      <source>Naming the regions</source>
      <translation>正在为区域命名</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/word_space.py" />
      <source>“{word}” is not in this model's vocabulary.</source>
      <translation>“{word}”不在此模型的词表中。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/word_space.py" />
      <source>“{word}” is too rare to have a vector. Train with a lower minimum count.</source>
      <translation>“{word}”太少见，没有词向量。请调低最小频次后再训练。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/word_space.py" />
      <source>This model has no word vectors. Use word2vec, an NPLM or imported vectors.</source>
      <translation>此模型没有词向量。请使用 word2vec、NPLM 或导入的词向量。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/word_tests.py" />
      <source>Line {line:,} of {path} is not four words: “{text}”. Mend it, or start it with #.</source>
      <translation>{path} 第 {line:,} 行不是四个词：“{text}”。请修正，或在行首加 #。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/word_tests.py" />
      <source>{path} holds no analogies. Each line needs four words: man king woman queen.</source>
      <translation>{path} 中没有类比题。每行应为四个词：男人 国王 女人 王后。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/word_tests.py" />
      <source>{path} holds no word pairs. Each line needs two words and a score: tiger cat 7.35.</source>
      <translation>{path} 中没有词对。每行应为两个词和一个分数：老虎 猫 7.35。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/analysis/vectors/word_tests.py" />
      <source>Line {line:,} of {path} is not two words and a score: “{text}”. Mend it, or start it with #.</source>
      <translation>{path} 第 {line:,} 行不是两个词加一个分数：“{text}”。请修正，或在行首加 #。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/corpus.py" />
      <source>{name} was saved without its documents. Read its files again.</source>
      <translation>{name} 保存时没有保留文档。请重新读取它的文件。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/counting.py" />
      <source>Counting words</source>
      <translation>正在统计词频</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/dataset.py" />
      <source>The validation share (--holdout) must be from 0 to 0.5, not {value}.</source>
      <translation>验证集比例（--holdout）必须在 0 到 0.5 之间，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/dataset.py" />
      <source>The text is too short to hold any of it out. Add to it, or drop --holdout.</source>
      <translation>文本太短，无法留出。请增加文本，或去掉 --holdout。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/dataset.py" />
      <source>The text repeats itself too much to hold any of it out. Drop --holdout.</source>
      <translation>文本的重复内容太多，无法划出验证集。请去掉 --holdout。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/fields.py" />
      <source>“{text}” is not a condition. Write one such as year=1800..1899 or rating=1,2.</source>
      <translation>“{text}”不是条件。请写成 year=1800..1899 或 rating=1,2 这样的形式。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/fields.py" />
      <source>{condition} is not a range of numbers or dates.</source>
      <translation>{condition} 不是数字或日期的范围。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/fields.py" />
      <source>These documents have no fields. Give a metadata table (--metadata).</source>
      <translation>这些文档没有字段。请提供元数据表（--metadata）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/fields.py" />
      <source>There is no field called {name}. There are: {names}.</source>
      <translation>没有名为 {name} 的字段。现有字段：{names}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/loading.py" />
      <source>The text</source>
      <translation>文本</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/loading.py" />
      <source>No file of {name} could be read. {reason}</source>
      <translation>{name} 中没有可读取的文件。{reason}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/loading.py" />
      <source>{name} holds no text but stop words and punctuation.</source>
      <translation>{name} 中只有停用词和标点。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/loading.py" />
      <source>{name} is empty: it holds no text.</source>
      <translation>{name} 是空的，没有任何文本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/metadata.py" />
      <source>Metadata table</source>
      <translation>元数据表</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/metadata.py" />
      <source>No column of {name} names these documents. Give it a heading row, and a column of file names such as {example}.</source>
      <translation>{name} 中没有哪一列能对应这些文档。请加上表头，并用一列填写文件名，例如 {example}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/metadata.py" />
      <source>The metadata table does not list {name}. Open it by itself to read it.</source>
      <translation>元数据表没有列出 {name}。如需读取，请单独打开它。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/columns.py" />
      <source>{name} has no column {wanted}. Choose one of: {columns}.</source>
      <translation>{name} 中没有“{wanted}”列。请从以下各列中选择：{columns}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/columns.py" />
      <source>{name} has no column of text. Choose one (--column) of: {columns}.</source>
      <translation>{name} 中没有文本列。请从以下各列中选择（--column）：{columns}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/columns.py" />
      <source>{name} has more than one column of text. Choose one (--column) of: {columns}.</source>
      <translation>{name} 中有多个文本列。请从以下各列中选择（--column）：{columns}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>GBK (Simplified Chinese)</source>
      <translation>GBK（简体中文）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>Big5 (Traditional Chinese)</source>
      <translation>Big5（繁体中文）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>Shift JIS (Japanese)</source>
      <translation>Shift JIS（日文）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>EUC-JP (Japanese)</source>
      <translation>EUC-JP（日文）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>EUC-KR (Korean)</source>
      <translation>EUC-KR（韩文）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>Windows-1252 (Western)</source>
      <translation>Windows-1252（西欧）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>Windows-1250 (Central European)</source>
      <translation>Windows-1250（中欧）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>ISO 8859-2 (Central European)</source>
      <translation>ISO 8859-2（中欧）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>Windows-1251 (Cyrillic)</source>
      <translation>Windows-1251（西里尔文）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>KOI8-R (Cyrillic)</source>
      <translation>KOI8-R（西里尔文）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>Windows-1253 (Greek)</source>
      <translation>Windows-1253（希腊文）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>Windows-1254 (Turkish)</source>
      <translation>Windows-1254（土耳其文）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>Windows-1255 (Hebrew)</source>
      <translation>Windows-1255（希伯来文）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>Windows-1256 (Arabic)</source>
      <translation>Windows-1256（阿拉伯文）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>{name} is RTF, which cannot be read. Save it as plain text.</source>
      <translation>{name} 是 RTF 文件，无法读取。请另存为纯文本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>{name} is a binary file, or UTF-16 with no byte-order mark. If it is text, name its encoding (--encoding).</source>
      <translation>{name} 是二进制文件，或是没有字节顺序标记的 UTF-16。如果确是文本，请指定字符编码（--encoding）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>Damaged characters</source>
      <translation>损坏的字符</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>The encoding of {name} cannot be told: it may be damaged, or mix two. Name it (--encoding).</source>
      <translation>无法判断 {name} 的字符编码：文件可能已损坏，或混用了两种编码。请手动指定（--encoding）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/decoding.py" />
      <source>{name} is not valid {encoding} after “{text}”. Mend it there, or choose another encoding (--encoding).</source>
      <translation>{name} 在“{text}”之后不是有效的 {encoding}。请修正该处，或另选字符编码（--encoding）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/formats.py" />
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/formats.py" />
      <source>Spreadsheet</source>
      <translation>电子表格</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/formats.py" />
      <source>Subtitles</source>
      <translation>字幕</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/formats.py" />
      <source>Numbered sentences</source>
      <translation>带编号的句子</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/formats.py" />
      <source>Tagged text</source>
      <translation>词性标注文本</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/formats.py" />
      <source>Chat</source>
      <translation>聊天记录</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/formats.py" />
      <source>{name} is in a format that cannot be read. Save it as .txt, .docx or .zip.</source>
      <translation>无法读取 {name} 的格式。请另存为 .txt、.docx 或 .zip。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/limits.py" />
      <source>{name} unpacks to over {times} times its size, which is the limit. Unpack it yourself first.</source>
      <translation>{name} 解压后超过原大小的 {times} 倍，已超出上限。请先自行解压。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/limits.py" />
      <source>{name} holds over {limit:,} MB, the limit for its kind. Split it.</source>
      <translation>{name} 超过了此类文件 {limit:,} MB 的上限。请将其拆分。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/limits.py" />
      <source>The token that starts “{start}” is over {limit:,} characters long, which is the limit. Remove it, or choose another token mode (--tokens).</source>
      <translation>以“{start}”开头的词元超过了 {limit:,} 个字符的上限。请将其删除，或另选切分方式（--tokens）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/limits.py" />
      <source>The text has over {limit:,} tokens, which is the limit. Use part of it.</source>
      <translation>文本超过了 {limit:,} 个词元的上限。请只用其中一部分。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/limits.py" />
      <source>The text has over {limit:,} different words, which is the limit. Use part of it.</source>
      <translation>文本中不同的词超过了 {limit:,} 个的上限。请只用其中一部分。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/markup.py" />
      <source>{name} is a MediaWiki dump. Run WikiExtractor on it first.</source>
      <translation>{name} 是 MediaWiki 转储文件。请先用 WikiExtractor 提取正文。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/markup.py" />
      <source>{name} is not well-formed XML at line {line:,}, so some of its text may be missing.</source>
      <translation>{name} 第 {line:,} 行的 XML 格式有误，部分文本可能缺失。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/markup.py" />
      <source>{name} is copy-protected, and cannot be read.</source>
      <translation>{name} 有版权保护，无法读取。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/markup.py" />
      <source>Tables of contents</source>
      <translation>目录</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/markup.py" />
      <source>Front matter</source>
      <translation>文首元数据</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/markup.py" />
      <source>{name} has over {limit:,} tags that are not closed, which is the limit. Save it as text.</source>
      <translation>{name} 中未闭合的标签超过 {limit:,} 个的上限。请另存为纯文本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/open_file.py" />
      <source>{name} is damaged, locked with a password, or not what its name says. Save it again.</source>
      <translation>{name} 已损坏、设有密码，或内容与扩展名不符。请重新保存。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/patterns.py" />
      <source>Tags</source>
      <translation>标签</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/patterns.py" />
      <source>Boilerplate</source>
      <translation>版权声明等套话</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/patterns.py" />
      <source>Emphasis marks</source>
      <translation>强调符号</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/patterns.py" />
      <source>Ruled lines</source>
      <translation>分隔线</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/patterns.py" />
      <source>Character entities</source>
      <translation>字符实体</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/patterns.py" />
      <source>Picture captions</source>
      <translation>插图说明</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/patterns.py" />
      <source>Formulas</source>
      <translation>公式</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/patterns.py" />
      <source>Sound descriptions</source>
      <translation>声音说明</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/patterns.py" />
      <source>Attachments and notices</source>
      <translation>附件和系统通知</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/patterns.py" />
      <source>Sentence numbers</source>
      <translation>句子编号</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/patterns.py" />
      <source>Part-of-speech tags</source>
      <translation>词性标记</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/records.py" />
      <source>Comment lines</source>
      <translation>注释行</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/records.py" />
      <source>Header rows</source>
      <translation>表头行</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/records.py" />
      <source>Times and speakers</source>
      <translation>时间和发言人</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/rich_text.py" />
      <source>Page numbers</source>
      <translation>页码</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/rich_text.py" />
      <source>Blank pages</source>
      <translation>空白页</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/rich_text.py" />
      <source>{name} has only pictures of its pages. Run OCR on it first.</source>
      <translation>{name} 中只有页面的图片。请先做文字识别（OCR）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/rich_text.py" />
      <source>{name} has no text on {empty:,} of its {pages:,} pages. If they are scans, run OCR on it.</source>
      <translation>{name} 共 {pages:,} 页，其中 {empty:,} 页没有文本。若是扫描页，请先做 OCR。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/sources.py" />
      <source>Finding files</source>
      <translation>正在查找文件</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/sources.py" />
      <source>Reading {name}</source>
      <translation>正在读取 {name}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/sources.py" />
      <source>There is no such file or folder as {name}. Check the path.</source>
      <translation>找不到文件或文件夹 {name}。请检查路径。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/sources.py" />
      <source>{name} is a broken link, or not a file.</source>
      <translation>{name} 是失效的链接，或者不是文件。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/sources.py" />
      <source>{name} lies too deep in other archives. Unpack it first.</source>
      <translation>{name} 在压缩包中嵌套得太深。请先解压。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/sources.py" />
      <source>{name} is an index of a Leipzig corpus, not text.</source>
      <translation>{name} 是莱比锡语料库的索引，不是正文。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/sources.py" />
      <source>Entries without text</source>
      <translation>没有文本的条目</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/sources.py" />
      <source>Only its first part was read. {reason}</source>
      <translation>只读取了开头部分。{reason}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/sources.py" />
      <source>{name} holds no text.</source>
      <translation>{name} 中没有文本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/spreadsheets.py" />
      <source>Hidden sheets</source>
      <translation>隐藏的工作表</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/spreadsheets.py" />
      <source>{name} has sheets with no clear column of text, which were skipped: {sheets}.</source>
      <translation>{name} 中有些工作表没有明确的文本列，已跳过：{sheets}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/spreadsheets.py" />
      <source>{name} has a sheet of {rows:,} rows and {columns:,} columns that is mostly empty. The limit is {limit:,} cells. Delete the stray cells.</source>
      <translation>{name} 有一个 {rows:,} 行、{columns:,} 列的工作表，且大部分为空。上限是 {limit:,} 个单元格。请删除多余的单元格。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/subtitles.py" />
      <source>Time stamps</source>
      <translation>时间戳</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/subtitles.py" />
      <source>Repeated lines</source>
      <translation>重复的行</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/tables.py" />
      <source>{name} has more cells than columns in the row “{row}”. Put its text in quotation marks.</source>
      <translation>{name} 中“{row}”一行的单元格多于列数。请给其中的文本加上引号。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/tables.py" />
      <source>{name} is not valid JSON at line {line:,}. Mend it there.</source>
      <translation>{name} 第 {line:,} 行不是有效的 JSON。请修正该行。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/unpacking.py" />
      <source>{name} is locked with a password. Unpack it first.</source>
      <translation>{name} 设有密码。请先解压。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/unpacking.py" />
      <source>{name} must hold just one file. Unpack it first.</source>
      <translation>{name} 中只能有一个文件。请先解压。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/readers/unpacking.py" />
      <source>{name} cannot be unpacked: it is damaged, or packed in an unusual way. Unpack it with another program, or use another copy.</source>
      <translation>无法解压 {name}：文件已损坏，或压缩方式不常见。请用其他程序解压，或换一份副本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Token mode</source>
      <translation>切分方式</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Words reads prose: it splits sentences, folds case and segments Chinese. Characters makes each character a token. Spaces takes prepared text as it is: a sentence a line, split on white space.</source>
      <translation>“按词”用于普通文章：分句、统一大小写，并对中文分词。“按字”把每个字符当作一个词元。“按空格”原样读取处理好的文本：每行一句，以空白分隔。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Words</source>
      <translation>按词</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Characters</source>
      <translation>按字</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Spaces</source>
      <translation>按空格</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Keep case</source>
      <translation>区分大小写</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Count Apple and apple as different words. Spaces always does.</source>
      <translation>把 Apple 和 apple 算作不同的词。“按空格”切分时总是区分。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Drop punctuation</source>
      <translation>去除标点</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Leave out every token that has no letter or digit.</source>
      <translation>略去所有不含文字或数字的词元。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Drop function words</source>
      <translation>去除虚词</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Leave out English and Chinese words such as the, of, she, 的 and 我们.</source>
      <translation>去除 the、of、she、的、我们等中英文虚词和代词。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Drop numbers</source>
      <translation>去除数字</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Leave out numbers such as 1990, 3.14, 2nd, twenty and 三百.</source>
      <translation>去除 1990、3.14、2nd、twenty、三百等数字。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Keep line breaks</source>
      <translation>保留换行</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>End a sentence at every line break, even in text that looks hard-wrapped. Spaces always does.</source>
      <translation>即使文本看起来是按固定宽度折行的，也在每个换行处断句。“按空格”切分时总是如此。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Traditional to Simplified</source>
      <translation>繁体转简体</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Convert Traditional Chinese characters first.</source>
      <translation>先把繁体字转换为简体字。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Stop words</source>
      <translation>停用词</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Words to leave out, whatever their case.</source>
      <translation>要略去的词，不分大小写。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>User dictionary</source>
      <translation>用户词库</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Words and phrases to keep whole, such as 大床房 or New York.</source>
      <translation>不予切分的词和短语，例如“大床房”或 New York。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Forced splits</source>
      <translation>强制切分</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Tokens to cut apart, each written with spaces where it is cut, as in 贾母 笑.</source>
      <translation>要切开的词，在切分处加空格，例如“贾母 笑”。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Aliases</source>
      <translation>别名</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Words to count as another word, as in 黛玉 = 林黛玉. The last one on a line is kept.</source>
      <translation>把一些词计为另一个词，例如“黛玉 = 林黛玉”。每行保留最后一个。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Word rules of version 0.1</source>
      <translation>0.1 版的分词规则</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Cut words as version 0.1 did. Its models do so by themselves.</source>
      <translation>按 0.1 版的方式分词。该版本的模型会自动如此。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Put a space where “{word}” is to be cut, as in 贾母 笑.</source>
      <translation>请在“{word}”要切开的位置加空格，例如“贾母 笑”。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>“{line}” is not an alias. Write one as 黛玉 = 林黛玉.</source>
      <translation>“{line}”不是别名。请写成“黛玉 = 林黛玉”的形式。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Encoding</source>
      <translation>字符编码</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>The files' character encoding. It is detected unless you name one.</source>
      <translation>文件的字符编码。不指定则自动检测。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Column</source>
      <translation>文本列</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>The name or number of the column that holds a table's text. The obvious one is the default.</source>
      <translation>表格中文本所在列的名称或序号。默认选用最明显的一列。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Encodings of single files</source>
      <translation>单个文件的编码</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>The encoding of one file, as in old.txt=big5. Repeat it for other files.</source>
      <translation>某个文件的编码，例如 old.txt=big5。可重复指定多个文件。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Patterns to remove</source>
      <translation>要删除的内容（正则表达式）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>A regular expression whose matches are removed, such as 【.*?】 for a novel's commentary.</source>
      <translation>删除与正则表达式匹配的内容，例如用 【.*?】 删除小说的批语。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Keep markup</source>
      <translation>保留标记</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Do not remove tags, time stamps or boilerplate from plain text.</source>
      <translation>不从纯文本中删除标签、时间戳和版权声明等套话。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>A table with a row of fields for each file or document. One among the files is found too.</source>
      <translation>每个文件或文档占一行字段的表格。若表格就在所选文件中，也会被自动找到。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Only documents where</source>
      <translation>只读取符合条件的文档</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Read only the documents that meet a condition, such as year=1800..1899 or rating=1,2. Repeat it for more.</source>
      <translation>只读取符合条件的文档，例如 year=1800..1899 或 rating=1,2。可重复指定多个条件。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>“{choice}” names no file. Write it as old.txt=big5.</source>
      <translation>“{choice}”没有指明文件。请写成 old.txt=big5 的形式。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>“{pattern}” is not a regular expression: {why}.</source>
      <translation>“{pattern}”不是有效的正则表达式：{why}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/settings.py" />
      <source>Encoding (--encoding) cannot be {value}. Name one such as utf-8, gbk or big5.</source>
      <translation>字符编码（--encoding）不能是 {value}。请指定 utf-8、gbk 或 big5 等编码。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/statistics.py" />
      <source>Counting {order}-grams</source>
      <translation>正在统计 {order}-gram</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/subcorpus.py" />
      <source>No document of {name} is in the group {group}.</source>
      <translation>{name} 中没有文档属于分组 {group}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/text/languages.py" />
      <source>This text is in a script such as Japanese or Thai, which Wordlab does not segment into words. Read it as characters (--tokens chars), or segment it with another tool and read it by its spaces (--tokens spaces).</source>
      <translation>这段文本使用日文、泰文等文字，Wordlab 不能对其分词。请按字读取（--tokens chars），或先用其他工具分词，再按空格读取（--tokens spaces）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/vocabulary.py" />
      <source>This needs a text with at least {count} different words.</source>
      <translation>文本中至少要有 {count} 个不同的词。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/vocabulary.py" />
      <source>Vocabulary cap (--max-words) must be at least {count}.</source>
      <translation>词表上限（--max-words）至少应为 {count}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/corpus/vocabulary.py" />
      <source>Too few words occur {count} times or more. Set Minimum count (--min-count) to {works} or less.</source>
      <translation>出现 {count} 次及以上的词太少。请把最小频次（--min-count）设为 {works} 或更小。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>There is no download called {name}. Choose from: {names}.</source>
      <translation>没有名为 {name} 的下载项。可选：{names}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>LCCC, Wang et al. 2020. MIT licence, but its README says research only.</source>
      <translation>LCCC（Wang 等，2020）。MIT 许可，但其说明文件注明仅供研究。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>A million sentences of news, in no order.</source>
      <translation>一百万句新闻，顺序已打乱。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>CC BY, Leipzig Corpora Collection.</source>
      <translation>CC BY，莱比锡语料库。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Apache-2.0. Cite Li et al. 2018.</source>
      <translation>Apache-2.0。请引用 Li 等（2018）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Better Chinese typing</source>
      <translation>更准的中文输入</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>The trigram model of fcitx5's pinyin (libime, 2022), mixed with a model of chat and the sample. Your own models then type on top of it.</source>
      <translation>fcitx5 拼音的三元模型（libime，2022），与聊天语料和示例语料的模型混合。你自己的模型将叠加在它之上。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>libime: LGPL-2.1 or later. LCCC chat: MIT licence, but its README says research only.</source>
      <translation>libime：LGPL-2.1 或更高版本。LCCC 聊天语料：MIT 许可，但其说明文件注明仅供研究。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Chinese chat, small</source>
      <translation>中文聊天（小）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>20,000 dialogues from Weibo.</source>
      <translation>两万段微博对话。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Chinese chat, large</source>
      <translation>中文聊天（大）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>6.8 million dialogues from Weibo.</source>
      <translation>680 万段微博对话。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Chinese news, 2007 to 2009</source>
      <translation>中文新闻（2007–2009）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>English news, 2023</source>
      <translation>英文新闻（2023）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>English Wikipedia (text8)</source>
      <translation>英文维基百科（text8）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>17 million words with no punctuation: the usual corpus for trying word2vec.</source>
      <translation>1700 万词，没有标点，是试用 word2vec 的常用语料。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Wikipedia's terms.</source>
      <translation>同维基百科。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>English analogies (Google)</source>
      <translation>英文类比题（Google）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Analogies of meaning and of grammar.</source>
      <translation>语义类比和语法类比。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Cite Mikolov et al. 2013.</source>
      <translation>请引用 Mikolov 等（2013）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>English word pairs (WordSim-353)</source>
      <translation>英文词对（WordSim-353）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Pairs that people have rated for how related they are.</source>
      <translation>由人工评定相关程度的词对。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Cite Finkelstein et al. 2002.</source>
      <translation>请引用 Finkelstein 等（2002）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>English word pairs (SimLex-999)</source>
      <translation>英文词对（SimLex-999）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Pairs that people have rated for how alike they are.</source>
      <translation>由人工评定相似程度的词对。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Cite Hill et al. 2015.</source>
      <translation>请引用 Hill 等（2015）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Chinese analogies of meaning (CA8)</source>
      <translation>中文语义类比题（CA8）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Analogies from geography, history, nature and people.</source>
      <translation>地理、历史、自然和人物方面的类比。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Chinese analogies of word form (CA8)</source>
      <translation>中文词法类比题（CA8）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/catalogue.py" />
      <source>Analogies of reduplication, prefixes and suffixes.</source>
      <translation>重叠、前缀和后缀方面的类比。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/fetching.py" />
      <source>{name} was not given. It is at {url}.</source>
      <translation>没有提供 {name}。它的地址是 {url}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/fetching.py" />
      <source>It works without that file, but better with it.</source>
      <translation>缺少该文件也能用，但加上它效果更好。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/fetching.py" />
      <source>Checking {name}</source>
      <translation>正在校验 {name}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/fetching.py" />
      <source>{path} is not {names}: its size or SHA-256 differs. Fetch it again, and do not unpack it.</source>
      <translation>{path} 不是 {names}：大小或 SHA-256 不符。请重新下载，不要解压。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/fetching.py" />
      <source>Connecting to {host}</source>
      <translation>正在连接 {host}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/fetching.py" />
      <source>The file is shorter than it should be.</source>
      <translation>文件比预期的短。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/fetching.py" />
      <source>The file's SHA-256 is not the expected one.</source>
      <translation>文件的 SHA-256 与预期不符。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/fetching.py" />
      <source>The file is longer than it should be.</source>
      <translation>文件比预期的长。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/fetching.py" />
      <source>Downloading, {done} of {size}</source>
      <translation>正在下载，{done} / {size}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/fetching.py" />
      <source>The server answered with error {code}.</source>
      <translation>服务器返回错误 {code}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/fetching.py" />
      <source>The connection was cut off.</source>
      <translation>连接中断了。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/fetching.py" />
      <source>A secure connection could not be made.</source>
      <translation>无法建立安全连接。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/fetching.py" />
      <source>The server does not answer.</source>
      <translation>服务器没有响应。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/fetching.py" />
      <source>Cannot download {url}. {cause} Try again, or fetch it by hand.</source>
      <translation>无法下载 {url}。{cause}请重试，或手动下载。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/downloads/recipes.py" />
      <source>Unpacking {name}</source>
      <translation>正在解压 {name}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/ime/pinyin/converter.py" />
      <source>More than {limit:,} letters of pinyin in a row. Break the line.</source>
      <translation>连续的拼音超过了 {limit:,} 个字母。请换行。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/ime/pinyin/lexicon.py" />
      <source>Building the pinyin lexicon</source>
      <translation>正在构建拼音词库</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/ime/pinyin/model_lexicon.py" />
      <source>Reading the corpus's words as pinyin</source>
      <translation>正在为语料中的词注音</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/ime/rime.py" />
      <source>{path} holds no words. Each line should be a word, a tab, then its pinyin.</source>
      <translation>{path} 中没有词语。每行应依次为词语、制表符和拼音。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/ime/rime.py" />
      <source>{path} has more than {limit:,} lines. Split it.</source>
      <translation>{path} 超过了 {limit:,} 行。请将其拆分。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/ime/schemes.py" />
      <source>Full pinyin</source>
      <translation>全拼</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/ime/schemes.py" />
      <source>Full pinyin with tone digits</source>
      <translation>全拼加声调数字</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/ime/schemes.py" />
      <source>Shuangpin: Xiaohe</source>
      <translation>小鹤双拼</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/ime/schemes.py" />
      <source>Shuangpin: Ziranma</source>
      <translation>自然码双拼</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/ime/schemes.py" />
      <source>Shuangpin: Microsoft</source>
      <translation>微软双拼</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/ime/user_dictionary.py" />
      <source>Words cannot be imported until the file of learned words can be read.</source>
      <translation>用户词库文件无法读取，暂时不能导入词语。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/ime/user_dictionary_file.py" />
      <source>Cannot use the learned words in {path}: it is damaged, in use or cannot be written. Check the disk, or move that file away.</source>
      <translation>无法使用 {path} 中的用户词库：文件已损坏、正被占用或无法写入。请检查磁盘，或把该文件移走。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/lesson/sentences.py" />
      <source>The lesson takes up to {count} words. Shorten the text.</source>
      <translation>教程最多接受 {count} 个词。请缩短文本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/lesson/sentences.py" />
      <source>Type a sentence with at least two different words.</source>
      <translation>请输入至少含两个不同词的句子。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>No such file or directory</source>
      <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>Permission denied</source>
      <translation>没有权限</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>Operation not permitted</source>
      <translation>不允许此操作</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>No space left on device</source>
      <translation>磁盘空间不足</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>Disk quota exceeded</source>
      <translation>超出磁盘配额</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>Read-only file system</source>
      <translation>文件系统是只读的</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>File exists</source>
      <translation>文件已存在</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>File too large</source>
      <translation>文件太大</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>File name too long</source>
      <translation>文件名太长</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>Is a directory</source>
      <translation>这是一个文件夹</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>Not a directory</source>
      <translation>路径中有一级不是文件夹</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>Invalid argument</source>
      <translation>参数无效</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>Input/output error</source>
      <translation>读写出错</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>Device or resource busy</source>
      <translation>设备或文件正被占用</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>Too many open files</source>
      <translation>打开的文件太多</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>Too many levels of symbolic links</source>
      <translation>符号链接层数太多</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>There is not enough memory. Try a smaller corpus or a smaller model.</source>
      <translation>内存不足。请换用较小的语料或模型。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/messages.py" />
      <source>Unexpected error: {error}</source>
      <translation>意外错误：{error}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/kinds.py" />
      <source>{order}-gram</source>
      <translation>{order}-gram</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/kinds.py" />
      <source>window {size}</source>
      <translation>窗口 {size}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/kinds.py" />
      <source>subsampling {share:g}</source>
      <translation>下采样 {share:g}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/kinds.py" />
      <source>n-gram</source>
      <translation>n-gram</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/kinds.py" />
      <source>Counts which words follow which. Quick, and good for typing.</source>
      <translation>统计词的接续频次。速度快，适合打字。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/kinds.py" />
      <source>NPLM</source>
      <translation>NPLM</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/kinds.py" />
      <source>A neural network that predicts the next word, and learns word vectors on the way.</source>
      <translation>预测下一个词的神经网络，同时学到词向量。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/kinds.py" />
      <source>CBOW</source>
      <translation>CBOW</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/kinds.py" />
      <source>Learns word vectors by predicting each word from the words around it.</source>
      <translation>由上下文预测中心词，从而学习词向量。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/kinds.py" />
      <source>Skip-gram</source>
      <translation>Skip-gram</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/kinds.py" />
      <source>Learns word vectors by predicting the words around each word.</source>
      <translation>由中心词预测上下文，从而学习词向量。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/kinds.py" />
      <source>Mixture</source>
      <translation>混合模型</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/kinds.py" />
      <source>A weighted sum of language models.</source>
      <translation>多个语言模型的加权和。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/kinds.py" />
      <source>Vectors</source>
      <translation>词向量</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/kinds.py" />
      <source>Word vectors that were trained elsewhere.</source>
      <translation>在别处训练的词向量。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/mixture/model.py" />
      <source>Give one weight for each of the {count} models.</source>
      <translation>请为这 {count} 个模型各指定一个权重。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/mixture/model.py" />
      <source>Each weight must be a number from 0 up, and at least one must be above 0.</source>
      <translation>权重必须是非负数，且至少有一个大于 0。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/mixture/settings.py" />
      <source>Cache of recent text</source>
      <translation>近期文本缓存</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/mixture/settings.py" />
      <source>Words and word pairs that came up a moment ago become likelier to come up again.</source>
      <translation>刚出现过的词和词对，再次出现的概率会提高。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/mixture/train.py" />
      <source>A mixture needs two language models, or one and the cache (--cache).</source>
      <translation>混合模型需要两个语言模型，或一个语言模型加缓存（--cache）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/mixture/train.py" />
      <source>Scoring the validation set</source>
      <translation>正在为验证集打分</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/mixture/train.py" />
      <source>Fitting the weights</source>
      <translation>正在拟合权重</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/mixture/train.py" />
      <source>These models read text differently: {label} ({flag}) is not the same for all. Train or import them with the same reading settings.</source>
      <translation>这些模型读取文本的方式不同：“{label}”（{flag}）不一致。请用相同的读取设置训练或导入。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/monitor.py" />
      <source>Epoch {epoch} of {epochs}</source>
      <translation>第 {epoch}/{epochs} 轮</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/monitor.py" />
      <source>The loss rose instead of falling, so training stopped and kept the last good weights. Try a learning rate (--lr) of {lower:g} or less.</source>
      <translation>损失不降反升，训练已停止，并保留了最后一组正常的权重。请把学习率（--lr）设为 {lower:g} 或更小。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/fast/suffix_array.py" />
      <source>Counting n-grams</source>
      <translation>正在统计 n-gram</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/memory_check.py" />
      <source>Counting this text needs {needed} of memory, and {free} is free. Use a shorter text.</source>
      <translation>统计这份文本需要 {needed} 内存，而可用内存为 {free}。请换用较短的文本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/memory_check.py" />
      <source>This model needs {needed} of memory, and {free} is free. Set Order (--order) to {order}, or Pruning (--prune) to {prune}.</source>
      <translation>此模型需要 {needed} 内存，而可用内存为 {free}。请把阶数（--order）设为 {order}，或把剪枝（--prune）设为 {prune}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/memory_check.py" />
      <source>This model needs {needed} of memory, and {free} is free. Set Order (--order) to {order}.</source>
      <translation>此模型需要 {needed} 内存，而可用内存为 {free}。请把阶数（--order）设为 {order}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/memory_check.py" />
      <source>This model needs {needed} of memory, and {free} is free. Use a shorter text.</source>
      <translation>此模型需要 {needed} 内存，而可用内存为 {free}。请换用较短的文本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/settings.py" />
      <source>Order</source>
      <translation>阶数</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/settings.py" />
      <source>The n in n-gram: each word is predicted from the n-1 words before it.</source>
      <translation>即 n-gram 中的 n：每个词由它前面的 n-1 个词来预测。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/settings.py" />
      <source>Smoothing</source>
      <translation>平滑</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/settings.py" />
      <source>How counts become probabilities. Kneser-Ney predicts best. Maximum likelihood gives zero to whatever it has not seen.</source>
      <translation>如何由频次得到概率。Kneser-Ney 预测得最准；最大似然把没见过的都算作零。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/settings.py" />
      <source>Kneser-Ney</source>
      <translation>Kneser-Ney</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/settings.py" />
      <source>Witten-Bell</source>
      <translation>Witten-Bell</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/settings.py" />
      <source>Add-k</source>
      <translation>加 k</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/settings.py" />
      <source>Maximum likelihood</source>
      <translation>最大似然</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/settings.py" />
      <source>Added count (k)</source>
      <translation>平滑系数（k）</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/settings.py" />
      <source>For add-k: what is added to every count. 1 is Laplace's rule.</source>
      <translation>用于加 k 平滑：给每个频次加上的数。取 1 即拉普拉斯平滑。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/settings.py" />
      <source>Pruning</source>
      <translation>剪枝</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/settings.py" />
      <source>Drop n-grams that occur at most this many times, for a smaller model. 0 keeps them all.</source>
      <translation>丢弃出现次数不超过此值的 n-gram，以缩小模型。0 表示全部保留。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/settings.py" />
      <source>Prune from order</source>
      <translation>剪枝起始阶</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/settings.py" />
      <source>Shorter n-grams than this are never dropped.</source>
      <translation>低于此阶的 n-gram 一律保留。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/train.py" />
      <source>Order {order} of {orders}</source>
      <translation>第 {order}/{orders} 阶</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/ngram/train.py" />
      <source>This text has too few rare n-grams to estimate Kneser-Ney's discounts at order {orders}, so 0.5, 1 and 1.5 were used there.</source>
      <translation>文本中的低频 n-gram 太少，无法估计第 {orders} 阶的 Kneser-Ney 折扣，已改用 0.5、1 和 1.5。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/costs.py" />
      <source>This network needs {needed} of memory, and {available} is free. Lower Dimension (--dim), Hidden units (--hidden) or Batch size (--batch), or raise Minimum count (--min-count).</source>
      <translation>此网络需要 {needed} 内存，而可用内存为 {available}。请调低维度（--dim）、隐藏单元数（--hidden）或批大小（--batch），或调高最小频次（--min-count）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Preset</source>
      <translation>预设</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Trades time for quality. It chooses every setting that you leave open.</source>
      <translation>在时间与质量之间取舍。未指定的设置都由它决定。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Quick</source>
      <translation>快速</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Balanced</source>
      <translation>均衡</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Best</source>
      <translation>最佳</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>The network reads one word fewer than this to predict the next.</source>
      <translation>网络读入的词数比此值少一，据此预测下一个词。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Dimension</source>
      <translation>维度</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>How many numbers make a word's vector.</source>
      <translation>一个词向量由多少个数组成。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Hidden units</source>
      <translation>隐藏单元数</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>The size of the tanh layer.</source>
      <translation>tanh 层的大小。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Epochs</source>
      <translation>轮数</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>How many times to go through the text.</source>
      <translation>把文本从头到尾训练多少遍。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Learning rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>The size of the largest steps. After a short warm-up it falls steadily to zero.</source>
      <translation>最大的步长。短暂预热后逐渐降到零。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Softmax in training</source>
      <translation>训练用 Softmax</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Full scores every word at each step, as in the textbook. Sampled scores a few hundred and is far faster. The probabilities that you see are exact either way.</source>
      <translation>“完整”像教科书那样，每一步都为所有词打分。“采样”只为几百个词打分，快得多。无论选哪种，显示的概率都是精确值。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Sampled</source>
      <translation>采样</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Full</source>
      <translation>完整</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Near words</source>
      <translation>独立权重的词数</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>How many of the last words have their own weights in the tanh layer. The words before them share theirs, so a long context costs little.</source>
      <translation>最后几个词在 tanh 层各有自己的权重。更早的词共用一组权重，所以长上下文的开销很小。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Sampled words</source>
      <translation>采样词数</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>For the sampled softmax: how many words each true word competes with.</source>
      <translation>用于采样 Softmax：每个目标词与多少个词竞争。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Batch size</source>
      <translation>批大小</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>How many predictions make one step.</source>
      <translation>每一步包含多少次预测。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Dropout</source>
      <translation>Dropout</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>The share of inputs and hidden units silenced in training, against learning by heart.</source>
      <translation>训练时随机屏蔽的输入和隐藏单元的比例，用于防止过拟合。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Weight decay</source>
      <translation>权重衰减</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>How strongly each step shrinks the weights, against learning by heart.</source>
      <translation>每一步缩小权重的力度，用于防止过拟合。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Tied vectors</source>
      <translation>权重共享</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Use each word's vector as its output weights too. It needs as many hidden units as dimensions.</source>
      <translation>把每个词的向量同时用作它的输出权重。要求隐藏单元数与维度相等。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Direct connections</source>
      <translation>直连边</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Also connect the context's vectors straight to the output layer.</source>
      <translation>把上下文的向量同时直接连到输出层。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/settings.py" />
      <source>Tied vectors (--tied) need as many hidden units (--hidden) as dimensions (--dim).</source>
      <translation>权重共享（--tied）要求隐藏单元数（--hidden）与维度（--dim）相等。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/nplm/train.py" />
      <source>The validation loss was lowest {share:.0%} of the way through. Those weights were kept.</source>
      <translation>验证集损失在训练进行到 {share:.0%} 时最低，已保留当时的权重。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/settings.py" />
      <source>Rarer words are not modelled one by one.</source>
      <translation>频次更低的词不单独建模。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/settings.py" />
      <source>Vocabulary cap</source>
      <translation>词表上限</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/settings.py" />
      <source>Model only this many of the commonest words. 0 sets no cap.</source>
      <translation>只为最常见的这么多个词建模。0 表示不限。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/settings.py" />
      <source>Threads</source>
      <translation>线程数</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/settings.py" />
      <source>How many processor cores train at once.</source>
      <translation>同时用多少个处理器核心训练。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/settings.py" />
      <source>Starts the random numbers. On one thread, the same seed gives the same model.</source>
      <translation>随机数的起点。单线程时，种子相同，模型就相同。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/training.py" />
      <source>This model was trained on another text or split, so it cannot go on with this one.</source>
      <translation>此模型是用另一份文本或另一种划分训练的，不能在这份文本上继续训练。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/training.py" />
      <source>{label} ({flag}) cannot change when a model is trained further.</source>
      <translation>追加训练时不能更改“{label}”（{flag}）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/settings.py" />
      <source>Output layer</source>
      <translation>输出层</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/settings.py" />
      <source>Hierarchical softmax walks a Huffman tree to the word. Negative sampling tells it from random words.</source>
      <translation>层次 Softmax 沿哈夫曼树走到目标词；负采样则把目标词与随机词区分开。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/settings.py" />
      <source>Hierarchical softmax</source>
      <translation>层次 Softmax</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/settings.py" />
      <source>Negative sampling</source>
      <translation>负采样</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/settings.py" />
      <source>The size of the first steps. It falls steadily to zero.</source>
      <translation>初始步长，之后逐渐降到零。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/settings.py" />
      <source>Negatives</source>
      <translation>负样本数</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/settings.py" />
      <source>For negative sampling: how many random words each true word is told from.</source>
      <translation>用于负采样：每个目标词要与多少个随机词区分开。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/settings.py" />
      <source>Subsampling</source>
      <translation>下采样</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/settings.py" />
      <source>Words that make up more than about this share of the text are often skipped. 0 keeps them all.</source>
      <translation>在文本中的占比大约超过此值的词会经常被跳过。0 表示全部保留。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/settings.py" />
      <source>Context vectors</source>
      <translation>上下文向量</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/settings.py" />
      <source>Whether the context's vectors are averaged or summed. Either way, each gets the whole error.</source>
      <translation>对上下文的向量求平均还是求和。无论哪种，每个向量都得到完整的误差。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/settings.py" />
      <source>Mean</source>
      <translation>求平均</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/settings.py" />
      <source>Sum</source>
      <translation>求和</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/train.py" />
      <source>These vectors need {needed} of memory, and {available} is free. Lower Dimension (--dim) or raise Minimum count (--min-count).</source>
      <translation>这些词向量需要 {needed} 内存，而可用内存为 {available}。请调低维度（--dim）或调高最小频次（--min-count）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/train.py" />
      <source>No word has a context: every sentence of this text is a single word. word2vec learns from neighbouring words, so give it running text, not a word list.</source>
      <translation>没有一个词有上下文：这份文本的每个句子都只有一个词。word2vec 从相邻的词中学习，请提供连贯的文本，而不是词语列表。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/models/word2vec/train.py" />
      <source>No word has a context: no sentence holds two words that are common enough to keep. Lower Minimum count (--min-count), raise Vocabulary cap (--max-words) or give more text.</source>
      <translation>没有一个词有上下文：没有哪个句子含有两个达到保留条件的词。请调低最小频次（--min-count）、调高词表上限（--max-words），或提供更多文本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/settings.py" />
      <source>{label} ({flag}) cannot be {value}.</source>
      <translation>“{label}”（{flag}）不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/settings.py" />
      <source>{label} ({flag}) must be one of {choices}, not {value}.</source>
      <translation>“{label}”（{flag}）必须是 {choices} 之一，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/settings.py" />
      <source>{label} ({flag}) must be from {low:,} to {high:,}, not {value}.</source>
      <translation>“{label}”（{flag}）必须在 {low:,} 到 {high:,} 之间，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/settings.py" />
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/settings.py" />
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/array_file.py" />
      <source>its checksum is wrong</source>
      <translation>校验和不符</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/array_file.py" />
      <source>its parts do not fit together</source>
      <translation>各部分互不吻合</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/array_file.py" />
      <source>{path} is damaged ({reason}). Use another copy of it.</source>
      <translation>{path} 已损坏（{reason}）。请换一份副本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/array_file.py" />
      <source>{path} is not a Wordlab file. If it holds vectors or an ARPA model, import it.</source>
      <translation>{path} 不是 Wordlab 文件。如果它是词向量或 ARPA 模型，请使用导入功能。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/array_file.py" />
      <source>it is cut short, or its header is broken</source>
      <translation>文件不完整，或文件头有误</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/array_file.py" />
      <source>{path} was saved by a newer Wordlab. Upgrade to open it.</source>
      <translation>{path} 由较新版本的 Wordlab 保存。请升级后再打开。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/atomic.py" />
      <source>Cannot replace {path}: another program, such as Excel or a virus scanner, has it open. Close it there, or choose another name.</source>
      <translation>无法替换 {path}：它正被其他程序（如 Excel 或杀毒软件）占用。请先在那里关闭它，或换一个文件名。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/atomic.py" />
      <source>Cannot write {path}: it is not a file. Give a file's name.</source>
      <translation>无法写入 {path}：它不是文件。请指定文件名。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/atomic.py" />
      <source>Cannot write {path}: {reason}. Choose another place.</source>
      <translation>无法写入 {path}：{reason}。请另选位置。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_reader.py" />
      <source>It must start with a log probability, a number that is 0 or less.</source>
      <translation>该行必须以对数概率开头，即一个不大于 0 的数。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_reader.py" />
      <source>Its back-off weight is out of range.</source>
      <translation>该行的回退权重超出范围。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_reader.py" />
      <source>It must hold a log probability, a {order}-gram and at most a back-off weight.</source>
      <translation>该行必须包含一个对数概率、一个 {order}-gram 和至多一个回退权重。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_reader.py" />
      <source>It has a word that is not among the 1-grams.</source>
      <translation>该行有一个词不在 1-gram 中。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_reader.py" />
      <source>The words of {path} cannot be read. Name its encoding (--encoding).</source>
      <translation>无法读取 {path} 中的词。请指定字符编码（--encoding）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_reader.py" />
      <source>{path} is in IRSTLM's {format} format, whose numbers are not ARPA's. Convert it first, with compile-lm --text=yes.</source>
      <translation>{path} 是 IRSTLM 的 {format} 格式，其中数值的含义与 ARPA 不同。请先用 compile-lm --text=yes 转换。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_reader.py" />
      <source>The file ends before {heading}. It is cut short, or not ARPA.</source>
      <translation>文件在 {heading} 之前就结束了。它不完整，或不是 ARPA 格式。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_reader.py" />
      <source>{heading} should come here.</source>
      <translation>此处应为 {heading}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_reader.py" />
      <source>The highest order that can be read is {limit}.</source>
      <translation>最高只能读取 {limit} 阶。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_reader.py" />
      <source>{path} lists {count:,} n-grams, which need {needed} of memory, and {free} is free. Prune it first.</source>
      <translation>{path} 列有 {count:,} 个 n-gram，需要 {needed} 内存，而可用内存为 {free}。请先剪枝。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_reader.py" />
      <source>The file has no &lt;unk&gt;, so an unseen word gets a probability of 1e-100.</source>
      <translation>文件中没有 &lt;unk&gt;，因此未登录词的概率记为 1e-100。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_reader.py" />
      <source>The file has no &lt;/s&gt;, so a sentence's end gets a 1-gram probability of 0.05.</source>
      <translation>文件中没有 &lt;/s&gt;，因此句末的一元概率取 0.05。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_reader.py" />
      <source>The header promises {promised:,} n-grams here, but there are {found:,}. Use a whole copy.</source>
      <translation>文件头声明此处有 {promised:,} 个 n-gram，实际却有 {found:,} 个。请使用完整的副本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_reader.py" />
      <source>It repeats the n-gram of line {line}.</source>
      <translation>该行与第 {line} 行的 n-gram 重复。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_reader.py" />
      <source>Its context is not among the {order}-grams.</source>
      <translation>该行的上下文不在 {order}-gram 中。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_text.py" />
      <source>{path}, line {line}: {problem}</source>
      <translation>{path} 第 {line} 行：{problem}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_text.py" />
      <source>This line is far too long. Give an ARPA file.</source>
      <translation>该行过长。请提供 ARPA 文件。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_writer.py" />
      <source>Writing {name}</source>
      <translation>正在写入 {name}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/arpa_writer.py" />
      <source>ARPA cannot hold the {count:,} words past this model's cut-off, so other tools will score them as unseen words. Every other word scores as it does here.</source>
      <translation>ARPA 无法保存此模型词表截断之外的 {count:,} 个词，其他工具会把它们当作未登录词。其余各词的得分与这里一致。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/exchange.py" />
      <source>ARPA language model</source>
      <translation>ARPA 语言模型</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/exchange.py" />
      <source>word2vec text</source>
      <translation>word2vec 文本格式</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/exchange.py" />
      <source>word2vec binary</source>
      <translation>word2vec 二进制格式</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/exchange.py" />
      <source>Embedding Projector</source>
      <translation>Embedding Projector</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/exchange.py" />
      <source>No other tool reads this kind of model. Export each of its parts instead.</source>
      <translation>其他工具无法读取这种模型。请分别导出它的各个组成模型。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/exchange.py" />
      <source>This model cannot be exported as {format}. Choose from: {names}.</source>
      <translation>此模型无法导出为 {format}。可选格式：{names}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_reader.py" />
      <source>{path} holds sparse vectors (index:value, as in PPMI files), which cannot be imported. Use dense vectors, such as the SGNS or word2vec ones of the same text.</source>
      <translation>{path} 中是稀疏向量（“序号：数值”，如 PPMI 文件），无法导入。请改用稠密向量，例如同一语料的 SGNS 或 word2vec 向量。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_reader.py" />
      <source>{path} is a whole fastText model. Import its .vec file instead.</source>
      <translation>{path} 是完整的 fastText 模型。请改为导入它的 .vec 文件。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_reader.py" />
      <source>{path} is a Python pickle, which is not safe to open. In gensim, save the vectors with save_word2vec_format.</source>
      <translation>{path} 是 Python pickle 文件，打开它不安全。请在 gensim 中用 save_word2vec_format 保存词向量。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_rows.py" />
      <source>{path} has vectors of {dim:,} numbers. They must have from 1 to {limit:,}.</source>
      <translation>{path} 中的向量有 {dim:,} 维，而维度必须在 1 到 {limit:,} 之间。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_rows.py" />
      <source>Reading vectors: {count:,} words</source>
      <translation>正在读取词向量：{count:,} 个词</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_rows.py" />
      <source>The file's first line promises {count:,} words, but it holds {found:,}.</source>
      <translation>文件首行声明有 {count:,} 个词，实际却有 {found:,} 个。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_rows.py" />
      <source>Repeated words left out: {count:,}.</source>
      <translation>已略去 {count:,} 个重复的词。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_rows.py" />
      <source>Left out, as they are not words: {names}.</source>
      <translation>以下各项不是词，已略去：{names}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_rows.py" />
      <source>{path} holds no word vectors.</source>
      <translation>{path} 中没有词向量。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_rows.py" />
      <source>{path} is cut short or damaged: it does not hold the {count:,} vectors of {dim:,} numbers that its first line promises. Use another copy of it.</source>
      <translation>{path} 不完整或已损坏：内容与首行声明的 {count:,} 个 {dim:,} 维向量不符。请换一份副本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_rows.py" />
      <source>{path} needs more than the {free} of memory that is free. Import only its first {count:,} words (--max-words).</source>
      <translation>{path} 所需的内存超过了可用的 {free}。请只导入前 {count:,} 个词（--max-words）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_rows.py" />
      <source>Mended words that were cut in mid-character: {count:,}, such as “{word}”.</source>
      <translation>已修复 {count:,} 个在字符中间被截断的词，如“{word}”。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_rows.py" />
      <source>The words in {path} are not text. Use another copy of it.</source>
      <translation>{path} 中的词不是有效文本。请换一份副本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_rows.py" />
      <source>The words were read as {encoding}.</source>
      <translation>已按 {encoding} 编码读取各词。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_rows.py" />
      <source>In {path}, the vector of “{word}” holds NaN or a huge number. Use another copy of it.</source>
      <translation>{path} 中“{word}”的向量含有 NaN 或过大的数。请换一份副本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_text.py" />
      <source>Line {line:,} of {path} should be a word and {dim:,} numbers, but is “{text}”. Mend the file, or use another copy of it.</source>
      <translation>{path} 第 {line:,} 行应为一个词和 {dim:,} 个数，实际却是“{text}”。请修正文件，或换一份副本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_text.py" />
      <source>{path} is not a file that can be imported. Give an ARPA model, or word2vec, GloVe or fastText vectors: a word and its numbers on each line.</source>
      <translation>无法导入 {path}。请提供 ARPA 模型，或 word2vec、GloVe、fastText 词向量（每行一个词及其各维数值）。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_writer.py" />
      <source>In the Embedding Projector, load {vectors}, then {words}.</source>
      <translation>请在 Embedding Projector 中先加载 {vectors}，再加载 {words}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_writer.py" />
      <source>Words written with _ for a space: {count:,}, such as “{word}”.</source>
      <translation>有 {count:,} 个词中的空格被写成了 _，如“{word}”。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/formats/vector_writer.py" />
      <source>Writing vectors</source>
      <translation>正在写入词向量</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/list_files.py" />
      <source>{path} is too large for a word list. The limit is {size}.</source>
      <translation>{path} 太大，不能作为词单。上限为 {size}。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/list_files.py" />
      <source>{path} has a very long cell or an unclosed quotation mark.</source>
      <translation>{path} 中有过长的单元格或未闭合的引号。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/list_files.py" />
      <source>{path} holds no words.</source>
      <translation>{path} 中没有词。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/segmented_text.py" />
      <source>{path} is one of the corpus's own files. Choose another name.</source>
      <translation>{path} 是该语料自己的文件。请换一个名字。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/word_lists.py" />
      <source>The word list in {path} cannot be read. Mend or delete it.</source>
      <translation>无法读取 {path} 中的词单。请修复或删除该文件。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/workspace/bundle.py" />
      <source>A bundle holds at most {count:,} models.</source>
      <translation>一个实验包最多容纳 {count:,} 个模型。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/workspace/bundle.py" />
      <source>Loading {name}</source>
      <translation>正在加载 {name}</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/workspace/bundle.py" />
      <source>{path} is not a Wordlab bundle, or it is cut short.</source>
      <translation>{path} 不是 Wordlab 实验包，或者文件不完整。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/workspace/bundle.py" />
      <source>{path} is damaged. Use another copy of it.</source>
      <translation>{path} 已损坏。请改用其他副本。</translation>
    </message>
    <message>
      <location filename="../../engine/wordlab/storage/workspace/bundle.py" />
      <source>Opening {path} needs {size} of free disk space.</source>
      <translation>打开 {path} 需要 {size} 的可用磁盘空间。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/app/application.py" />
      <source>The first start takes a little longer, while Wordlab compiles itself for this computer.</source>
      <translation>首次启动会稍慢一些，Wordlab 正在针对这台电脑进行编译。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/app/launch.py" />
      <source>Wordlab could not start. {reason}</source>
      <translation>Wordlab 无法启动。{reason}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/app/launch.py" />
      <source>The details are in {path}.</source>
      <translation>详细信息见 {path}。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/app/startup_errors.py" />
      <source>Wordlab cannot open its window, because there is no display. Run it on a desktop, or connect with `ssh -X`. Without a screen, use the command line: `wordlab --help`.</source>
      <translation>没有显示设备，Wordlab 无法打开窗口。请在桌面环境中运行，或用 `ssh -X` 连接。没有屏幕时请使用命令行：`wordlab --help`。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/app/startup_errors.py" />
      <source>Wordlab cannot open its window without {libraries}. On Debian or Ubuntu, run: sudo apt install {packages}</source>
      <translation>缺少 {libraries}，Wordlab 无法打开窗口。在 Debian 或 Ubuntu 上请运行：sudo apt install {packages}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/app/startup_errors.py" />
      <source>Wordlab cannot open its window: {reason}. Check that you are on a desktop and that pyside6-essentials is installed, or use the command line: `wordlab --help`.</source>
      <translation>Wordlab 无法打开窗口：{reason}。请确认处于桌面环境且已安装 pyside6-essentials，或使用命令行：`wordlab --help`。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/about.py" />
      <source>The samples are sentences by the contributors to Tatoeba (tatoeba.org), under CC BY 2.0 FR.</source>
      <translation>示例语料是 Tatoeba（tatoeba.org）贡献者编写的句子，采用 CC BY 2.0 FR 许可。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/about.py" />
      <source>Pinyin draws on CC-CEDICT (MDBG, CC BY-SA 4.0), SUBTLEX-CH word counts (Cai and Brysbaert, 2010), pypinyin and jieba's word counts (MIT).</source>
      <translation>拼音功能使用了 CC-CEDICT（MDBG，CC BY-SA 4.0）、SUBTLEX-CH 词频（Cai 和 Brysbaert，2010）、pypinyin 以及 jieba 词频（MIT）。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/about.py" />
      <source>The samples, the dictionary and word counts of People's Daily Online come with the hsg package.</source>
      <translation>示例语料、词典和人民网词频均随 hsg 软件包提供。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/about.py" />
      <source>Chinese is segmented by rjieba and converted by OpenCC.</source>
      <translation>中文分词使用 rjieba，繁简转换使用 OpenCC。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/about.py" />
      <source>Built with Qt for Python (LGPL), NumPy, Numba, pyqtgraph and Material Design Icons.</source>
      <translation>基于 Qt for Python（LGPL）、NumPy、Numba、pyqtgraph 和 Material Design Icons 构建。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/about.py" />
      <source>A workbench for the classic language models. Free under the MIT licence.</source>
      <translation>经典语言模型的实验台。自由软件，采用 MIT 许可证。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/about.py" />
      <source>Credits</source>
      <translation>致谢</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/about.py" />
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/about.py" />
      <source>About Wordlab</source>
      <translation>关于 Wordlab</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/banner.py" />
      <source>Dismiss</source>
      <translation>关闭提示</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/corpus_actions.py" />
      <source>Read again with other settings…</source>
      <translation>换用其他设置重新读取…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/corpus_actions.py" />
      <source>Rename this corpus…</source>
      <translation>重命名此语料…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/corpus_actions.py" />
      <source>Export the segmented text…</source>
      <translation>导出分词后的文本…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/corpus_actions.py" />
      <source>Save a report…</source>
      <translation>保存实验报告…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/corpus_actions.py" />
      <source>Save with its models as a bundle…</source>
      <translation>连同模型保存为实验包…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/corpus_actions.py" />
      <source>Delete this corpus…</source>
      <translation>删除此语料…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/corpus_actions.py" />
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/corpus_actions.py" />
      <source>The corpus's name:</source>
      <translation>语料的名称：</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/corpus_actions.py" />
      <source>{name} (segmented)</source>
      <translation>{name}（已分词）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/corpus_actions.py" />
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/corpus_actions.py" />
      <source>Plain text</source>
      <translation>纯文本</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/help.py" />
      <source>Wordlab help</source>
      <translation>Wordlab 帮助</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/help.py" />
      <source>Getting started</source>
      <translation>入门</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>Click a word anywhere, or find one above, to see its count, neighbours, next words and lines.</source>
      <translation>点击任意位置的词，或在上方查找，即可查看它的频次、近邻、后续词和例句。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>No word selected</source>
      <translation>未选择词语</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>For example:</source>
      <translation>例如：</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>Neighbours</source>
      <translation>近邻</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>Likely next</source>
      <translation>可能的下一个词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>In the text</source>
      <translation>例句</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>It is not in this corpus.</source>
      <translation>此语料中没有这个词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>Count</source>
      <translation>频次</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>Hits</source>
      <translation>命中数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>Documents</source>
      <translation>文档</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>{rank:,} of {words:,}</source>
      <translation>{rank:,} / {words:,}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>Per million</source>
      <translation>每百万词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>Huffman code</source>
      <translation>哈夫曼编码</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>Concordance</source>
      <translation>语境检索</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>Per million, by group</source>
      <translation>各分组的每百万词频</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/inspector.py" />
      <source>Per million, by {field}</source>
      <translation>每百万词频（按 {field}）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>&amp;Models</source>
      <translation>模型(&amp;M)</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Help for this tab</source>
      <translation>本页帮助</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Show the workspace folder and log</source>
      <translation>显示工作区文件夹和日志</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Choose a trained model in the list first.</source>
      <translation>请先在列表中选择一个训练好的模型。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Open text…</source>
      <translation>打开文本…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Open sample</source>
      <translation>打开示例</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Downloads…</source>
      <translation>下载…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Open recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Open model or bundle…</source>
      <translation>打开模型或实验包…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Import vectors or ARPA…</source>
      <translation>导入词向量或 ARPA…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Save model as…</source>
      <translation>模型另存为…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Export as</source>
      <translation>导出为</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Export to Rime or fcitx5…</source>
      <translation>导出到 Rime 或 fcitx5…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Train all</source>
      <translation>全部训练</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Pause or resume training</source>
      <translation>暂停或恢复训练</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Stop training</source>
      <translation>停止训练</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Mix language models…</source>
      <translation>混合语言模型…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Selected model</source>
      <translation>所选模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Find a word</source>
      <translation>查找词语</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Go to the models</source>
      <translation>转到模型列表</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Full screen</source>
      <translation>全屏</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Larger text</source>
      <translation>放大文字</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Smaller text</source>
      <translation>缩小文字</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Usual text size</source>
      <translation>恢复文字大小</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Follow the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/menus.py" />
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/sidebar.py" />
      <source>No text is open</source>
      <translation>尚未打开文本</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/sidebar.py" />
      <source>Samples, and what can be done with this corpus</source>
      <translation>示例语料，以及对此语料的操作</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/sidebar.py" />
      <source>Train each of the six models that this corpus lacks, with settings that suit its size.</source>
      <translation>训练六种模型中此语料还没有的，并按语料规模选择合适的设置。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/sidebar.py" />
      <source>Models</source>
      <translation>模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/sidebar.py" />
      <source>{count:,} tokens</source>
      <translation>{count:,} 个词元</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/sidebar.py" />
      <source>No model yet</source>
      <translation>还没有模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/sidebar.py" />
      <source>done</source>
      <translation>完成</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/status_bar.py" />
      <source>Stop. A model keeps what it has learned so far.</source>
      <translation>停止。模型会保留已学到的内容。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/status_bar.py" />
      <source>{count} more queued</source>
      <translation>另有 {count} 个在排队</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/status_bar.py" />
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/status_bar.py" />
      <source>Start again</source>
      <translation>重新开始</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/status_bar.py" />
      <source>Working…</source>
      <translation>正在处理…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/status_bar.py" />
      <source>Stopped</source>
      <translation>已停止</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/welcome.py" />
      <source>New here? F1 opens help.</source>
      <translation>初次使用？按 F1 查看帮助。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/welcome.py" />
      <source>Open your own text…</source>
      <translation>打开自己的文本…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/welcome.py" />
      <source>Train six models on the open text.</source>
      <translation>用当前文本训练六个模型。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/welcome.py" />
      <source>Open the Lesson</source>
      <translation>打开教程</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/window.py" />
      <source>Corpus and models</source>
      <translation>语料和模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/window.py" />
      <source>Word inspector</source>
      <translation>词语详情</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/window.py" />
      <source>They could not be saved in the workspace. To keep one, use File &gt; Save model as.</source>
      <translation>它们未能保存到工作区。如需保留，请使用“文件 &gt; 模型另存为”。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/window.py" />
      <source>Quit and lose these models: {names}?</source>
      <translation>要退出并丢弃以下模型吗：{names}？</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/window.py" />
      <source>It could not be saved in the workspace. Free some space, or copy it elsewhere.</source>
      <translation>这些内容未能保存到工作区。请腾出磁盘空间，或将其复制到别处。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/window.py" />
      <source>Quit and lose your latest typing?</source>
      <translation>退出并丢弃最近输入的内容？</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/shell/window.py" />
      <source>Show or hide: {panel}</source>
      <translation>显示或隐藏：{panel}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/state/downloader.py" />
      <source>“{name}” is ready.</source>
      <translation>“{name}”已就绪。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/state/library.py" />
      <source>Reading the text</source>
      <translation>正在读取文本</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/state/run_store.py" />
      <source>The text is open, but could not be kept for next time. {reason}</source>
      <translation>文本已打开，但未能保存以供下次使用。{reason}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/state/run_store.py" />
      <source>“{name}” could not be saved in the workspace. It stays in memory: use File &gt; Save model as. {reason}</source>
      <translation>“{name}”未能保存到工作区，目前仍在内存中：请使用“文件 &gt; 模型另存为”。{reason}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/state/state.py" />
      <source>All six models are here already. The Train tab trains others.</source>
      <translation>六种模型都已齐全。可在“训练”页训练其他模型。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/state/state.py" />
      <source>{name} has a row for {count:,} of {total:,} documents.</source>
      <translation>{total:,} 篇文档中，有 {count:,} 篇在 {name} 里有对应的行。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/state/state.py" />
      <source>Saving {name}</source>
      <translation>正在保存 {name}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/state/state.py" />
      <source>Saved {path}.</source>
      <translation>已保存 {path}。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/state/training_queue.py" />
      <source>It was stopped too soon to be of use.</source>
      <translation>停止得太早，模型还不能使用。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/state/word_lists.py" />
      <source>Word list</source>
      <translation>词单</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/base.py" />
      <source>Train</source>
      <translation>训练</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/base.py" />
      <source>Type</source>
      <translation>输入</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/base.py" />
      <source>Tree</source>
      <translation>哈夫曼树</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/base.py" />
      <source>Embeddings</source>
      <translation>词向量</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/base.py" />
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/base.py" />
      <source>Lesson</source>
      <translation>教程</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/base.py" />
      <source>Reading the text…</source>
      <translation>正在读取文本…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/base.py" />
      <source>A model is on its way…</source>
      <translation>模型即将就绪…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/base.py" />
      <source>Train one</source>
      <translation>训练一个</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/base.py" />
      <source>Select {model}</source>
      <translation>选择 {model}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/base.py" />
      <source>Live mixture</source>
      <translation>实时混合</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/chain_view.py" />
      <source>perplexity {value}</source>
      <translation>困惑度 {value}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/chain_view.py" />
      <source>Surprisal: {bits:.1f} bits</source>
      <translation>惊异度：{bits:.1f} 比特</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/chain_view.py" />
      <source>The model has never seen this here, and does not smooth its counts.</source>
      <translation>模型从未在这个位置见过它，且没有做平滑。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/chain_view.py" />
      <source>It does not know this word: {unknown} for any unknown word × {spelling} for this spelling.</source>
      <translation>模型不认识这个词：出现未登录词的概率 {unknown} × 这种拼写的概率 {spelling}。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/chain_view.py" />
      <source>This is the chance of any unknown word.</source>
      <translation>这是出现任意未登录词的概率。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/chain_view.py" />
      <source>This is the chance that the sentence ends here.</source>
      <translation>这是句子在此结束的概率。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_figure.py" />
      <source>{changed:,} of {tested:,} words pass the dashed line, so chance does not explain their change (5% level, {shuffles} shuffles of the documents). The columns give each word's nearest neighbours.</source>
      <translation>{tested:,} 个词中有 {changed:,} 个超过虚线，其变化不能用偶然来解释（显著性水平 5%，随机打乱文档 {shuffles} 次）。右侧两列是各词的近邻。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_figure.py" />
      <source>Words whose use differs most</source>
      <translation>用法差别最大的词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_figure.py" />
      <source>No word differs by more than chance</source>
      <translation>没有词的差别超出随机波动</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_figure.py" />
      <source>Change</source>
      <translation>变化值</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_figure.py" />
      <source>Keyness is the log-likelihood ratio. A bar has the colour of the side that uses the word more. The sides have {first:,} and {second:,} tokens.</source>
      <translation>关键性即对数似然比。条形的颜色表示哪一边更常用这个词。两边各有 {first:,} 和 {second:,} 个词元。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_figure.py" />
      <source>Words whose frequency differs most</source>
      <translation>频率差别最大的词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_figure.py" />
      <source>Keyness</source>
      <translation>关键性</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_figure.py" />
      <source>uses: {uses:,} · documents: {documents:,}</source>
      <translation>{uses:,} 次 · {documents:,} 篇文档</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Settings of the comparison…</source>
      <translation>比较设置…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>against</source>
      <translation>对比</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>By use</source>
      <translation>按用法</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>By keyness</source>
      <translation>按关键性</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>How far the word's two vectors lie apart, in standard deviations above shuffled documents.</source>
      <translation>这个词的两个向量相距多远，以高出随机打乱结果的标准差个数计。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>How much its frequency differs (log-likelihood). It is positive if the second side has more.</source>
      <translation>频率的差别（对数似然比）。第二组更常用时为正。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Word</source>
      <translation>词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>A tick marks a change that chance does not explain.</source>
      <translation>打勾表示这个变化不能用随机波动解释。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>word change</source>
      <translation>词语变化</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Top words</source>
      <translation>排行</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Lines</source>
      <translation>索引行</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Find the words that two groups of documents use differently. Two trainings always differ, so each word is tested against what shuffling the documents between the sides gives.</source>
      <translation>找出两组文档中用法不同的词。两次训练的结果总会有差别，所以每个词都要和随机打乱文档后的结果对照检验。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Choose two groups above and press Compare. New group… in either list defines another.</source>
      <translation>在上方选择两个分组，再点“比较”。用任一列表中的“新建分组…”可以定义别的分组。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Open a folder or a table to compare groups of its documents, or open a second corpus.</source>
      <translation>打开一个文件夹或表格，即可比较其中的各组文档；也可以再打开一份语料。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Settings of the comparison</source>
      <translation>比较设置</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>OK</source>
      <translation>确定</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>“{word}” was not tested</source>
      <translation>“{word}”未参加检验</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>A word needs {count} uses on each side.</source>
      <translation>一个词须在两边各出现 {count} 次。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>“{word}” is used differently</source>
      <translation>“{word}”的用法不同</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>“{word}” is within the range of chance</source>
      <translation>“{word}”的差别在随机波动之内</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Its vectors are {distance:.2f} apart, where shuffled documents give {expected:.2f}. That is a change of {change:.1f}, and the threshold is {threshold:.1f}.</source>
      <translation>两个向量相距 {distance:.2f}，随机打乱文档后为 {expected:.2f}。变化值为 {change:.1f}，阈值为 {threshold:.1f}。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>First side</source>
      <translation>第一组</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Second side</source>
      <translation>第二组</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Query</source>
      <translation>查询</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Group</source>
      <translation>分组</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Significant</source>
      <translation>显著</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Distance</source>
      <translation>距离</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Shuffled distance</source>
      <translation>打乱后的距离</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Log ratio</source>
      <translation>对数比</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_page.py" />
      <source>Uses</source>
      <translation>频次</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_sides.py" />
      <source>Choose a group or a corpus</source>
      <translation>选择分组或语料</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_sides.py" />
      <source>New group…</source>
      <translation>新建分组…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/change_sides.py" />
      <source>Both sides are the same. Choose another for one of them.</source>
      <translation>两边选的是同一份文本。请换掉其中一边。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/generation_page.py" />
      <source>Opening words, if any</source>
      <translation>开头的词（可不填）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/generation_page.py" />
      <source>Write again</source>
      <translation>重新生成</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/generation_page.py" />
      <source>Generated text</source>
      <translation>文本生成</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/generation_page.py" />
      <source>Opening words</source>
      <translation>开头的词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/generation_page.py" />
      <source>Sentence</source>
      <translation>句子</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/mix_dialog.py" />
      <source>Mix models</source>
      <translation>混合模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/mix_dialog.py" />
      <source>Fit the weights by EM</source>
      <translation>用 EM 算法拟合权重</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/mix_dialog.py" />
      <source>Set them by hand</source>
      <translation>手动设置</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/mix_dialog.py" />
      <source>Corpus's validation set</source>
      <translation>语料的验证集</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/mix_dialog.py" />
      <source>The text on which the weights are fitted. The scoreboard uses the test set.</source>
      <translation>用于拟合权重的文本。排行榜使用测试集。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/mix_dialog.py" />
      <source>Add the mixture</source>
      <translation>添加混合模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/mix_dialog.py" />
      <source>A mixture adds up its models' probabilities, each times a weight. They make different mistakes, so together they usually beat the best of them.</source>
      <translation>混合模型把各模型的概率加权相加。各模型犯的错不同，所以合起来通常胜过其中最好的一个。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/mix_dialog.py" />
      <source>Perplexity of the mixture</source>
      <translation>混合模型的困惑度</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/mix_dialog.py" />
      <source>Mixture + cache</source>
      <translation>混合模型 + 缓存</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/mix_dialog.py" />
      <source>Weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/mix_dialog.py" />
      <source>Perplexity alone</source>
      <translation>单独的困惑度</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/mix_dialog.py" />
      <source>EM needs text that the models have not seen. Choose a file, or set the weights by hand.</source>
      <translation>EM 算法需要模型没见过的文本。请选择文件，或手动设置权重。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/score_figure.py" />
      <source>People: {score:g}. Cosine: {cosine:.3f}.</source>
      <translation>人工评分：{score:g}。余弦：{cosine:.3f}。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/score_figure.py" />
      <source>{model} on {file}. It has the words for {answered:,} of {questions:,} questions ({coverage}).</source>
      <translation>{model} 在 {file} 上的结果。词表覆盖了 {questions:,} 道题中的 {answered:,} 道（{coverage}）。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/score_figure.py" />
      <source>{accuracy:.1%} of analogies right</source>
      <translation>类比正确率 {accuracy:.1%}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/score_figure.py" />
      <source>{answered:,} of {questions:,} asked</source>
      <translation>作答 {answered:,}/{questions:,}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/score_figure.py" />
      <source>Sections that only the CSV has room for: {count:,}</source>
      <translation>另有 {count:,} 个类别，仅在 CSV 中列出</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/score_figure.py" />
      <source>Spearman {spearman:.3f}, Pearson {pearson:.3f}</source>
      <translation>Spearman {spearman:.3f}，Pearson {pearson:.3f}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/score_figure.py" />
      <source>{model} on {file}. It has the words for {scored:,} of {pairs:,} pairs ({coverage}).</source>
      <translation>{model} 在 {file} 上的结果。词表覆盖了 {pairs:,} 个词对中的 {scored:,} 个（{coverage}）。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/score_figure.py" />
      <source>Cosine</source>
      <translation>余弦</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/score_figure.py" />
      <source>People's score</source>
      <translation>人工评分</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>Corpus's test set</source>
      <translation>语料的测试集</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>Continue</source>
      <translation>继续训练</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>There is no test set</source>
      <translation>没有测试集</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>This corpus is too short to have a test set. Choose a file that the models have not seen.</source>
      <translation>语料太短，无法划分测试集。请选择模型未见过的文件。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>Choose a file…</source>
      <translation>选择文件…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>Score on</source>
      <translation>评测文本</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>Scoreboard</source>
      <translation>排行榜</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>Perplexity</source>
      <translation>困惑度</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>As unsure as a choice among this many words. Lower is better.</source>
      <translation>相当于每次从这么多个词中猜一个。越低越好。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>Top-5 accuracy</source>
      <translation>Top-5 准确率</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>How often the next word is among five guesses. Higher is better.</source>
      <translation>下一个词落在前五个预测中的比例。越高越好。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>Keystrokes saved</source>
      <translation>按键节省率</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>By taking one of five suggestions as you type. Higher is better.</source>
      <translation>输入时有五个候选词可选。越高越好。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>{tokens:,} tokens, the same for every model. Ranked by perplexity on known words.</source>
      <translation>共 {tokens:,} 个词元，各模型相同。按已知词的困惑度排名。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>First result, on a sample of {sample:,} of the {tokens:,} tokens. The figures will change when all are scored.</source>
      <translation>初步结果：基于 {tokens:,} 个词元中抽取的 {sample:,} 个。全部评测完后，数字会更新。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>{models}: not ranked. {reason}</source>
      <translation>{models}：不参与排名。{reason}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>To rank a model, tick “Keep validation and test sets” in Train and train it again.</source>
      <translation>要让模型参与排名，请在“训练”中勾选“划分验证集和测试集”后重新训练。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>Measured on up to {count:,} words, evenly spaced through the text.</source>
      <translation>在文本中等距抽取至多 {count:,} 个词测得。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>Leaves out every word that a ranked model does not know, since models give unknown words different probabilities.</source>
      <translation>不计任一参与排名的模型的未登录词，因为各模型给未登录词分配概率的方式不同。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>Counts unknown words too, each with the probability of its spelling.</source>
      <translation>也计入未登录词，每个词都乘以其拼写的概率。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>The share of tokens outside its vocabulary: the OOV rate.</source>
      <translation>不在模型词表中的词元所占的比例，即 OOV 率。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>On the first {count:,} tokens, at one key a letter or Chinese character.</source>
      <translation>在前 {count:,} 个词元上测得，每个字母或汉字算一次按键。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>Whole clauses right at the first try, of up to {count:,} typed in full pinyin. Each model converts alone, without the base model.</source>
      <translation>用全拼输入至多 {count:,} 个分句，首选整句正确的比例。各模型单独转换，不使用基础模型。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>Training
time</source>
      <translation>训练
时间</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>A mixture's includes that of its models.</source>
      <translation>混合模型的时间包含各组成模型的训练时间。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>Size in
memory</source>
      <translation>内存
占用</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/scoreboard_page.py" />
      <source>The memory that its parameters take.</source>
      <translation>模型参数占用的内存。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/sentences_page.py" />
      <source>Write a few sentences, one on each line.</source>
      <translation>写几个句子，每行一句。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/sentences_page.py" />
      <source>Another example</source>
      <translation>换个例子</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/sentences_page.py" />
      <source>A sentence of the corpus, and the same words out of order. Can you tell which is which?</source>
      <translation>语料中的一个句子，以及打乱词序后的版本。你能分辨出来吗？</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/sentences_page.py" />
      <source>By probability</source>
      <translation>按概率</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/sentences_page.py" />
      <source>By perplexity</source>
      <translation>按困惑度</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/sentences_page.py" />
      <source>Rank by the sentence's probability. Shorter sentences have the advantage.</source>
      <translation>按句子的概率排名，短句占优。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/sentences_page.py" />
      <source>Rank by the mean surprisal per word, which is fair to longer sentences.</source>
      <translation>按每个词的平均惊异度排名，对长句更公平。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/sentences_page.py" />
      <source>expected</source>
      <translation>意料之中</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/sentences_page.py" />
      <source>surprising</source>
      <translation>出乎意料</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/sentences_page.py" />
      <source>Some lines are left out: this shows up to {count} sentences, of up to {length} characters each.</source>
      <translation>部分行未显示：最多显示 {count} 个句子，每句至多 {length} 个字符。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/sentences_page.py" />
      <source>A dashed word is unknown to the model. It gets the chance of an unknown word, times that of its spelling.</source>
      <translation>虚线框中的词是未登录词，其概率等于出现未登录词的概率乘以其拼写的概率。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/sentences_page.py" />
      <source>Probability</source>
      <translation>概率</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/sentences_page.py" />
      <source>Surprisal in bits</source>
      <translation>惊异度（比特）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/tab.py" />
      <source>This tab compares language models, and finds the words that differ between two texts.</source>
      <translation>本页比较语言模型，也能找出两份文本中用法不同的词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/tab.py" />
      <source>Which sounds more like a person?</source>
      <translation>哪个句子更自然？</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/tab.py" />
      <source>Word change</source>
      <translation>词语变化</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/tab.py" />
      <source>Mix models…</source>
      <translation>混合多个模型…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/tab.py" />
      <source>Make one language model out of several. It is usually better than any of them.</source>
      <translation>把几个语言模型合成一个，通常比其中任何一个都好。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/tab.py" />
      <source>These pages evaluate language models on a test set, score your sentences and generate text.</source>
      <translation>这几页在测试集上评测语言模型、给你的句子打分，并生成文本。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/tab.py" />
      <source>This page finds the words that two texts use differently.</source>
      <translation>本页找出两份文本中用法不同的词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/tab.py" />
      <source>This page scores word vectors on files of analogies and of judged word pairs.</source>
      <translation>本页用类比题和带评分的词对文件评测词向量。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/text_picker.py" />
      <source>Evaluation text</source>
      <translation>评测文本</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/text_picker.py" />
      <source>Choose an evaluation text</source>
      <translation>选择评测文本</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/vectors_page.py" />
      <source>Commonest words</source>
      <translation>高频词数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/vectors_page.py" />
      <source>Only this many of the model's commonest words take part.</source>
      <translation>只有模型中最常见的这么多个词参与评测。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/vectors_page.py" />
      <source>scores</source>
      <translation>评测</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/vectors_page.py" />
      <source>No test file yet</source>
      <translation>还没有测试文件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/vectors_page.py" />
      <source>Under Test files, choose a file of analogies, with four words on each line (man king woman queen), or of word pairs with people's scores (tiger cat 7.35).</source>
      <translation>请在“测试文件”中选择类比题文件（每行四个词：男人 国王 女人 王后），或带人工评分的词对文件（老虎 猫 7.35）。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/vectors_page.py" />
      <source>Choose a test file…</source>
      <translation>选择测试文件…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/vectors_page.py" />
      <source>Other word</source>
      <translation>另一个词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/vectors_page.py" />
      <source>Section</source>
      <translation>类别</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/vectors_page.py" />
      <source>Accuracy</source>
      <translation>正确率</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/vectors_page.py" />
      <source>Correct</source>
      <translation>答对数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/vectors_page.py" />
      <source>Answered</source>
      <translation>作答数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/vectors_page.py" />
      <source>Questions</source>
      <translation>题数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/vectors_page.py" />
      <source>Test file</source>
      <translation>测试文件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/compare/vectors_page.py" />
      <source>Scoring…</source>
      <translation>正在评测…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/collocates_page.py" />
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/collocates_page.py" />
      <source>Collocate</source>
      <translation>搭配词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/collocates_page.py" />
      <source>Before</source>
      <translation>左侧</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/collocates_page.py" />
      <source>How often it is in the span before the word.</source>
      <translation>它在节点词之前的跨距内出现的次数。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/collocates_page.py" />
      <source>After</source>
      <translation>右侧</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/collocates_page.py" />
      <source>How often it is in the span after the word.</source>
      <translation>它在节点词之后的跨距内出现的次数。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/collocates_page.py" />
      <source>Overall</source>
      <translation>总频次</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/collocates_page.py" />
      <source>How often it is anywhere in these documents.</source>
      <translation>它在这些文档中出现的总次数。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/collocates_page.py" />
      <source>Collocates</source>
      <translation>搭配</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/collocates_page.py" />
      <source>Span</source>
      <translation>跨距</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/collocates_page.py" />
      <source>At least</source>
      <translation>至少</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/collocates_page.py" />
      <source>Type a word or a phrase above, or click a word anywhere.</source>
      <translation>在上方输入词或短语，或在任意位置点击一个词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/collocates_page.py" />
      <source>Choose a collocate to see its lines. Double-click it to see its own collocates.</source>
      <translation>选中搭配词可查看例句，双击可查看它自己的搭配。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/collocates_page.py" />
      <source>None stands out.</source>
      <translation>没有突出的组合。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/concordance_page.py" />
      <source>Text order</source>
      <translation>原文顺序</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/concordance_page.py" />
      <source>Hit</source>
      <translation>检索词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/concordance_page.py" />
      <source>Random sample</source>
      <translation>随机抽样</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/concordance_page.py" />
      <source>Show lines drawn at random. The same search draws the same ones.</source>
      <translation>只显示随机抽取的若干行。同样的检索总是抽到同样的行。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/concordance_page.py" />
      <source>Sort</source>
      <translation>排序</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/concordance_page.py" />
      <source>Field</source>
      <translation>字段</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/concordance_page.py" />
      <source>Frequency</source>
      <translation>频率</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/concordance_page.py" />
      <source>Hits per million tokens</source>
      <translation>每百万词元的命中数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/concordance_page.py" />
      <source>Counting…</source>
      <translation>正在统计…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/concordance_page.py" />
      <source>Hits: {hits:,}, in {documents:,} of {total:,} documents</source>
      <translation>命中 {hits:,} 次，见于 {total:,} 篇文档中的 {documents:,} 篇</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/concordance_page.py" />
      <source>No hits.</source>
      <translation>没有找到。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/concordance_page.py" />
      <source>The other views count {count:,} of these hits. The rest were read as parts of other words.</source>
      <translation>其他视图只计入其中 {count:,} 处，其余的在分词时属于别的词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/concordance_page.py" />
      <source>Groups</source>
      <translation>分组</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/concordance_page.py" />
      <source>“{query}”: hits per million tokens</source>
      <translation>“{query}”：每百万词元的命中数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/concordance_page.py" />
      <source>Documents with a hit</source>
      <translation>命中的文档数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/documents_page.py" />
      <source>Edit group</source>
      <translation>编辑分组</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/documents_page.py" />
      <source>Delete group</source>
      <translation>删除分组</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/documents_page.py" />
      <source>Open the group as a corpus of its own, with its own vocabulary and models.</source>
      <translation>把这个分组作为独立的语料打开，它有自己的词表和模型。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/documents_page.py" />
      <source>Train on this group</source>
      <translation>用此分组训练</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/documents_page.py" />
      <source>A table with a column of file names. Its other columns become fields.</source>
      <translation>表中要有一列文件名，其余各列会成为字段。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/documents_page.py" />
      <source>Add metadata…</source>
      <translation>添加元数据…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/documents_page.py" />
      <source>All documents</source>
      <translation>全部文档</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/documents_page.py" />
      <source>Document</source>
      <translation>文档</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/documents_page.py" />
      <source>A group is the documents that meet some conditions, such as the years 1800 to 1899.</source>
      <translation>分组是满足某些条件的文档，例如 1800 年至 1899 年的文档。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/documents_page.py" />
      <source>Groups need fields. Those come from the names of files and folders, from a table's other columns, or from a metadata table.</source>
      <translation>分组需要字段。字段来自文件名和文件夹名、表格的其他列，或元数据表。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/documents_page.py" />
      <source>Add metadata</source>
      <translation>添加元数据</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/documents_page.py" />
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/encoding_box.py" />
      <source>Automatic: {value}</source>
      <translation>自动：{value}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/files_page.py" />
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/files_page.py" />
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/files_page.py" />
      <source>Removed or skipped</source>
      <translation>删除或跳过的内容</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/files_page.py" />
      <source>Choosing another encoding reads the corpus again.</source>
      <translation>改选编码后会重新读取语料。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/files_page.py" />
      <source>Choose a file to see its details or to change its encoding.</source>
      <translation>选择一个文件，可查看详情或更改其编码。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/files_page.py" />
      <source>Column: {name}</source>
      <translation>列：{name}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/ngrams_page.py" />
      <source>With punctuation</source>
      <translation>含标点</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/ngrams_page.py" />
      <source>Length</source>
      <translation>长度</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/ngrams_page.py" />
      <source>Commonest n-grams</source>
      <translation>高频 n-gram</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/ngrams_page.py" />
      <source>Choose one to see it in the text.</source>
      <translation>选择一项，查看它在文本中的用例。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/ngrams_page.py" />
      <source>As in: {line}</source>
      <translation>例句：{line}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>The file to preview</source>
      <translation>要预览的文件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Paste text</source>
      <translation>粘贴文本</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Open text</source>
      <translation>打开文本</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Read again</source>
      <translation>重新读取</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>This corpus was saved without its sources. Choose its files again.</source>
      <translation>此语料保存时未记录来源。请重新选择它的文件。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Pasted text</source>
      <translation>粘贴的文本</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Sample</source>
      <translation>示例</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Add files…</source>
      <translation>添加文件…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Add a folder…</source>
      <translation>添加文件夹…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Plain text, Word, PDF, EPUB, web pages, tables, subtitles, chats or tagged corpora, in any encoding, compressed or not. You will see how it is read before it is opened.</source>
      <translation>纯文本、Word、PDF、EPUB、网页、表格、字幕、聊天记录或标注语料，编码不限，可以是压缩包。打开之前可以预览读取结果。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Drop files or a folder here</source>
      <translation>将文件或文件夹拖到这里</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Choose files…</source>
      <translation>选择文件…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Tokens, as they will be read</source>
      <translation>切分预览</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Choose files</source>
      <translation>选择文件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Choose a folder</source>
      <translation>选择文件夹</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Paste or type your text here</source>
      <translation>在此粘贴或输入文本</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Looking at {name}…</source>
      <translation>正在查看 {name}…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Skipped: {reason}</source>
      <translation>已跳过：{reason}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>Removed: {what}</source>
      <translation>已删除：{what}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>{name}: {count:,} files, {size}</source>
      <translation>{name}：{count:,} 个文件，{size}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/open_dialog.py" />
      <source>{name}: {size}</source>
      <translation>{name}：{size}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/page.py" />
      <source>Word or phrase</source>
      <translation>词或短语</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/page.py" />
      <source>A word or a phrase. * is any letters, ? is one, and | means or.</source>
      <translation>词或短语。* 代表任意多个字，? 代表一个字，| 表示“或”。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/reading_form.py" />
      <source>For all files</source>
      <translation>用于所有文件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/reading_form.py" />
      <source>Add the words of a file…</source>
      <translation>从文件添加词语…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/reading_form.py" />
      <source>One on each line, such as {example}</source>
      <translation>每行一条，例如 {example}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/reading_form.py" />
      <source>Word lists</source>
      <translation>词单</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/reading_form.py" />
      <source>Text to remove</source>
      <translation>要删除的文本</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/source_list.py" />
      <source>Sources</source>
      <translation>来源</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/source_list.py" />
      <source>Remove the selected source</source>
      <translation>移除所选来源</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>Terms</source>
      <translation>术语</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>Open or drop files to see their tokens, their vocabulary and their commonest phrases.</source>
      <translation>打开或拖入文件，查看其中的词元、词表和高频短语。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>This corpus was saved without its original text</source>
      <translation>这份语料保存时没有保留原文</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>Read its files again to search them and to group its documents. Its models are kept.</source>
      <translation>重新读取它的文件后，即可检索原文、给文档分组。已有的模型会保留。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>Read again…</source>
      <translation>重新读取…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>Overview</source>
      <translation>概览</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>Files ({count:,} skipped)</source>
      <translation>文件（跳过 {count:,} 个）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>The length of the text.</source>
      <translation>文本的长度。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>Models read each sentence from a fresh start.</source>
      <translation>模型对每个句子都从头读起。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>Different words</source>
      <translation>词表大小</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>The size of the vocabulary, punctuation included.</source>
      <translation>词表的大小，含标点。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>Seen once</source>
      <translation>单现词占比</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>The share of the vocabulary that occurs only once.</source>
      <translation>词表中只出现一次的词所占的比例。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>Zipf's law</source>
      <translation>齐普夫定律</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/tab.py" />
      <source>Token mode: {mode}</source>
      <translation>切分方式：{mode}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/terms_page.py" />
      <source>The count, times how many bits commoner the term is than chance, less one (Poisson-Stirling).</source>
      <translation>频次 ×（点互信息 − 1），即 Poisson-Stirling 度量。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/terms_page.py" />
      <source>Term</source>
      <translation>术语</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/terms_page.py" />
      <source>Score</source>
      <translation>得分</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/terms_page.py" />
      <source>Add to the dictionary and read again…</source>
      <translation>加入用户词库并重新读取…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/terms_page.py" />
      <source>Tick the terms that should be one token each.</source>
      <translation>勾选应当作为一个词的术语。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/terms_page.py" />
      <source>Ticked: {count:,}</source>
      <translation>已勾选 {count:,} 个</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/text_card.py" />
      <source>Previous passage</source>
      <translation>上一段</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/text_card.py" />
      <source>Next passage</source>
      <translation>下一段</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/text_card.py" />
      <source>Tokens, as they are read</source>
      <translation>切分结果</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/text_card.py" />
      <source>Place in the text</source>
      <translation>在文本中的位置</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/vocabulary_card.py" />
      <source>Find words</source>
      <translation>查找词语</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/vocabulary_card.py" />
      <source>As it is usually written.</source>
      <translation>按最常见的写法显示。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/vocabulary_card.py" />
      <source>Share</source>
      <translation>占比</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/vocabulary_card.py" />
      <source>Of all the tokens in the text.</source>
      <translation>在文本全部词元中所占的比例。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/vocabulary_card.py" />
      <source>Vocabulary</source>
      <translation>词表</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/vocabulary_card.py" />
      <source>Matches: {count:,} of {total:,}</source>
      <translation>匹配 {count:,} 个，共 {total:,} 个</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/zipf_plot.py" />
      <source>Dashed: count ∝ 1 / rank ^ {exponent:.2f}</source>
      <translation>虚线：频次 ∝ 1 / 排名 ^ {exponent:.2f}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/corpus/zipf_plot.py" />
      <source>{word}: rank {rank:,}, count {count:,}</source>
      <translation>{word}：排名 {rank:,}，频次 {count:,}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/analogy_view.py" />
      <source>A sum of words</source>
      <translation>词的算式</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/analogy_view.py" />
      <source>Answers</source>
      <translation>答案</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/analogy_view.py" />
      <source>analogy</source>
      <translation>类比</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/analogy_view.py" />
      <source>Type a sum, such as {example}</source>
      <translation>输入算式，如 {example}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/analogy_view.py" />
      <source>This model has no other words.</source>
      <translation>此模型中没有别的词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/analogy_view.py" />
      <source>{model}. Each answer's cosine with the sum, and with each word in it.</source>
      <translation>{model}。各答案与整个算式及其中每个词的余弦。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/analogy_view.py" />
      <source>{a} is to {b} as {c} is to {d}</source>
      <translation>“{a}”之于“{b}”，正如“{c}”之于“{d}”</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/analogy_view.py" />
      <source>{model}. The answer is the word nearest to {b} − {a} + {c}.</source>
      <translation>{model}。答案是最接近 {b} − {a} + {c} 的词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/analogy_view.py" />
      <source>In all dimensions, the cosine between the two solid arrows is {cosine:.2f}.</source>
      <translation>在完整的向量空间中，两个实线箭头的余弦为 {cosine:.2f}。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/analogy_view.py" />
      <source>This picture is flat, so the nearest dot need not be the nearest word.</source>
      <translation>此图只是平面投影，最近的点未必是最近的词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_figure.py" />
      <source>{model}. The means of the two ends' words lie at −1 and +1.</source>
      <translation>{model}。两端各词的均值分别位于 −1 和 +1。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_figure.py" />
      <source>These are the common words that lie furthest out; a word list takes their place.</source>
      <translation>图中是最靠两端的常用词；建立词单后将显示词单中的词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_figure.py" />
      <source>{count:,} of {total:,} labelled</source>
      <translation>已标注 {count:,} / {total:,}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_figure.py" />
      <source>One word at an end makes an unreliable axis. Add more pairs.</source>
      <translation>一端只有一个词时，语义轴不可靠。请多加几对词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_figure.py" />
      <source>Left out in turn, {count} of the ends' {total} words land on their own side.</source>
      <translation>留一检验：两端的 {total} 个词中有 {count} 个落在自己一侧。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_figure.py" />
      <source>Misplaced: {words}.</source>
      <translation>落错一侧：{words}。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_figure.py" />
      <source>A pair's cosine with the others averages {mean:.2f}; weakest first: {pairs}.</source>
      <translation>各词对与其余词对的余弦平均为 {mean:.2f}；从低到高：{pairs}。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_view.py" />
      <source>Words for the left</source>
      <translation>左端的词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_view.py" />
      <source>Words for the right</source>
      <translation>右端的词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_view.py" />
      <source>Words for the bottom</source>
      <translation>下端的词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_view.py" />
      <source>Words for the top</source>
      <translation>上端的词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_view.py" />
      <source>Add a second axis</source>
      <translation>添加第二条轴</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_view.py" />
      <source>axis</source>
      <translation>语义轴</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_view.py" />
      <source>Name a few words for each end, such as “bad worse sad” and “good better happy”.</source>
      <translation>请为两端各输入几个词，如“坏 失望 难看”和“好 满意 好看”。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_view.py" />
      <source>No vector for: {words}</source>
      <translation>没有词向量：{words}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_view.py" />
      <source>Take the words of a list</source>
      <translation>使用某个词单中的词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/axes_view.py" />
      <source>No list yet</source>
      <translation>还没有词单</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/grow_view.py" />
      <source>The cosine with the list's mean, moved away from the rejected words.</source>
      <translation>与词单均值的余弦，该均值已向远离被排除词的方向调整。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/grow_view.py" />
      <source>Accept</source>
      <translation>收录</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/grow_view.py" />
      <source>Reject</source>
      <translation>排除</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/grow_view.py" />
      <source>Similarity</source>
      <translation>相似度</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/grow_view.py" />
      <source>Example</source>
      <translation>例句</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/grow_view.py" />
      <source>Add the selected words to the list (Enter).</source>
      <translation>将选中的词加入词单（Enter）。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/grow_view.py" />
      <source>Turn down the selected words, and rank words like them lower (Delete).</source>
      <translation>排除选中的词，并降低相似词的排名（Delete）。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/grow_view.py" />
      <source>Rarer words are not offered, since their vectors are unreliable.</source>
      <translation>更少见的词向量不可靠，不作为候选词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/grow_view.py" />
      <source>candidates</source>
      <translation>候选词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/grow_view.py" />
      <source>Add a few seed words at the left. Words like them appear here, to accept or reject.</source>
      <translation>在左侧添加几个种子词。相似的词会显示在这里，供你收录或排除。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/grow_view.py" />
      <source>No other word is common enough. Lower the minimum count.</source>
      <translation>没有其他足够常见的词。请降低最小频次。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/heat_view.py" />
      <source>The list's words, or type others</source>
      <translation>词单中的词，也可输入其他词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/heat_view.py" />
      <source>Group alike words</source>
      <translation>相似词归组</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/heat_view.py" />
      <source>Reorder the words so that those that are alike come together.</source>
      <translation>重新排序，使相似的词排在一起。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/heat_view.py" />
      <source>Compare the selected word and its neighbours.</source>
      <translation>比较所选的词及其近邻。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/heat_view.py" />
      <source>similarities</source>
      <translation>相似度</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/heat_view.py" />
      <source>Only the first {count} words are shown.</source>
      <translation>只显示前 {count} 个词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/heat_view.py" />
      <source>Type two or more words.</source>
      <translation>请输入至少两个词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/heat_view.py" />
      <source>Measure</source>
      <translation>指标</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/heat_view.py" />
      <source>Cosine similarity</source>
      <translation>余弦相似度</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/hits_view.py" />
      <source>Per 1,000</source>
      <translation>每千词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/hits_view.py" />
      <source>Hits in each 1,000 tokens.</source>
      <translation>每 1,000 个词元中的命中数。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/hits_view.py" />
      <source>Words found</source>
      <translation>命中的词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/hits_view.py" />
      <source>hits</source>
      <translation>命中数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/hits_view.py" />
      <source>Open a text and add words to the list, to count them in each document.</source>
      <translation>打开文本并向词单添加词，即可统计它们在各文档中的次数。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/hits_view.py" />
      <source>{hits:,} hits, in {some:,} of {documents:,} documents.</source>
      <translation>共命中 {hits:,} 次，见于 {documents:,} 篇文档中的 {some:,} 篇。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/hits_view.py" />
      <source>Not in the text: {words}</source>
      <translation>文本中没有：{words}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>New, rename, import or delete</source>
      <translation>新建、重命名、导入或删除</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>Add words, then Enter</source>
      <translation>输入词，按 Enter 添加</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>Remove the selected words (Delete)</source>
      <translation>移除选中的词（Delete）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>Undo the last change to the list</source>
      <translation>撤销对词单的上一次修改</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>Export the list…</source>
      <translation>导出词单…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>New list…</source>
      <translation>新建词单…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>Forget the rejected words</source>
      <translation>清除排除记录</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>Delete…</source>
      <translation>删除…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>Words: {count:,}</source>
      <translation>{count:,} 个词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>no vector</source>
      <translation>无向量</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>New word list</source>
      <translation>新建词单</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>Delete the list “{name}”?</source>
      <translation>删除词单“{name}”？</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>This cannot be undone.</source>
      <translation>此操作无法撤销。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>Import a word list</source>
      <translation>导入词单</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>CSV table</source>
      <translation>CSV 表格</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>Text, one word on each line</source>
      <translation>文本，每行一个词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/list_card.py" />
      <source>Export the list</source>
      <translation>导出词单</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_canvas.py" />
      <source>Map of words</source>
      <translation>词向量分布图</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_canvas.py" />
      <source>Rank {rank:,}</source>
      <translation>排名 {rank:,}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_canvas.py" />
      <source>Rank {rank:,}, count {count:,}</source>
      <translation>排名 {rank:,}，频次 {count:,}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_controls.py" />
      <source>t-SNE</source>
      <translation>t-SNE</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_controls.py" />
      <source>PCA</source>
      <translation>PCA</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_controls.py" />
      <source>Keeps each word near its neighbours. Long distances mean little.</source>
      <translation>让每个词靠近它的近邻。远距离没有多少意义。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_controls.py" />
      <source>The two directions in which the words differ most.</source>
      <translation>各词差异最大的两个方向。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_controls.py" />
      <source>How many of the commonest words to show.</source>
      <translation>显示多少个最常见的词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_controls.py" />
      <source>{count:,} words</source>
      <translation>{count:,} 个词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_controls.py" />
      <source>All words</source>
      <translation>全部词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_controls.py" />
      <source>By region</source>
      <translation>按区域着色</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_controls.py" />
      <source>By frequency</source>
      <translation>按词频着色</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_controls.py" />
      <source>By group</source>
      <translation>按分组着色</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_controls.py" />
      <source>By word list</source>
      <translation>按词单着色</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_controls.py" />
      <source>What the colours show.</source>
      <translation>颜色表示什么。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_controls.py" />
      <source>Content words</source>
      <translation>只看实词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_controls.py" />
      <source>Hide function words, numbers and punctuation.</source>
      <translation>隐藏虚词、数字和标点。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_figure.py" />
      <source>Typical of {group}</source>
      <translation>多见于 {group}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_figure.py" />
      <source>Other words</source>
      <translation>其他词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_figure.py" />
      <source>Commonest (rank {rank:,})</source>
      <translation>最常见（排名 {rank:,}）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_figure.py" />
      <source>Rarest (rank {rank:,})</source>
      <translation>最少见（排名 {rank:,}）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_table.py" />
      <source>Isolate</source>
      <translation>单独显示</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_table.py" />
      <source>Map only these words, so that they spread out.</source>
      <translation>只绘制这些词，让它们分散开。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_table.py" />
      <source>Heat map</source>
      <translation>热力图</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_table.py" />
      <source>Compare these words with each other.</source>
      <translation>两两比较这些词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>Lasso words (or hold Shift and drag)</source>
      <translation>圈选词语（或按住 Shift 拖动）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>Show the whole map</source>
      <translation>显示全图</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>map</source>
      <translation>分布图</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>Isolate its neighbourhood</source>
      <translation>单独显示其近邻</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>Show all</source>
      <translation>显示全部</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>In the lasso</source>
      <translation>套索内的词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>Of a word's ten nearest neighbours in the model, the share among its ten nearest on the map.</source>
      <translation>一个词在模型中的十个最近邻里，在图上仍属其十个最近邻的比例。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>{count:,} of {total:,} shown</source>
      <translation>显示 {count:,} 个，共 {total:,} 个</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>This corpus has no groups yet. Make them in Corpus, under Documents.</source>
      <translation>这份语料还没有分组。可在“语料”的“文档”页新建。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>There are no word lists yet</source>
      <translation>还没有词单</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>Keeps {share} of nearest neighbours</source>
      <translation>保留了 {share} 的最近邻</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>The two axes hold {share} of the variance</source>
      <translation>两个轴解释了 {share} 的方差</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>Following the training</source>
      <translation>正在跟随训练</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>Region</source>
      <translation>区域</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>Subregion</source>
      <translation>子区域</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/map_view.py" />
      <source>Typical of</source>
      <translation>偏多的分组</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/neighbours_view.py" />
      <source>Leave out words that the model saw less often than this.</source>
      <translation>不显示训练时出现次数少于此数的词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/neighbours_view.py" />
      <source>Test stability</source>
      <translation>检验稳定性</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/neighbours_view.py" />
      <source>Train this model {runs} more times on documents drawn at random from its text, and count the runs that keep each neighbour.</source>
      <translation>从文本中随机抽取文档，把这个模型重新训练 {runs} 次，看每个近邻保留了几次。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/neighbours_view.py" />
      <source>How often it occurs in the whole text.</source>
      <translation>在全部文本中出现的次数。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/neighbours_view.py" />
      <source>Docs</source>
      <translation>文档</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/neighbours_view.py" />
      <source>How many documents have it.</source>
      <translation>含有这个词的文档数。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/neighbours_view.py" />
      <source>Runs</source>
      <translation>保留</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/neighbours_view.py" />
      <source>How many of the runs on resampled text keep it in the list.</source>
      <translation>重抽样训练中，它仍在近邻表里的次数。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/neighbours_view.py" />
      <source>neighbours</source>
      <translation>近邻</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/neighbours_view.py" />
      <source>Nearest</source>
      <translation>近邻</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/neighbours_view.py" />
      <source>No other word is that common.</source>
      <translation>没有别的词达到这个频次。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/neighbours_view.py" />
      <source>This model has only one word.</source>
      <translation>此模型只有一个词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/neighbours_view.py" />
      <source>{model}. The rings mark cosine similarity.</source>
      <translation>{model}。圆环表示余弦相似度。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/neighbours_view.py" />
      <source>A number says in how many of {runs} runs on resampled text the word is a neighbour too.</source>
      <translation>括号里是 {runs} 次重抽样训练中该词仍为近邻的次数。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/neighbours_view.py" />
      <source>Nearest words to “{word}”</source>
      <translation>“{word}”的近邻</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/pair_view.py" />
      <source>Compare with</source>
      <translation>对比模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/pair_view.py" />
      <source>No model</source>
      <translation>没有模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/pair_view.py" />
      <source>two models</source>
      <translation>双模型对比</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/pair_view.py" />
      <source>This needs a second model with word vectors. Train or import one.</source>
      <translation>还需要一个带词向量的模型。请训练或导入一个。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/pair_view.py" />
      <source>Waiting for the first vectors…</source>
      <translation>正在等待第一批词向量…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/pair_view.py" />
      <source>{shared} of {count} neighbours are shared ({share}). Two trainings differ even on one text; Word change, in the Compare tab, tests whether a difference is more than chance.</source>
      <translation>{count} 个近邻中有 {shared} 个相同（{share}）。即使文本相同，两次训练也有差别；“比较”页的“词语变化”可以检验差别是否超出随机波动。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/pair_view.py" />
      <source>Nearest words to “{word}” in two models</source>
      <translation>“{word}”在两个模型中的近邻</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/pair_view.py" />
      <source>Imported</source>
      <translation>导入</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/pair_view.py" />
      <source>{count:,} uses</source>
      <translation>出现 {count:,} 次</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/tab.py" />
      <source>Map</source>
      <translation>分布图</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/tab.py" />
      <source>Analogies</source>
      <translation>类比</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/tab.py" />
      <source>Two models</source>
      <translation>双模型对比</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/tab.py" />
      <source>Grow</source>
      <translation>扩充</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/tab.py" />
      <source>Axes</source>
      <translation>语义轴</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/tab.py" />
      <source>This tab maps word vectors, finds a word's neighbours and grows word lists.</source>
      <translation>此页绘制词向量分布图、查找近邻词并扩充词单。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/tab.py" />
      <source>This model has no word vectors.</source>
      <translation>这个模型没有词向量。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/embeddings/view.py" />
      <source>How many neighbours to show.</source>
      <translation>显示多少个近邻。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/costs.py" />
      <source>Mean over the text</source>
      <translation>全文平均</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/costs.py" />
      <source>Full softmax</source>
      <translation>完整 Softmax</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/costs.py" />
      <source>The tree touches fewer rows for {share} of the text.</source>
      <translation>对文本中 {share} 的词，哈夫曼树涉及的行更少。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/costs.py" />
      <source>What an update costs on the open corpus</source>
      <translation>当前语料上每次更新的行数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/costs.py" />
      <source>A full softmax changes a row for every word. A path is short for common words, and grows with the logarithm of a word's rank. Negative sampling changes 1 + k rows for any word.</source>
      <translation>完整的 Softmax 要更新词表中每个词对应的行。高频词的路径短，路径长度随词频排名按对数增长。负采样对任何词都只更新 1 + k 行。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/huffman.py" />
      <source>Each word starts as a tree</source>
      <translation>初始森林：每个词是一棵树</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/huffman.py" />
      <source>A word's weight is its count. The aim is a binary tree with the words as its leaves, in which common words lie near the root.</source>
      <translation>以词频为权值，把每个词看作只有一个结点的树。目标是构造一棵以词为叶子结点的二叉树，使高频词靠近根结点。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/huffman.py" />
      <source>Merge {number} of {count}</source>
      <translation>第 {number} 次合并（共 {count} 次）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/huffman.py" />
      <source>The two lightest trees become the children of a new node, whose weight is their sum. The heavier goes on the left with code 1, and the lighter on the right with code 0.</source>
      <translation>取权值最小的两棵树作为新结点的左右子树，新结点的权值为二者之和。权值大的在左，编码为 1；权值小的在右，编码为 0。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/huffman.py" />
      <source>Huffman codes</source>
      <translation>哈夫曼编码</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/huffman.py" />
      <source>The digits from the root to a leaf are that word's code. Common words get short codes, and no other binary tree has a smaller mean length. N words need N − 1 inner nodes.</source>
      <translation>从根结点到叶子结点的各位编码依次排列，就是该词的哈夫曼编码。高频词的编码短，平均码长在所有二叉树中最小。N 个词对应 N − 1 个非叶结点。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/huffman.py" />
      <source>The notation for a path</source>
      <translation>路径的记号</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/huffman.py" />
      <source>p^w is the path from the root to w, and it has l^w nodes. Each node after the root has a digit d of the code. Each inner node has a vector θ, as long as a word vector.</source>
      <translation>p^w 是从根结点到 w 的路径，共含 l^w 个结点。除根结点外，每个结点对应一位编码 d；每个非叶结点对应一个与词向量等长的参数向量 θ。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/huffman.py" />
      <source>From here on, this six-word example is used until you type your own sentences.</source>
      <translation>从本章起使用这个六词示例；输入自己的句子后，改用你的句子。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/huffman.py" />
      <source>Not drawn: {count} more trees, of weight {weight} in all</source>
      <translation>另有 {count} 棵树未画出，权值合计 {weight}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/huffman.py" />
      <source>Code</source>
      <translation>编码</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/huffman.py" />
      <source>Count × length</source>
      <translation>词频 × 码长</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/huffman.py" />
      <source>Mean length</source>
      <translation>平均码长</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Which sentence is more human?</source>
      <translation>哪句话更像人话？</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>A language model gives each sentence a probability, so that an input method can choose between candidates. It is a product, with a factor for each word and for the sentence's end. Chapter 4 works out these factors from the training set.</source>
      <translation>语言模型为每个句子给出一个概率，输入法据此在候选句子之间做选择。这个概率是一个连乘积，每个词和句尾各对应一个因子。第 4 章将由训练集算出这些因子。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>The chain rule</source>
      <translation>链式法则</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>A sentence's probability is exactly the product of each word's probability given all the words before it. These first estimates are plain counts, so P differs from the last step's. &lt;s&gt; marks the start of a sentence, and &lt;/s&gt; its end.</source>
      <translation>句子的概率等于每个词在其全部前文条件下的概率之积，这是恒等式。这里先直接用频数来估计，所以 P 与上一步不同。&lt;s&gt; 表示句首，&lt;/s&gt; 表示句尾。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Each factor is about a ratio of two counts</source>
      <translation>用频次之比估计条件概率</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>By the law of large numbers, in a large text a relative frequency is close to the probability. Count the history h, then count how often w follows it. Click another word to make it w.</source>
      <translation>根据大数定律，语料足够大时，相对频率近似于概率。先统计历史 h 的频次，再统计 h 之后紧跟 w 的频次。点击句中的词可更换 w。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>The Markov assumption</source>
      <translation>马尔可夫假设</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>A long history is seldom seen twice, so its counts say little. Assume that a word depends only on the n − 1 words before it. This is the n-gram model.</source>
      <translation>历史越长，在语料中重复出现的机会越少，估计就越不可靠。假设一个词只与它前面的 n − 1 个词有关，就得到 n-gram 模型。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Training is counting</source>
      <translation>频次表：训练就是计数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Each row is a history and each column a next word. A cell divided by its row's total is the maximum likelihood estimate. These are the rows and columns that the sentence needs.</source>
      <translation>每行对应一个历史，每列对应一个后继词。单元格的频次除以该行的合计，就是最大似然估计。这里列出本句用到的行和列。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>How large should n be?</source>
      <translation>n 取多大？</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>A larger n tells more histories apart, but the table grows as N^n, where N is the size of the vocabulary, and nearly all of it stays empty. N includes &lt;/s&gt;, and &lt;unk&gt; for any unseen word.</source>
      <translation>n 越大，区分能力越强，但参数个数按 N^n 增长（N 为词表大小），绝大多数单元格都是零，这就是数据稀疏。N 包含 &lt;/s&gt; 和表示未登录词的 &lt;unk&gt;。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Witten-Bell: interpolating with a shorter history</source>
      <translation>Witten-Bell 平滑：与低阶模型插值</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>T(h) is the number of different words seen after h. The more there are, the more weight γ(h) goes to the shorter history h′, which is h without its oldest word.</source>
      <translation>T(h) 是 h 之后出现过的不同词的个数。它越大，分给低阶模型的权重 γ(h) 就越大。h′ 是 h 去掉最早一个词后的历史。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Witten-Bell: the next order down</source>
      <translation>Witten-Bell 平滑：低一阶的模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>The same formula gives the last step's p(w | h′). Below the empty history lies the uniform distribution, 1/N.</source>
      <translation>上一步用到的 p(w | h′) 由同一公式递归得到。历史为空时，再低一阶就是均匀分布 1/N。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Kneser-Ney: discounting</source>
      <translation>Kneser-Ney 平滑：绝对折扣</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>A count of 1 loses D_1, a count of 2 loses D_2, and a larger one loses D_3. N_1, N_2 and N_3 words after h have such counts. All that they lose is γ(h), which the shorter history shares out.</source>
      <translation>频次为 1、2、3 及以上的词分别扣除折扣 D_1、D_2、D_3，h 之后这三类词各有 N_1、N_2、N_3 个。扣下的概率合计为 γ(h)，按低阶模型重新分配。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Kneser-Ney: continuation counts</source>
      <translation>Kneser-Ney 平滑：接续计数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>In the lower orders, c counts the different words that come before an n-gram, and not its occurrences. A word that is common only in one phrase then gets little. Each order has its own discounts.</source>
      <translation>在低阶模型中，c 不再是出现次数，而是前面出现过多少个不同的词。只在固定搭配中常见的词因此概率较低。每一阶有各自的折扣。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>One zero count, and the sentence is impossible</source>
      <translation>零概率问题</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>If the test sentence has one n-gram that the training set lacks, the whole product is 0, however good the rest is. If the history is unseen too, the ratio is not even defined.</source>
      <translation>只要测试句中有一个 n-gram 未在训练集中出现，整句的概率就是 0。如果连历史也未出现过，比值甚至没有定义。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Add-k smoothing</source>
      <translation>加 k 平滑</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Add k to the count of each of the N words in the vocabulary. No probability is 0 any more, and they still add up to 1. With k = 1 this is Laplace smoothing.</source>
      <translation>给词表中 N 个词的频次各加上平滑系数 k，零概率随之消失，而概率之和仍为 1。k = 1 时即拉普拉斯平滑。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Where the discounts come from</source>
      <translation>折扣的估计</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>In each order, n_j n-grams have the count j. If n_1, n_2 or n_3 is 0, or an estimate is not positive, the text is too small, and the discounts are 0.5, 1 and 1.5.</source>
      <translation>在每一阶中，n_j 是频次恰为 j 的 n-gram 的个数。若 n_1、n_2、n_3 中有 0，或估计值不为正，说明语料太小，此时折扣取默认值 0.5、1 和 1.5。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>The log-likelihood</source>
      <translation>对数似然</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Training maximises the probability of the training set. Its natural logarithm 𝓛 is a sum, which does not underflow and is easy to differentiate. Here is one sentence's share of it, with add-k smoothing.</source>
      <translation>训练的目标是使训练集的概率最大。取自然对数后，连乘变为求和，既避免下溢，又便于求导。这里用加 k 平滑计算其中一句的对数似然 𝓛。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>−log p is a word's surprisal. Perplexity is exp of the mean surprisal of T words: the model is as unsure as if it chose among that many equally likely words. Here it is for the test sentence.</source>
      <translation>−log p 称为一个词的惊异度。对 T 个词的平均惊异度取指数，即为困惑度，相当于每一步都在这么多个等概率的词中做选择。这里计算测试句的困惑度。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Four estimators on a training sentence</source>
      <translation>四种估计方法在训练句上的表现</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Lower perplexity is better. Maximum likelihood fits the training set best, because smoothing gives some probability away. Chapter 3 shows how each estimator gets its p.</source>
      <translation>困惑度越低越好。最大似然估计对训练集拟合得最好，因为平滑会把一部分概率分给未见过的词。各方法如何算出 p，见第 3 章。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Judge a model on a test set</source>
      <translation>在测试集上评价模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>One unseen n-gram makes maximum likelihood's perplexity infinite. Choose n and k on a validation set, and report the result on a test set.</source>
      <translation>只要遇到一个未见过的 n-gram，最大似然估计的困惑度就是无穷大。应在验证集上选择 n 和 k，在测试集上报告结果。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Predicting the next word</source>
      <translation>预测下一个词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>An input method takes the last n − 1 words as the history, and ranks what may follow by its probability. If that history was never seen, it uses a shorter one.</source>
      <translation>输入法以最后 n − 1 个词为历史，按条件概率对候选词排序。若该历史未在训练集中出现，则回退到更短的历史。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Completion in a search box</source>
      <translation>搜索框的自动补全</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Add a word, and predict again. By the chain rule, a completion's probability is the product of its steps. Beam search keeps only the likeliest few at each step, here for up to four words.</source>
      <translation>接上一个词，再继续预测。根据链式法则，补全结果的概率是各步概率之积。束搜索每一步只保留概率最高的若干候选，这里最多补全四个词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>and {count} more sentences</source>
      <translation>另有 {count} 句</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Factor</source>
      <translation>条件概率</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Estimate</source>
      <translation>估计值</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Others</source>
      <translation>其他</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Total</source>
      <translation>合计</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Cells that are not 0</source>
      <translation>非零单元格</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>The training set has every n-gram of this sentence. Type another.</source>
      <translation>本句的 n-gram 都在训练集中出现过，可换一句试试。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Test sentence</source>
      <translation>测试句</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/ngram.py" />
      <source>Completion</source>
      <translation>补全结果</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>A function in place of the table</source>
      <translation>用函数代替频次表</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>A table of counts is one way to get p. Another is a function F with far fewer parameters θ, trained to maximise 𝓛. Similar words get similar vectors, so it needs no smoothing.</source>
      <translation>频次表只是得到 p 的一种方法。另一种是构造参数少得多的函数 F，通过最大化 𝓛 来学习参数 θ。相似的词有相似的词向量，因此模型自带平滑。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>The NPLM's layers</source>
      <translation>神经概率语言模型的结构</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>The projection layer joins n − 1 word vectors of length m end to end. A hidden layer of size n_h follows, then a score for each of the N words. Here N includes &lt;s&gt;, which is never predicted.</source>
      <translation>投影层把 n − 1 个长度为 m 的词向量首尾拼接，经过规模为 n_h 的隐藏层，再由输出层为词表中的 N 个词逐一打分。这里的 N 还包含 &lt;s&gt;，但模型从不预测它。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>The projection layer: vectors end to end</source>
      <translation>投影层：拼接词向量</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Look up each context word's vector, and join them in order. This network has had a few passes over the training set, and its weights are rounded to two decimals.</source>
      <translation>查出各上下文词的词向量，按顺序首尾拼接。该网络已在训练集上训练了若干轮，参数保留两位小数。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>The hidden layer</source>
      <translation>隐藏层</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Each row of W takes an inner product with x_w, and adds its bias from p. Then tanh brings the result between −1 and 1.</source>
      <translation>W 的每一行与 x_w 做内积，加上偏置 p 的对应分量，再经激活函数 tanh 映射到 −1 与 1 之间。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>The output layer</source>
      <translation>输出层</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>U has a row for each word of the vocabulary, and each gives that word a score. These are w and its likeliest rivals, but all N scores have to be computed.</source>
      <translation>词表中的每个词对应 U 的一行，由此得到该词的得分。这里只列出 w 和得分最高的几个词，实际上 N 个得分都要计算。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>The softmax</source>
      <translation>Softmax 归一化</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Scores are not yet probabilities. Take exp of each, and divide by the sum over the whole vocabulary. So even one word's probability needs all N scores.</source>
      <translation>得分还不是概率。对每个得分取指数，再除以整个词表上的总和。因此，即使只求一个词的概率，也要算出全部 N 个得分。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Backpropagation: the output layer</source>
      <translation>反向传播：输出层</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Let 𝓛 = log p(w | Context(w)). Its derivative by a word's score is the error δ, which is 1 − p for w and 0 − p for any other word. Each row of U carries an error back to z_w.</source>
      <translation>记 𝓛 = log p(w | Context(w))。它对各词得分的导数就是误差 δ：对 w 是 1 − p，对其他词是 0 − p。U 的每一行把相应的误差传回 z_w。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Backpropagation: back to the word vectors</source>
      <translation>反向传播：传回词向量</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>The derivative of tanh is 1 − z^2, which turns each hidden unit's error into δ′. Each column of W carries δ′ back to one component of x_w, and so to a word's vector.</source>
      <translation>tanh 的导数是 1 − z^2，各隐藏单元的误差乘以它，得到 δ′。W 的每一列把 δ′ 传回 x_w 的一个分量，也就传回了词向量。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Check the gradient by nudging</source>
      <translation>梯度检验</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Raise one weight by 0.001, compute 𝓛 again, and measure the slope. It agrees with the derivative from the last two steps.</source>
      <translation>把某个参数增加 0.001，重新计算 𝓛，求出差商。它与前两步算出的导数一致。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>One training step: what moves</source>
      <translation>一步训练：哪些参数被更新</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Each parameter moves along its derivative, by the learning rate η. Of the word vectors, only the context's move. But the row of U for every word that can be predicted moves, at every step.</source>
      <translation>梯度上升：每个参数加上学习率 η 与其偏导数之积。词向量中只有上下文词的被更新，而 U 中每个可预测词对应的行，每一步都要更新。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Where the NPLM's time goes</source>
      <translation>NPLM 的计算瓶颈</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>With a real vocabulary, nearly all the work for each word of the text is the product with U and the softmax. word2vec sets out to remove it.</source>
      <translation>在真实规模的词表上，每个训练样本的计算量几乎都集中在与 U 的矩阵乘法和 Softmax 归一化上。word2vec 正是针对这一点做了简化。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Three changes make CBOW</source>
      <translation>从 NPLM 到 CBOW 的三处改动</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>The projection layer sums the vectors and does not join them, so the context can be the c words on either side of w. The hidden layer is dropped. A Huffman tree, or a few sampled words, replaces the output layer.</source>
      <translation>一、投影层由拼接改为求和，上下文取 w 前后各 c 个词；二、去掉隐藏层；三、输出层改为哈夫曼树，或改用负采样。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>This example</source>
      <translation>本例</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>A real model</source>
      <translation>真实规模</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Cells of a table</source>
      <translation>频次表的单元格数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Parameters of an NPLM</source>
      <translation>NPLM 的参数个数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Input layer</source>
      <translation>输入层</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Projection layer</source>
      <translation>投影层</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Hidden layer</source>
      <translation>隐藏层</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Parameter</source>
      <translation>参数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Shape</source>
      <translation>形状</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Hidden unit</source>
      <translation>隐藏单元</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Moved</source>
      <translation>更新个数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>For example</source>
      <translation>示例</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Operations</source>
      <translation>运算次数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>Length m</source>
      <translation>长度为 m</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/nplm.py" />
      <source>A few binary classifications</source>
      <translation>少数几次二分类</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>The update: project the context</source>
      <translation>参数更新：计算投影层</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>Stochastic gradient ascent makes one update for each window. First sum the context's vectors, and clear e, which will collect the correction for them.</source>
      <translation>随机梯度上升法每取一个样本就更新一次参数。先对上下文的词向量求和，并把 e 清零，它用来累加词向量的更新量。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>The update: classify</source>
      <translation>参数更新：计算正类概率 q</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>Each row of the table is one pass through the loop. q is the probability that the model now gives to the positive class.</source>
      <translation>表中每一行对应循环的一次迭代。q 是模型当前判为正类的概率。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>The update: the gradient coefficient g</source>
      <translation>参数更新：计算梯度系数 g</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>g is the factor that both derivatives share, times the learning rate η. The further q is from its label, the larger the correction.</source>
      <translation>梯度系数 g 是两个偏导数的公共因子与学习率 η 之积。q 偏离标签越远，修正量就越大。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>The update: collect e</source>
      <translation>参数更新：累加 e</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>g θ is η times the derivative by x_w. It must be added to e before θ changes, because the derivative was taken at the old θ.</source>
      <translation>g θ 等于 η 乘以对 x_w 的偏导数。这一步必须在更新 θ 之前完成，因为导数是在原来的 θ 处求得的。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>The update: move θ</source>
      <translation>参数更新：更新 θ</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>g x_w is η times the derivative by θ. For the positive class θ moves towards x_w, and for the negative class away from it. No other θ changes.</source>
      <translation>g x_w 等于 η 乘以对 θ 的偏导数。正类的 θ 沿 x_w 的方向移动，负类的 θ 沿反方向移动，其余的 θ 保持不变。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>The update: move the word vectors</source>
      <translation>参数更新：更新词向量</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>x_w is a sum, so each context vector has the same derivative as x_w, and each gets the whole of e. These vectors are what word2vec is trained for.</source>
      <translation>x_w 是各词向量之和，对每个词向量的偏导数都等于对 x_w 的偏导数，因此每个上下文词都加上同一个 e。这些词向量就是 word2vec 的训练结果。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>Rounds</source>
      <translation>迭代次数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>Repeat the update on this one window, and every factor approaches 1. Real training moves on to the next window, with a far smaller η.</source>
      <translation>在同一个样本上反复更新，各个因子都趋近于 1。实际训练时会依次遍历所有样本，学习率 η 也小得多。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>The context words all share one distribution, so they compete. For 2c different words, the product can reach at most the value that it has when each factor is 1/(2c).</source>
      <translation>各上下文词共用同一个概率分布，彼此竞争。若 2c 个词互不相同，则每个因子都等于 1/(2c) 时乘积最大，因此它不会趋近于 1。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/update.py" />
      <source>Repeating the update</source>
      <translation>反复迭代的效果</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>CBOW predicts a word from its context</source>
      <translation>CBOW：由上下文预测中心词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>The context is up to c words on each side of w. The projection layer x_w is the sum of their vectors, which start at random. The output layer is the Huffman tree.</source>
      <translation>上下文取 w 前后各至多 c 个词。投影层 x_w 是这些词的词向量之和（词向量随机初始化），输出层是哈夫曼树。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Each inner node is a binary classifier</source>
      <translation>每个非叶结点是一次二分类</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Code 0 is the positive class, and is taken with probability σ. Code 1 is the negative class, and is taken with probability 1 − σ. This is logistic regression on x_w.</source>
      <translation>约定编码 0 为正类，概率为 σ；编码 1 为负类，概率为 1 − σ。每个非叶结点都是一个以 x_w 为输入的逻辑回归。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Hierarchical softmax: a product along the path</source>
      <translation>层次 Softmax：沿路径连乘</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>The exponents pick σ where d is 0, and 1 − σ where d is 1. Only the l^w − 1 inner nodes of one path are needed, and not all N words.</source>
      <translation>指数的作用是：d 为 0 时取 σ，d 为 1 时取 1 − σ。只需计算一条路径上的 l^w − 1 个非叶结点，而不必遍历 N 个词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>The log-likelihood, term by term</source>
      <translation>对数似然及其各项</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>The logarithm turns the product into a sum, with one term 𝓛(w, j) for each inner node. Each term can be differentiated on its own.</source>
      <translation>取对数后连乘变为求和，路径上每个非叶结点对应一项 𝓛(w, j)，可以逐项求导。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>The two derivatives</source>
      <translation>两个偏导数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>The derivative of log σ is 1 − σ, and that of log(1 − σ) is −σ. Together they give the factor 1 − d − σ. x_w and θ enter symmetrically, so each derivative ends with the other.</source>
      <translation>log σ 的导数是 1 − σ，log(1 − σ) 的导数是 −σ，合并得到因子 1 − d − σ。x_w 与 θ 地位对称，对其中一个求导，结果就乘以另一个。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Check them by nudging a weight</source>
      <translation>梯度检验</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Take the root's term, j = 2. Raise the first component of θ, or of x_w, by 0.001, and compute 𝓛(w, j) again. The slope agrees with the formula, up to an error about as small as the nudge.</source>
      <translation>以根结点对应的 j = 2 一项为例，把 θ 或 x_w 的第一个分量增加 0.001，重新计算 𝓛(w, j)。差商与公式的结果一致，误差不超过微扰的量级。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Skip-gram predicts the context from a word</source>
      <translation>Skip-gram：由中心词预测上下文</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>The projection layer is v(w) itself. Each context word has its own path, so Skip-gram walks the tree 2c times where CBOW walks it once. An inner node shows how many walks pass through it.</source>
      <translation>投影层就是 v(w) 本身。每个上下文词各有一条路径，所以 Skip-gram 要在树上走 2c 次，而 CBOW 只走一次。非叶结点上标出了经过的次数。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>A product over the context</source>
      <translation>对上下文中的词连乘</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>The context words are taken to be independent, given w. Each p(u | w) is a product along u's path, just as in CBOW.</source>
      <translation>假设在给定 w 的条件下，各上下文词相互独立。每个 p(u | w) 与 CBOW 中一样，是沿 u 的路径连乘的结果。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>The update: walk {number} of {count}</source>
      <translation>参数更新：第 {number} 条路径（共 {count} 条）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>The inner loop is CBOW's, along the path of u. Then e, the sum of g θ, goes to v(w) alone. The next walk starts from the weights that this one leaves.</source>
      <translation>内层循环与 CBOW 相同，只是沿 u 的路径进行。e 是各行 g θ 之和，只加到 v(w) 上。下一条路径使用更新后的参数。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Drawing negatives</source>
      <translation>抽取负样本</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Negative sampling needs no tree. w is the positive example, and k other words, NEG(w), are drawn as negatives in proportion to count^0.75. The power gives rare words a better chance.</source>
      <translation>负采样不需要哈夫曼树。w 是正样本，再按与词频的 0.75 次方成正比的概率抽取 k 个其他的词，构成负样本集 NEG(w)。取 0.75 次方提高了低频词被抽中的机会。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>The objective</source>
      <translation>负采样的目标函数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Each word u now has its own vector θ^u. The label L^w(u) is 1 for w and 0 for a negative. Training raises σ for w, and lowers it for the negatives.</source>
      <translation>现在每个词 u 都有自己的参数向量 θ^u。标签 L^w(u) 对正样本取 1，对负样本取 0。训练使正样本的 σ 增大，负样本的 σ 减小。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>The same derivatives</source>
      <translation>形式相同的偏导数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>The label L^w(u) takes the place of 1 − d, and nothing else changes. So the update is the same loop, over w and its negatives.</source>
      <translation>只需把 1 − d 换成标签 L^w(u)，其余完全相同。因此参数更新仍是同一个循环，只是改为遍历 w 及其负样本。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Skip-gram with negative sampling</source>
      <translation>基于负采样的 Skip-gram</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>x_w is v(w), and each context word u in turn is the positive example, with negatives of its own. This is the update for the first of them.</source>
      <translation>x_w 取 v(w)，各上下文词 u 依次作为正样本，并分别抽取负样本。这里给出第一个上下文词的更新过程。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>One path against a fixed 1 + k</source>
      <translation>一条路径与固定的 1 + k 行</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Hierarchical softmax changes only the inner nodes on one path, and paths grow with the tree. Negative sampling changes 1 + k rows, whatever the vocabulary. Click other words to compare.</source>
      <translation>层次 Softmax 只更新一条路径上的非叶结点，其个数随树的规模增长；负采样总是更新 1 + k 行，与词表大小无关。点击其他词可作比较。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Only the tree gives a distribution</source>
      <translation>只有层次 Softmax 给出归一化的概率</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Each node splits its probability between two children, so the leaves always add up to 1. Negative sampling's classifiers are separate, and add up to anything: it learns vectors, and is not a language model as it stands.</source>
      <translation>每个结点把概率分给两个子结点，所以各叶子结点的概率之和恒为 1。负采样的各个二分类相互独立，总和不受约束：它用于学习词向量，不能直接用作语言模型。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Side by side</source>
      <translation>两种方法的对比</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Both replace one costly choice among N words by a few binary classifications. To compare them on real text, train one of each, and look at their neighbours in Embeddings.</source>
      <translation>两种方法都把代价高昂的 N 分类化为少数几次二分类。若要在真实语料上比较，可各训练一个模型，再到“词向量”页查看近邻词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Each θ belongs to</source>
      <translation>θ 对应于</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>an inner node of the tree</source>
      <translation>树的非叶结点</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>a word</source>
      <translation>词表中的词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>The loop runs over</source>
      <translation>循环范围</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Gradient coefficient</source>
      <translation>梯度系数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>Rows changed</source>
      <translation>更新的行数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>A rare word costs</source>
      <translation>低频词的计算量</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>more than a common one</source>
      <translation>大于高频词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>the same as a common one</source>
      <translation>与高频词相同</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>is exact, from one path</source>
      <translation>由一条路径精确得到</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/chapters/word2vec.py" />
      <source>needs a pass over every word</source>
      <translation>需遍历词表才能归一化</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/choices_form.py" />
      <source>I like tea
I like coffee
you like tea
I drink tea
I like New York
you love New York</source>
      <translation>我 喜欢 茶
我 喜欢 咖啡
你 喜欢 茶
我 喝 茶
我 喜欢 巴西 足球
你 看 巴西 足球</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/choices_form.py" />
      <source>The sentence to work through</source>
      <translation>用于演算的句子</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/choices_form.py" />
      <source>Training set, a sentence a line</source>
      <translation>训练集（每行一句）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/choices_form.py" />
      <source>Restore the example</source>
      <translation>恢复示例</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/choices_form.py" />
      <source>Smoothing k</source>
      <translation>平滑系数 k</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/choices_form.py" />
      <source>Typed so far</source>
      <translation>已输入</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/choices_form.py" />
      <source>Merge number</source>
      <translation>合并序号</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/choices_form.py" />
      <source>Window c</source>
      <translation>窗口 c</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/choices_form.py" />
      <source>Learning rate η</source>
      <translation>学习率 η</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/choices_form.py" />
      <source>Negatives (k)</source>
      <translation>负样本数（k）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/contents.py" />
      <source>The probability of a sentence</source>
      <translation>句子的概率</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/contents.py" />
      <source>Counts and n-grams</source>
      <translation>频次与 n-gram</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/contents.py" />
      <source>Zero counts and smoothing</source>
      <translation>零概率与平滑</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/contents.py" />
      <source>Log-likelihood and perplexity</source>
      <translation>对数似然与困惑度</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/contents.py" />
      <source>Prediction and completion</source>
      <translation>预测与补全</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/contents.py" />
      <source>The NPLM</source>
      <translation>神经概率语言模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/contents.py" />
      <source>From the NPLM to CBOW</source>
      <translation>从 NPLM 到 CBOW</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/contents.py" />
      <source>Huffman tree</source>
      <translation>哈夫曼树</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/contents.py" />
      <source>CBOW with hierarchical softmax</source>
      <translation>CBOW 与层次 Softmax</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/contents.py" />
      <source>Skip-gram with hierarchical softmax</source>
      <translation>Skip-gram 与层次 Softmax</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/contents.py" />
      <source>The two compared</source>
      <translation>两种方法的比较</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/parts.py" />
      <source>{count} others</source>
      <translation>其余 {count} 词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/parts.py" />
      <source>I | like | watch | Brazil | football | World Cup</source>
      <translation>我 | 喜欢 | 观看 | 巴西 | 足球 | 世界杯</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/parts.py" />
      <source>Nudged</source>
      <translation>微扰</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/parts.py" />
      <source>Measured slope</source>
      <translation>数值导数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/parts.py" />
      <source>By the formula</source>
      <translation>解析导数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/parts.py" />
      <source>{count} words</source>
      <translation>{count} 个词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/tab.py" />
      <source>Working out the numbers…</source>
      <translation>正在计算…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/tab.py" />
      <source>From the probability of a sentence to word2vec, a step at a time, with real numbers.</source>
      <translation>从句子的概率到 word2vec，用真实的数值逐步推导。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/tab.py" />
      <source>Preparing the lesson…</source>
      <translation>正在准备教程…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/tab.py" />
      <source>Chapter</source>
      <translation>章节</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/tab.py" />
      <source>Your sentences</source>
      <translation>自定义语料</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/tab.py" />
      <source>Back</source>
      <translation>上一步</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/tab.py" />
      <source>← or Page Up</source>
      <translation>← 或 Page Up</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/tab.py" />
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/tab.py" />
      <source>→ or Page Down</source>
      <translation>→ 或 Page Down</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/tab.py" />
      <source>Save the whole lesson as a PDF…</source>
      <translation>将整个教程导出为 PDF…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/tab.py" />
      <source>This chapter's lines of the reference code</source>
      <translation>查看本章对应的参考代码</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/tab.py" />
      <source>Present</source>
      <translation>放映</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/lesson/tab.py" />
      <source>F5 starts, and Esc ends</source>
      <translation>按 F5 开始放映，按 Esc 退出</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/families.py" />
      <source>{model}, on its own text</source>
      <translation>{model}（在其自己的文本上）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/loss_plot.py" />
      <source>Seconds</source>
      <translation>秒</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/loss_plot.py" />
      <source>Tokens read</source>
      <translation>已读词元数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/loss_plot.py" />
      <source>validation</source>
      <translation>验证集</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/loss_plot.py" />
      <source>training</source>
      <translation>训练</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/losses.py" />
      <source>Kind of loss</source>
      <translation>损失类型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/losses.py" />
      <source>Only losses that measure the same thing are drawn together.</source>
      <translation>只有含义相同的损失才会画在一起。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/losses.py" />
      <source>Curve smoothing</source>
      <translation>曲线平滑</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/losses.py" />
      <source>Smooths the training loss. The raw line stays, faintly.</source>
      <translation>平滑训练损失曲线。原始曲线以淡色保留。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/losses.py" />
      <source>Log scale</source>
      <translation>对数坐标</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/losses.py" />
      <source>Fit the curves (double-click)</source>
      <translation>显示完整曲线（双击）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/losses.py" />
      <source>Training loss</source>
      <translation>训练损失</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/losses.py" />
      <source>Perplexity (known words)</source>
      <translation>困惑度（已知词）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/losses.py" />
      <source>The curve begins in a moment…</source>
      <translation>曲线即将出现…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/losses.py" />
      <source>Press Train, and the loss is drawn here as the model learns.</source>
      <translation>点击“训练”，这里会随着模型的学习画出损失曲线。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/losses.py" />
      <source>Some words of the validation set get a probability of zero, so the perplexity is infinite.</source>
      <translation>验证集中有些词的概率为零，因此困惑度为无穷大。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/losses.py" />
      <source>No loss was measured on the validation set.</source>
      <translation>没有在验证集上测量损失。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/losses.py" />
      <source>Their losses measure other tasks.</source>
      <translation>它们的损失对应其他任务。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/losses.py" />
      <source>Not drawn: {models}. {reason}</source>
      <translation>未画出：{models}。{reason}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>Setting to vary</source>
      <translation>要改变的设置</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>Values</source>
      <translation>取值</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>One run is queued for each value. Separate them with commas.</source>
      <translation>每个取值对应一个训练任务。请用逗号分隔。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>Seeds for each value</source>
      <translation>每个取值的种子数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>Runs with several seeds show how much of a difference is chance.</source>
      <translation>用多个随机种子重复训练，可以看出差异中有多少出于偶然。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>Try several values</source>
      <translation>尝试多个取值</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>Keep validation and test sets</source>
      <translation>划分验证集和测试集</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>Unseen text shows how good a model really is. Untick to train on everything.</source>
      <translation>没见过的文本才能检验模型的真实水平。取消勾选则用全部文本训练。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>Train on a group…</source>
      <translation>用某个分组训练…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>New run</source>
      <translation>新建训练</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>Keeps {kept:,} of {words:,} words, which cover {share} of the text.</source>
      <translation>保留 {kept:,}/{words:,} 个词，覆盖率 {share}。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>Runs that are trained already: {count}.</source>
      <translation>其中 {count} 个已训练过，不再重复。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>Queue {count} runs</source>
      <translation>加入 {count} 个训练任务</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>Add to the queue</source>
      <translation>加入队列</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>This text is too short to spare any.</source>
      <translation>文本太短，无法留出。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>{share} ({tokens:,} tokens): half for validation, half for testing.</source>
      <translation>{share}（{tokens:,} 个词元）：验证集、测试集各一半。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>All the text is the training set, so there is no test set.</source>
      <translation>全部文本都用作训练集，因此没有测试集。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>Every choice</source>
      <translation>所有选项</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/new_run.py" />
      <source>Values, such as 2, 3, 5</source>
      <translation>取值，如 2, 3, 5</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/run_card.py" />
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/run_card.py" />
      <source>Resume</source>
      <translation>恢复</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/run_card.py" />
      <source>The model keeps what it has learned so far.</source>
      <translation>模型会保留已学到的内容。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/run_card.py" />
      <source>Duplicate, rename, save, export or delete</source>
      <translation>创建副本、重命名、保存、导出或删除</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/run_card.py" />
      <source>Copy its settings to the form</source>
      <translation>将其设置复制到表单</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/sweep_card.py" />
      <source>Sweep</source>
      <translation>参数扫描</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/sweep_card.py" />
      <source>These runs' losses cannot be compared. Choose a test file to score them.</source>
      <translation>这些模型的损失不可比。请选择测试文件来评测。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/tab.py" />
      <source>Train models on a text, and watch them learn.</source>
      <translation>用文本训练模型，观察它们如何学习。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/watched.py" />
      <source>Watch a word</source>
      <translation>观察一个词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/watched.py" />
      <source>Watched words</source>
      <translation>观察的词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/watched.py" />
      <source>Stop watching this word</source>
      <translation>不再观察这个词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/train/watched.py" />
      <source>Neighbour</source>
      <translation>近邻</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/strips.py" />
      <source>Likeliest</source>
      <translation>最可能的词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/strips.py" />
      <source>“{word}” is not in this tree: it is too rare, or not in the text.</source>
      <translation>“{word}”不在这棵树中：它太少见，或不在文本中。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/strips.py" />
      <source>Click a word, or find one, to light up its path.</source>
      <translation>点击或查找一个词，即可点亮它的路径。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/strips.py" />
      <source>The heavier child is on the left and has code 1. Code 0 is taken with probability σ(x·θ).</source>
      <translation>权值大的子节点在左，编码为 1。选编码 0 的概率为 σ(x·θ)。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/strips.py" />
      <source>Scroll or press + and − to zoom. Drag or press ← and → to pan. Press 0 to see it all.</source>
      <translation>滚动滚轮或按 + 和 − 缩放，拖动或按 ← 和 → 平移，按 0 显示整棵树。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/strips.py" />
      <source>P(word | context) = the product of the branches below = {value:.3g}</source>
      <translation>P(词 | 上下文) = 下列各分支的乘积 = {value:.3g}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/strips.py" />
      <source>Count {count:,}, code length {length}. Under each digit: how many words are still possible.</source>
      <translation>频次 {count:,}，码长 {length}。每一位下方是此时仍有可能的词数。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>The Huffman tree that hierarchical softmax walks, with every word's code.</source>
      <translation>层次 Softmax 所走的哈夫曼树，以及每个词的编码。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>Only a model trained with hierarchical softmax predicts with a tree.</source>
      <translation>只有用层次 Softmax 训练的模型才用树来预测。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>Counts</source>
      <translation>频次</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>Prediction</source>
      <translation>预测</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>Rarer words are left out of the tree.</source>
      <translation>频次更低的词不放入树中。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>Type a context</source>
      <translation>输入上下文</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>Context</source>
      <translation>上下文</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>Train CBOW with hierarchical softmax</source>
      <translation>训练层次 Softmax 的 CBOW</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>Zoom out (−)</source>
      <translation>缩小（−）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>Zoom in (+)</source>
      <translation>放大（+）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>Show the whole tree (0)</source>
      <translation>显示整棵树（0）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>Building the tree…</source>
      <translation>正在构建哈夫曼树…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>{words:,} words · mean code length {mean:.2f} bits · entropy {entropy:.2f} bits</source>
      <translation>{words:,} 个词 · 平均码长 {mean:.2f} 比特 · 熵 {entropy:.2f} 比特</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>Both are averages over the text. No code can be shorter on average than the entropy.</source>
      <translation>两者都是在整份文本上的平均值。任何编码的平均码长都不会小于熵。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>The tree of the whole text. Codes have from {shortest} to {longest} digits.</source>
      <translation>整份文本的哈夫曼树。码长从 {shortest} 位到 {longest} 位。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>A model trained with hierarchical softmax puts a probability on every branch.</source>
      <translation>用层次 Softmax 训练的模型会给每个分支一个概率。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>Waiting for the model's first weights…</source>
      <translation>正在等待模型的第一批权重…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>This model's own tree. Type a context to see each branch's probability.</source>
      <translation>此模型自己的树。输入上下文，即可查看各分支的概率。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>CBOW predicts a word from those around it: {words}</source>
      <translation>CBOW 由上下文预测中心词：{words}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/tree/tab.py" />
      <source>Skip-gram predicts the words around one word: {word}</source>
      <translation>Skip-gram 由中心词预测上下文：{word}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/base_model.py" />
      <source>Pinyin converts far better on top of a large general model ({size}).</source>
      <translation>叠加在大型通用模型（{size}）之上，拼音转换会准确得多。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/base_model.py" />
      <source>Better Chinese typing…</source>
      <translation>更准的中文输入…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/base_model.py" />
      <source>No, thanks</source>
      <translation>不用了</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/base_model.py" />
      <source>Loading the base model</source>
      <translation>正在加载基础模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/candidate_bar.py" />
      <source>Candidates</source>
      <translation>候选词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/candidate_bar.py" />
      <source>Tab</source>
      <translation>Tab</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/editor.py" />
      <source>Type here</source>
      <translation>在此输入</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/editor.py" />
      <source>Forget “{word}”</source>
      <translation>忘记“{word}”</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/explanations.py" />
      <source>Why these candidates?</source>
      <translation>为什么是这些候选词？</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/explanations.py" />
      <source>Pinyin lattice</source>
      <translation>拼音词图</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/lattice_view.py" />
      <source>The top row is the best path. A figure is the probability of all paths through that word.</source>
      <translation>第一行是最优路径。数字是经过该词的所有路径的概率之和。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/lattice_view.py" />
      <source>Type pinyin to see the search.</source>
      <translation>输入拼音即可看到搜索过程。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/model_choice.py" />
      <source>The model that makes the suggestions.</source>
      <translation>提供候选词的模型。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/options.py" />
      <source>Words that you type rank higher next time. When this is off, the user dictionary is neither used nor updated.</source>
      <translation>输入过的词下次会排得更靠前。关闭后既不使用，也不更新用户词库。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/options.py" />
      <source>Learn from my typing</source>
      <translation>学习我的输入习惯</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/options.py" />
      <source>A word that you typed past makes room for another until you finish the word.</source>
      <translation>没有选用的补全会让位给别的词，直到这个词输完。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/options.py" />
      <source>Offer each completion only once</source>
      <translation>每个补全只提示一次</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/options.py" />
      <source>Offer what a swapped, missing, doubled or neighbouring letter may have meant.</source>
      <translation>字母颠倒、漏打、多打或按到邻键时，给出可能想输入的词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/options.py" />
      <source>Correct slips</source>
      <translation>纠正按键错误</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/options.py" />
      <source>The chosen model adds its words to the downloaded one. Turn this off to try it alone.</source>
      <translation>所选模型的词会叠加到下载的模型上。关闭后可单独试用所选模型。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/options.py" />
      <source>Type on top of the base model</source>
      <translation>叠加在基础模型之上</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/options.py" />
      <source>Pinyin scheme</source>
      <translation>拼音方案</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/options.py" />
      <source>Candidates on a page</source>
      <translation>每页候选词数</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/options.py" />
      <source>Fuzzy pinyin</source>
      <translation>模糊音</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/options.py" />
      <source>Either spelling finds both sounds. The exact one comes first.</source>
      <translation>输入任一拼法都能找到两种读音，完全匹配的排在前面。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/phrase_strip.py" />
      <source>Take this phrase ({keys})</source>
      <translation>选用这个短语（{keys}）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/phrase_strip.py" />
      <source>Phrases</source>
      <translation>短语</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/replay_dialog.py" />
      <source>Keys saved: {saved:,} ({share:.0%})</source>
      <translation>节省按键 {saved:,} 次（{share:.0%}）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/replay_dialog.py" />
      <source>Paste a text here.</source>
      <translation>在此粘贴文本。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/replay_dialog.py" />
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/replay_dialog.py" />
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/replay_dialog.py" />
      <source>The text types itself, taking every suggestion that helps. Those are coloured.</source>
      <translation>文本会自动输入，并选用每个能省按键的候选词。选用的部分以彩色标出。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/replay_dialog.py" />
      <source>Replay</source>
      <translation>回放</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/side_by_side.py" />
      <source>Mix the two models</source>
      <translation>混合这两个模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/side_by_side.py" />
      <source>Mix the two models, and type with the mixture.</source>
      <translation>混合这两个模型，并用混合模型输入。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/side_by_side.py" />
      <source>Train an NPLM</source>
      <translation>训练 NPLM</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/side_by_side.py" />
      <source>Train an n-gram</source>
      <translation>训练 n-gram</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/side_by_side.py" />
      <source>The other model is in training. You can go on typing.</source>
      <translation>另一个模型正在训练，你可以继续输入。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/side_by_side.py" />
      <source>See an n-gram and a neural model disagree, and mix the two.</source>
      <translation>看看 n-gram 与神经网络有何分歧，再混合两者。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Type with suggestions from your own corpus, in English or by pinyin.</source>
      <translation>用拼音或英文输入，候选词来自你自己的语料。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Word vectors do not predict the next word.</source>
      <translation>词向量不能预测下一个词。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Pinyin or English. Tap Shift to switch.</source>
      <translation>拼音或英文。按一下 Shift 即可切换。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Against typing every letter and space, or every syllable in full.</source>
      <translation>与逐个输入字母和空格，或完整输入每个音节相比。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Typing options</source>
      <translation>输入选项</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Copy all the text</source>
      <translation>复制全部文本</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>User dictionary…</source>
      <translation>用户词库…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Open a text file to edit</source>
      <translation>打开文本文件来编辑</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Save the text as a file</source>
      <translation>把文本另存为文件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Replay…</source>
      <translation>回放…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Getting ready to type</source>
      <translation>正在准备输入法</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>{model} on the base model</source>
      <translation>{model} + 基础模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Base model</source>
      <translation>基础模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>{model} on the English sample</source>
      <translation>{model} + 英文示例</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>English sample</source>
      <translation>英文示例</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>+ English sample</source>
      <translation>+ 英文示例</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>+ base model</source>
      <translation>+ 基础模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Getting ready…</source>
      <translation>正在准备…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Getting ready, which takes several seconds the first time. You can start typing.</source>
      <translation>正在准备，首次使用需要几秒钟。现在就可以开始输入。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Start typing…</source>
      <translation>开始输入…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Tab takes the first word  ·  {key}+1…5 choose one  ·  Space keeps what you typed</source>
      <translation>Tab 选第一个词  ·  {key}+1…5 选词  ·  空格保留原样</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Type Shuangpin…</source>
      <translation>输入双拼…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Type pinyin, such as nihao…</source>
      <translation>输入拼音，如 nihao…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>After a letter, 1 to 5 give its tone  ·  Space or {key}+digit chooses  ·  - and = turn pages</source>
      <translation>字母后的 1 至 5 表示声调  ·  空格或 {key}+数字选词  ·  - 和 = 翻页</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Space or a digit chooses  ·  - and = turn pages  ·  Enter keeps the letters  ·  Esc cancels</source>
      <translation>空格或数字选词  ·  - 和 = 翻页  ·  Enter 字母上屏  ·  Esc 取消</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/tab.py" />
      <source>Tab takes the first word  ·  {key}+1…5 choose one  ·  Shift switches to English</source>
      <translation>Tab 选第一个词  ·  {key}+1…5 选词  ·  Shift 切换到英文</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/text_files.py" />
      <source>{name} is over 2 MB, which is too long to edit here.</source>
      <translation>{name} 超过 2 MB，太长，无法在这里编辑。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/text_files.py" />
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/text_files.py" />
      <source>Replace the text in the editor?</source>
      <translation>替换编辑器中的文本？</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/text_files.py" />
      <source>Undo brings it back until you quit.</source>
      <translation>退出前可以用“撤销”找回。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/text_files.py" />
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/text_files.py" />
      <source>The text is on the clipboard.</source>
      <translation>文本已复制到剪贴板。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Pinyin</source>
      <translation>拼音</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>A new word</source>
      <translation>新词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Its pinyin (optional)</source>
      <translation>拼音（可不填）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Forget</source>
      <translation>忘记</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Forget the selected words.</source>
      <translation>忘记所选的词语。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Clear…</source>
      <translation>清空…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Remove every word from the user dictionary.</source>
      <translation>删除用户词库中的所有词语。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Add the words of a Rime dictionary.</source>
      <translation>添加 Rime 词典中的词语。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Save as a Rime dictionary.</source>
      <translation>保存为 Rime 词典。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>{shown:,} of {count:,} shown. They stay on this computer, and never alter a model.</source>
      <translation>显示 {shown:,} 个，共 {count:,} 个。它们只保存在本机，不会改动任何模型。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Give one English word, or a Chinese word with one syllable for each character.</source>
      <translation>请填写一个英文单词，或一个中文词（每个字对应一个音节）。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>This cannot be undone. Export it first to keep a copy.</source>
      <translation>此操作无法撤销。如需保留，请先导出。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Clear the user dictionary?</source>
      <translation>要清空用户词库吗？</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Clear</source>
      <translation>清空</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Export the user dictionary</source>
      <translation>导出用户词库</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Rime dictionary</source>
      <translation>Rime 词典</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Import words</source>
      <translation>导入词语</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Words imported: {count:,}. Lines not understood: {skipped:,}. The first is line {line:,}.</source>
      <translation>已导入 {count:,} 个词语。有 {skipped:,} 行无法识别，最早的是第 {line:,} 行。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/user_dictionary_dialog.py" />
      <source>Words imported: {count:,}.</source>
      <translation>已导入 {count:,} 个词语。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>Why this word?</source>
      <translation>为什么是这个词？</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>Arithmetic</source>
      <translation>计算过程</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>For each step: the weight left to it × (count − discount) / total.</source>
      <translation>每一步：剩余的权重 ×（频次 − 折扣）/ 总数。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>Point at a candidate to see where its probability comes from.</source>
      <translation>指向一个候选词，查看它的概率从何而来。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>The model never saw this word. It is from the lexicon or your typing.</source>
      <translation>模型没见过这个词。它来自词库或你的输入。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>The network scores words from their vectors. It has no counts to show.</source>
      <translation>神经网络根据词向量打分，没有频次可以显示。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>The n-gram alone gives {probability}:</source>
      <translation>单用 n-gram 得到 {probability}：</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>What you have typed raises it to {share}.</source>
      <translation>你的输入记录把它提高到 {share}。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>{model}: P = {value}</source>
      <translation>{model}：P = {value}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>Recent words</source>
      <translation>近期的词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>Recent pairs</source>
      <translation>近期的词对</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>Part</source>
      <translation>成分</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>Adds</source>
      <translation>贡献</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>Shared by all words</source>
      <translation>所有词均分</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>Back-off step</source>
      <translation>回退步骤</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>Seen</source>
      <translation>频次</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>* Kneser-Ney counts the different words that came before, not occurrences.</source>
      <translation>* Kneser-Ney 统计的是前面出现过多少个不同的词，而不是出现次数。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>The word is past the cut-off, so it gets a part of the unknown word's probability.</source>
      <translation>这个词在词表截断之外，因此分得未登录词概率的一部分。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>An imported model holds probabilities, but no counts.</source>
      <translation>导入的模型只有概率，没有频次。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>After an opening “{words}”</source>
      <translation>句首“{words}”之后</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>Opening a sentence</source>
      <translation>位于句首</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>After “{words}”</source>
      <translation>“{words}”之后</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>Anywhere</source>
      <translation>任意位置</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>new context</source>
      <translation>上下文未见过</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>{times:,} of {total:,}</source>
      <translation>{times:,} / {total:,}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>This model came without its corpus, so there are no lines to show.</source>
      <translation>此模型没有附带语料，因此没有例句可以显示。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/tabs/type/why.py" />
      <source>In the corpus</source>
      <translation>语料中的例句</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/dialogs.py" />
      <source>Replace {name}?</source>
      <translation>替换 {name}？</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/dialogs.py" />
      <source>&amp;Look in:</source>
      <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/dialogs.py" />
      <source>Files of &amp;type:</source>
      <translation>文件类型(&amp;T)：</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/dictionary_dialog.py" />
      <source>Include the user dictionary</source>
      <translation>包含用户词库</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/dictionary_dialog.py" />
      <source>The corpus's Chinese words and terms, with pinyin and weights.</source>
      <translation>语料中的中文词和术语，带拼音和权重。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/dictionary_dialog.py" />
      <source>Export to Rime or fcitx5</source>
      <translation>导出到 Rime 或 fcitx5</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/dictionary_dialog.py" />
      <source>Dictionary</source>
      <translation>词库</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/dictionary_dialog.py" />
      <source>Saved {count:,} words to {path}.</source>
      <translation>已把 {count:,} 个词保存到 {path}。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Used for</source>
      <translation>用途</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Status</source>
      <translation>状态</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>I have the file…</source>
      <translation>我已有文件…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Use a file that you fetched by hand.</source>
      <translation>使用你手动下载的文件。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Open as a corpus</source>
      <translation>作为语料打开</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Show the folder</source>
      <translation>打开所在文件夹</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Downloads</source>
      <translation>下载</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Typing</source>
      <translation>输入</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Training models</source>
      <translation>训练模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Testing vectors</source>
      <translation>评测词向量</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Under way</source>
      <translation>进行中</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Ready</source>
      <translation>已就绪</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Terms of use: {terms}</source>
      <translation>使用条款：{terms}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Choose the file that you fetched</source>
      <translation>选择你下载的文件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>Remove “{name}”?</source>
      <translation>移除“{name}”？</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/downloads_dialog.py" />
      <source>You can download it again.</source>
      <translation>以后可以重新下载。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/export.py" />
      <source>Save or copy the figure (PNG, PDF, SVG)…</source>
      <translation>保存或复制图（PNG、PDF、SVG）…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/export.py" />
      <source>Save table</source>
      <translation>保存表格</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/export.py" />
      <source>Save as CSV…</source>
      <translation>保存为 CSV…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/figure_dialog.py" />
      <source>Save figure</source>
      <translation>保存图</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/figure_dialog.py" />
      <source>No title</source>
      <translation>无标题</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/figure_dialog.py" />
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/figure_dialog.py" />
      <source>Width</source>
      <translation>宽度</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/figure_dialog.py" />
      <source>Height</source>
      <translation>高度</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/figure_dialog.py" />
      <source>Font size</source>
      <translation>字号</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/figure_dialog.py" />
      <source>Resolution</source>
      <translation>分辨率</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/figure_dialog.py" />
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/figure_dialog.py" />
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/figure_dialog.py" />
      <source>PNG picture</source>
      <translation>PNG 图片</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/figure_dialog.py" />
      <source>PDF document</source>
      <translation>PDF 文档</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/figure_dialog.py" />
      <source>SVG drawing</source>
      <translation>SVG 矢量图</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/figure_dialog.py" />
      <source>The figure is on the clipboard.</source>
      <translation>图已复制到剪贴板。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/figure_dialog.py" />
      <source>A PNG has {width:,} × {height:,} pixels.</source>
      <translation>PNG 为 {width:,} × {height:,} 像素。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/figure_dialog.py" />
      <source>The text shrinks to {size:.1f} pt to fit.</source>
      <translation>为容纳内容，文字缩小为 {size:.1f} pt。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/group_dialog.py" />
      <source>A value, in which * stands for anything</source>
      <translation>一个取值，其中 * 代表任意内容</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/group_dialog.py" />
      <source>From</source>
      <translation>从</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/group_dialog.py" />
      <source>To</source>
      <translation>到</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/group_dialog.py" />
      <source>Remove this condition</source>
      <translation>删除此条件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/group_dialog.py" />
      <source>New group</source>
      <translation>新建分组</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/group_dialog.py" />
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/group_dialog.py" />
      <source>Add a condition</source>
      <translation>添加条件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/group_dialog.py" />
      <source>The documents that meet every condition</source>
      <translation>满足全部条件的文档</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/group_dialog.py" />
      <source>There is a group of that name already.</source>
      <translation>已有同名的分组。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/group_dialog.py" />
      <source>{count:,} of {total:,} documents, {tokens:,} tokens</source>
      <translation>{total:,} 篇文档中的 {count:,} 篇，共 {tokens:,} 个词元</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/group_dialog.py" />
      <source>from {value}</source>
      <translation>{value} 起</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/group_dialog.py" />
      <source>up to {value}</source>
      <translation>至 {value}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/group_picker.py" />
      <source>Choose a group</source>
      <translation>选择分组</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/lines.py" />
      <source>Left context</source>
      <translation>左侧语境</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/lines.py" />
      <source>Right context</source>
      <translation>右侧语境</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/lines.py" />
      <source>Passage</source>
      <translation>原文</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/lines.py" />
      <source>{start:.0%} to {stop:.0%} of the document</source>
      <translation>文档的 {start:.0%} 至 {stop:.0%}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/list_menu.py" />
      <source>Add to list</source>
      <translation>加入词单</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/list_menu.py" />
      <source>Words in “{name}”: {count:,}</source>
      <translation>“{name}”现有 {count:,} 个词</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/methods.py" />
      <source>A paragraph for a paper, and the commands that give this result again.</source>
      <translation>可写进论文的一段方法说明，以及重现这个结果的命令。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/methods.py" />
      <source>Copy methods</source>
      <translation>复制方法说明</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/methods.py" />
      <source>Methods</source>
      <translation>方法说明</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/methods.py" />
      <source>This is on the clipboard.</source>
      <translation>已复制到剪贴板。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/methods.py" />
      <source>Save methods</source>
      <translation>保存方法说明</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/methods.py" />
      <source>methods</source>
      <translation>方法说明</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/methods.py" />
      <source>Text file</source>
      <translation>文本文件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/model_files.py" />
      <source>Wordlab model or bundle</source>
      <translation>Wordlab 模型或实验包</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/model_files.py" />
      <source>Any file</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/model_files.py" />
      <source>Open model</source>
      <translation>打开模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/model_files.py" />
      <source>Import vectors or an ARPA model</source>
      <translation>导入词向量或 ARPA 模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/model_files.py" />
      <source>Save model</source>
      <translation>保存模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/model_files.py" />
      <source>Wordlab model</source>
      <translation>Wordlab 模型</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/model_files.py" />
      <source>Added “{name}” to the models.</source>
      <translation>已将“{name}”添加到模型列表。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/picture.py" />
      <source>That is over 100 million pixels. Lower the resolution, or save PDF or SVG.</source>
      <translation>超过 1 亿像素。请降低分辨率，或保存为 PDF 或 SVG。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/reading_dialog.py" />
      <source>Reading settings</source>
      <translation>读取设置</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/reading_dialog.py" />
      <source>An imported file does not say how its text was read, so Wordlab works that out from its vocabulary. Scores are right when these settings match the text that “{name}” was trained on.</source>
      <translation>导入的文件没有说明文本的读取方式，因此 Wordlab 根据词表来推断。这些设置与“{name}”的训练文本一致时，得分才准确。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/reading_dialog.py" />
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>queued</source>
      <translation>排队中</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>loading</source>
      <translation>加载中</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>failed</source>
      <translation>失败</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>not saved</source>
      <translation>未保存</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>{speed} words/s</source>
      <translation>{speed} 词/秒</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>{time} left</source>
      <translation>剩余 {time}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>Paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>Waiting for its turn</source>
      <translation>正在排队</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>Loading</source>
      <translation>正在加载</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>Stopped at {share}</source>
      <translation>在 {share} 处停止</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>Trained in {time}</source>
      <translation>训练用时 {time}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>no test set</source>
      <translation>无测试集</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>Train further</source>
      <translation>追加训练</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>The model's name:</source>
      <translation>模型名称：</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>Delete “{name}”?</source>
      <translation>要删除“{name}”吗？</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>Delete “{name}” and all its models from the workspace?</source>
      <translation>要从工作区中删除“{name}”及其所有模型吗？</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>This cannot be undone. The files that it was read from are not touched.</source>
      <translation>此操作无法撤销。原始文件不受影响。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>Duplicate</source>
      <translation>创建副本</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/run_actions.py" />
      <source>Reading settings…</source>
      <translation>读取设置…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/settings_form.py" />
      <source>Advanced</source>
      <translation>高级</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/settings_form.py" />
      <source>Auto ({value})</source>
      <translation>自动（{value}）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/share_chart.py" />
      <source>{name}: {rate:,.1f} per million tokens. Hits: {hits:,}, in {documents:,} of {total:,} documents.</source>
      <translation>{name}：每百万词元 {rate:,.1f} 次。命中 {hits:,} 次，见于 {total:,} 篇文档中的 {documents:,} 篇。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/sharing.py" />
      <source>Save report</source>
      <translation>保存实验报告</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/sharing.py" />
      <source>Web page</source>
      <translation>网页</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/sharing.py" />
      <source>Wordlab bundle</source>
      <translation>Wordlab 实验包</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/sharing.py" />
      <source>Save bundle</source>
      <translation>保存实验包</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/sharing.py" />
      <source>Opened {name}. Models added: {count}.</source>
      <translation>已打开 {name}，新增 {count} 个模型。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/sharing.py" />
      <source>Wait for these models to be ready, or stop them: {names}.</source>
      <translation>请等待以下模型就绪，或先停止它们：{names}。</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/text.py" />
      <source>Chinese sample</source>
      <translation>中文示例</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/text.py" />
      <source>{seconds} s</source>
      <translation>{seconds} 秒</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/text.py" />
      <source>{minutes:.0f} min</source>
      <translation>{minutes:.0f} 分钟</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/text.py" />
      <source>{hours:.1f} h</source>
      <translation>{hours:.1f} 小时</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/text.py" />
      <source>year</source>
      <translation>年份</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/text.py" />
      <source>file</source>
      <translation>文件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/text.py" />
      <source>folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/tree_scene.py" />
      <source>{count:,} words: {words} …</source>
      <translation>{count:,} 个词：{words} …</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/tree_scene.py" />
      <source>Their codes begin with {code}</source>
      <translation>它们的编码以 {code} 开头</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/tree_scene.py" />
      <source>Code {code}, of length {length}</source>
      <translation>编码 {code}，码长 {length}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/tree_scene.py" />
      <source>Count {count:,} ({share} of the text)</source>
      <translation>频次 {count:,}（占文本的 {share}）</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/tree_scene.py" />
      <source>The branch to here: {formula}</source>
      <translation>通往此处的分支：{formula}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/tree_scene.py" />
      <source>The product from the root: {value:.3g}</source>
      <translation>从根节点起的乘积：{value:.3g}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/tree_scene.py" />
      <source>At this node x·θ = {value:.3g}</source>
      <translation>此节点处 x·θ = {value:.3g}</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/vector_tests.py" />
      <source>Test files</source>
      <translation>测试文件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/vector_tests.py" />
      <source>Choose a test file</source>
      <translation>选择测试文件</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/vector_tests.py" />
      <source>Download…</source>
      <translation>下载…</translation>
    </message>
    <message>
      <location filename="../../gui/wordlab_gui/widgets/word_search.py" />
      <source>Did you mean…</source>
      <translation>你要找的是不是…</translation>
    </message>
  </context>
</TS>
