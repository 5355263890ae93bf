<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
  <context>
    <name>Wordlab</name>
    <message>
      <location filename="../../engine/analysis/analogies.py" />
      <source>No analogy in {path} has all four words in this model. Is it the same language?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/analogies.py" />
      <source>Answering analogies</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/fairness.py" />
      <source>It reads text with other settings, so its tokens are not the same.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/fairness.py" />
      <source>It seems to have been trained on this text: it has met every word, often enough.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/fairness.py" />
      <source>The corpus repeats itself: {share:.0%} of this text is also in its training part.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/fairness.py" />
      <source>It was trained or steered on {share:.0%} of this text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/fairness.py" />
      <source>It was made elsewhere, so it may have met this text before.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/fairness.py" />
      <source>A model seems to have been trained on the held-out text, so the weights will favour whichever memorises best. Use text that none of them has seen.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/generation.py" />
      <source>Writing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/generation_settings.py" />
      <source>Temperature</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/generation_settings.py" />
      <source>At 1, words are drawn by the model's own probabilities. Lower is tamer, and 0 always takes the likeliest word. Higher is wilder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/generation_settings.py" />
      <source>Seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/generation_settings.py" />
      <source>Starts the random numbers. The same seed gives the same text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/generation_settings.py" />
      <source>Sentences</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/generation_settings.py" />
      <source>How many sentences to write.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/generation_settings.py" />
      <source>Longest sentence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/generation_settings.py" />
      <source>A sentence is cut off after this many new words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/keystrokes.py" />
      <source>Counting keystrokes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/perplexity.py" />
      <source>Scoring the text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/perplexity.py" />
      <source>The perplexity is infinite: the model gives {count:,} of the {tokens:,} tokens a probability of 0, as maximum likelihood does to whatever it has not seen. Smoothing, such as Kneser-Ney, avoids that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/pinyin_accuracy.py" />
      <source>Line {number} of {path} is not pinyin, a tab, then characters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/pinyin_accuracy.py" />
      <source>{path} has no line of pinyin, a tab, then characters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/pinyin_accuracy.py" />
      <source>Converting pinyin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/projection.py" />
      <source>An axis needs two different words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/scoreboard.py" />
      <source>Guessing the next word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/similarity.py" />
      <source>Fewer than two pairs in {path} are in this model. Is it the same language?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/similarity.py" />
      <source>The pairs in {path} all score alike, so they cannot be ranked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/tsne.py" />
      <source>t-SNE needs from {low:,} to {high:,} words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/tsne.py" />
      <source>Starting t-SNE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/tsne.py" />
      <source>t-SNE, step {step} of {total}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/word_space.py" />
      <source>“{word}” is not in this model's vocabulary.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/word_space.py" />
      <source>“{word}” is too rare to have a vector. Train with a lower minimum count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/word_space.py" />
      <source>This model has no word vectors. Use word2vec, an NPLM or imported vectors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/word_tests.py" />
      <source>Line {line:,} of {path} is not four words: “{text}”. Mend it, or start it with #.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/word_tests.py" />
      <source>{path} holds no analogies. Each line needs four words: man king woman queen.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/word_tests.py" />
      <source>{path} holds no word pairs. Each line needs two words and a score: tiger cat 7.35.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/analysis/word_tests.py" />
      <source>Line {line:,} of {path} is not two words and a score: “{text}”. Mend it, or start it with #.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/columns.py" />
      <source>{name} has no column {wanted}. Choose one of: {columns}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/columns.py" />
      <source>{name} has no column of text. Choose one (--column) of: {columns}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/columns.py" />
      <source>{name} has more than one column of text. Choose one (--column) of: {columns}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/counting.py" />
      <source>Counting words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/dataset.py" />
      <source>The held-out share (--holdout) must be from 0 to 0.5, not {value}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/dataset.py" />
      <source>The text is too short to hold any of it out. Add to it, or drop --holdout.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/decoding.py" />
      <source>GBK (Simplified Chinese)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/decoding.py" />
      <source>Big5 (Traditional Chinese)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/decoding.py" />
      <source>Windows-1252 (Western)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/decoding.py" />
      <source>Windows-1250 (Central European)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/decoding.py" />
      <source>Windows-1251 (Cyrillic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/decoding.py" />
      <source>KOI8-R (Cyrillic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/decoding.py" />
      <source>Windows-1253 (Greek)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/decoding.py" />
      <source>Shift JIS (Japanese)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/decoding.py" />
      <source>EUC-KR (Korean)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/decoding.py" />
      <source>{name} is a binary file, not text. If it is text, name its encoding (--encoding).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/decoding.py" />
      <source>The encoding of {name} cannot be told: it may be damaged, or mix two. Name it (--encoding).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/decoding.py" />
      <source>{name} is not in {encoding}. Choose another encoding (--encoding).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/decoding.py" />
      <source>{name} stops being valid {encoding} after “{text}”. Name its encoding (--encoding), and a few damaged bytes will be left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/documents.py" />
      <source>{name} has only pictures of its pages. Run OCR on it first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/limits.py" />
      <source>{name} unpacks to over {times} times its size, which is the limit. Unpack it yourself first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/limits.py" />
      <source>{name} holds over {limit:,} MB, the limit for its kind. Split it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/limits.py" />
      <source>The token that starts “{start}” is over {limit:,} characters long, which is the limit. Remove it, or choose another token mode (--tokens).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/limits.py" />
      <source>The text has over {limit:,} tokens, which is the limit. Use part of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/limits.py" />
      <source>The text has over {limit:,} different words, which is the limit. Use part of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/loading.py" />
      <source>The text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/loading.py" />
      <source>{name} and {count:,} more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/loading.py" />
      <source>No file of {name} could be read. {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/loading.py" />
      <source>{name} holds no text but stop words and punctuation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/loading.py" />
      <source>{name} is empty: it holds no text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/open_file.py" />
      <source>{name} is damaged, locked with a password, or not what its name says ({reason}). Save it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Words reads prose: it splits sentences, folds case and segments Chinese. Characters makes each character a token. Spaces takes prepared text as it is: a sentence a line, split on white space.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Characters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Spaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Keep case</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Count Apple and apple as different words. Spaces always does.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Drop punctuation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Leave out every token that has no letter or digit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Traditional to Simplified</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Convert Traditional Chinese characters first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Stop words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Words to leave out, whatever their case.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>User dictionary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Words to keep whole, such as names and terms that would otherwise be split.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Encoding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>The files' character encoding. It is detected unless you name one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>The name or number of the column that holds a table's text. The obvious one is the default.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/settings.py" />
      <source>Encoding (--encoding) cannot be {value}. Name one such as utf-8, gbk or big5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/sources.py" />
      <source>Finding files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/sources.py" />
      <source>Reading {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/sources.py" />
      <source>There is no such file or folder as {name}. Check the path.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/sources.py" />
      <source>{name} is a broken link, or not a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/sources.py" />
      <source>{name} is in a format that cannot be read. Save it as .txt, .docx or .zip.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/sources.py" />
      <source>{name} lies too deep in other archives. Unpack it first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/sources.py" />
      <source>{name} holds no text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/sources.py" />
      <source>Only its first part was read. {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/statistics.py" />
      <source>Counting n-grams</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/tables.py" />
      <source>{name} has more cells than columns in the row “{row}”. Put its text in quotation marks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/tables.py" />
      <source>{name} is not valid JSON at line {line:,}. Mend it there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/unpacking.py" />
      <source>{name} must hold just one file. Unpack it first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/unpacking.py" />
      <source>{name} is locked with a password. Unpack it first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/unpacking.py" />
      <source>{name} cannot be unpacked ({reason}). Use another copy of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/vocabulary.py" />
      <source>This needs a text with at least {count} different words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/vocabulary.py" />
      <source>Vocabulary cap (--max-words) must be at least {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/corpus/vocabulary.py" />
      <source>Too few words occur {count} times or more. Set Minimum count (--min-count) to {works} or less.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/ime/memory.py" />
      <source>Words cannot be imported until the file of learned words can be read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/ime/memory_file.py" />
      <source>Cannot use the learned words in {path} ({reason}). Check the disk, or move that file away.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/ime/pinyin/converter.py" />
      <source>More than {limit:,} letters of pinyin in a row. Break the line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/ime/pinyin/glossary.py" />
      <source>Reading the corpus's words as pinyin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/ime/pinyin/lexicon.py" />
      <source>Building the pinyin lexicon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/ime/rime.py" />
      <source>{path} holds no words. Each line should be a word, a tab, then its pinyin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/ime/rime.py" />
      <source>{path} has more than {limit:,} lines. Split it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/lesson/sentences.py" />
      <source>Type a sentence or two.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/lesson/sentences.py" />
      <source>The lesson takes up to {count} words. Shorten the text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/messages.py" />
      <source>There is not enough memory. Try a smaller corpus or a smaller model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/messages.py" />
      <source>Unexpected error: {error}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/mixture/fitting.py" />
      <source>A mixture needs two language models, or one and the cache (--cache).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/mixture/fitting.py" />
      <source>Scoring the held-out text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/mixture/fitting.py" />
      <source>Fitting the weights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/mixture/fitting.py" />
      <source>These models read text differently: {label} ({flag}) is not the same for all. Train or import them with the same reading settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/mixture/model.py" />
      <source>Give one weight for each of the {count} models.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/mixture/model.py" />
      <source>Each weight must be a number from 0 up, and at least one must be above 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/mixture/settings.py" />
      <source>Cache of recent text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/mixture/settings.py" />
      <source>Words and word pairs that came up a moment ago become likelier to come up again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/monitor.py" />
      <source>Epoch {epoch} of {epochs}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/monitor.py" />
      <source>The loss rose instead of falling, so training stopped and kept the last good weights. Try a learning rate (--lr) of {lower:g} or less.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/footprint.py" />
      <source>Counting this text needs {needed} of memory, and {free} is free. Use a shorter text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/footprint.py" />
      <source>This model needs {needed} of memory, and {free} is free. Set Order (--order) to {order}, or Pruning (--prune) to {prune}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/footprint.py" />
      <source>This model needs {needed} of memory, and {free} is free. Set Order (--order) to {order}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/footprint.py" />
      <source>This model needs {needed} of memory, and {free} is free. Use a shorter text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/settings.py" />
      <source>Order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/settings.py" />
      <source>The n in n-gram: each word is predicted from the n-1 words before it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/settings.py" />
      <source>Smoothing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/settings.py" />
      <source>How counts become probabilities. Kneser-Ney predicts best. Maximum likelihood gives zero to whatever it has not seen.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/settings.py" />
      <source>Kneser-Ney</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/settings.py" />
      <source>Witten-Bell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/settings.py" />
      <source>Add-k</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/settings.py" />
      <source>Maximum likelihood</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/settings.py" />
      <source>Added count (k)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/settings.py" />
      <source>For add-k: what is added to every count. 1 is Laplace's rule.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/settings.py" />
      <source>Pruning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/settings.py" />
      <source>Drop n-grams that occur at most this many times, for a smaller model. 0 keeps them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/settings.py" />
      <source>Prune from order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/settings.py" />
      <source>Shorter n-grams than this are never dropped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/train.py" />
      <source>Order {order} of {orders}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/ngram/train.py" />
      <source>This text has too few rare n-grams to estimate Kneser-Ney's discounts at order {orders}, so 0.5, 1 and 1.5 were used there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/costs.py" />
      <source>This network needs {needed} of memory, and {available} is free. Lower Dimension (--dim), Hidden units (--hidden) or Batch size (--batch), or raise Minimum count (--min-count).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Preset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Trades time for quality. It chooses every setting that you leave open.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Quick</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Balanced</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Best</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>The network reads one word fewer than this to predict the next.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Dimension</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>How many numbers make a word's vector.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Hidden units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>The size of the tanh layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Epochs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>How many times to go through the text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Learning rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>The size of the largest steps. After a short warm-up it falls steadily to zero.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Softmax in training</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Full scores every word at each step, as in the textbook. Sampled scores a few hundred and is far faster. The probabilities that you see are exact either way.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Sampled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Full</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Sampled words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>For the sampled softmax: how many words each true word competes with.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Batch size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>How many predictions make one step.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Dropout</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>The share of inputs and hidden units silenced in training, against learning by heart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Weight decay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>How strongly each step shrinks the weights, against learning by heart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Tied vectors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Use each word's vector as its output weights too. It needs as many hidden units as dimensions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Direct connections</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Also connect the context's vectors straight to the output layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/settings.py" />
      <source>Tied vectors (--tied) need as many hidden units (--hidden) as dimensions (--dim).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/nplm/train.py" />
      <source>The held-out loss was lowest {share:.0%} of the way through. Those weights were kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/settings.py" />
      <source>Minimum count</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/settings.py" />
      <source>Rarer words are not modelled one by one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/settings.py" />
      <source>Vocabulary cap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/settings.py" />
      <source>Model only this many of the commonest words. 0 sets no cap.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/settings.py" />
      <source>Threads</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/settings.py" />
      <source>How many processor cores train at once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/settings.py" />
      <source>Starts the random numbers. On one thread, the same seed gives the same model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/training.py" />
      <source>Preparing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/training.py" />
      <source>This model was trained on another text or split, so it cannot go on with this one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/training.py" />
      <source>{label} ({flag}) cannot change when a model is trained further.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/settings.py" />
      <source>Output layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/settings.py" />
      <source>Hierarchical softmax walks a Huffman tree to the word. Negative sampling tells it from random words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/settings.py" />
      <source>Hierarchical softmax</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/settings.py" />
      <source>Negative sampling</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/settings.py" />
      <source>Window</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/settings.py" />
      <source>The most words on each side of a word that count as its context.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/settings.py" />
      <source>The size of the first steps. It falls steadily to zero.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/settings.py" />
      <source>Negatives</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/settings.py" />
      <source>For negative sampling: how many random words each true word is told from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/settings.py" />
      <source>Subsampling</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/settings.py" />
      <source>Words that make up more than about this share of the text are often skipped. 0 keeps them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/settings.py" />
      <source>Context vectors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/settings.py" />
      <source>Whether the context's vectors are averaged or summed. Either way, each gets the whole error.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/settings.py" />
      <source>Mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/settings.py" />
      <source>Sum</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/models/word2vec/train.py" />
      <source>These vectors need {needed} of memory, and {available} is free. Lower Dimension (--dim) or raise Minimum count (--min-count).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/settings.py" />
      <source>{label} ({flag}) cannot be {value}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/settings.py" />
      <source>{label} ({flag}) must be one of {choices}, not {value}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/settings.py" />
      <source>{label} ({flag}) must be from {low:,} to {high:,}, not {value}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_reader.py" />
      <source>It must start with a log probability, a number that is 0 or less.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_reader.py" />
      <source>Its back-off weight is out of range.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_reader.py" />
      <source>It must hold a log probability, a {order}-gram and at most a back-off weight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_reader.py" />
      <source>It has a word that is not among the 1-grams.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_reader.py" />
      <source>The words of {path} cannot be read. Name its encoding (--encoding).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_reader.py" />
      <source>The file ends before {heading}. It is cut short, or not ARPA.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_reader.py" />
      <source>{heading} should come here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_reader.py" />
      <source>The highest order that can be read is {limit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_reader.py" />
      <source>{path} lists {count:,} n-grams, which need {needed} of memory, and {free} is free. Prune it first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_reader.py" />
      <source>The 1-grams lack {marker}. Give a model of whole sentences.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_reader.py" />
      <source>The file has no &lt;unk&gt;, so an unseen word gets a probability of 1e-100.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_reader.py" />
      <source>The header promises {promised:,} n-grams here, but there are {found:,}. Use a whole copy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_reader.py" />
      <source>It repeats the n-gram of line {line}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_reader.py" />
      <source>Its context is not among the {order}-grams.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_text.py" />
      <source>{path}, line {line}: {problem}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_text.py" />
      <source>This line is far too long. Give an ARPA file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_writer.py" />
      <source>Writing {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/arpa_writer.py" />
      <source>ARPA cannot hold the {count:,} words past this model's cut-off, so other tools will price them as unseen words. Every other word scores as it does here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/array_file.py" />
      <source>{path} is damaged ({reason}). Use another copy of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/array_file.py" />
      <source>{path} is not a Wordlab file. If it holds vectors or an ARPA model, import it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/array_file.py" />
      <source>it is cut short, or its header is broken</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/array_file.py" />
      <source>{path} was saved by a newer Wordlab. Upgrade to open it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/atomic.py" />
      <source>Cannot write {path}: it is not a file. Give a file's name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/atomic.py" />
      <source>Cannot write {path}: {reason}. Choose another place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/exchange.py" />
      <source>ARPA language model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/exchange.py" />
      <source>word2vec text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/exchange.py" />
      <source>word2vec binary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/exchange.py" />
      <source>Embedding Projector</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/exchange.py" />
      <source>No other tool reads this kind of model. Export each of its parts instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/exchange.py" />
      <source>This model cannot be exported as {format}. Choose from: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_reader.py" />
      <source>{path} is a whole fastText model. Import its .vec file instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_reader.py" />
      <source>{path} is a Python pickle, which is not safe to open. In gensim, save the vectors with save_word2vec_format.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_rows.py" />
      <source>{path} has vectors of {dim:,} numbers. They must have from 1 to {limit:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_rows.py" />
      <source>Reading vectors: {count:,} words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_rows.py" />
      <source>The file's first line promises {count:,} words, but it holds {found:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_rows.py" />
      <source>Repeated words left out: {count:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_rows.py" />
      <source>Left out, as they are not words: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_rows.py" />
      <source>{path} holds no word vectors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_rows.py" />
      <source>{path} is cut short or damaged: it does not hold the {count:,} vectors of {dim:,} numbers that its first line promises. Use another copy of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_rows.py" />
      <source>{path} needs more than the {free} of memory that is free. Import only its first {count:,} words (--max-words).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_rows.py" />
      <source>Mended words that were cut in mid-character: {count:,}, such as “{word}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_rows.py" />
      <source>The words in {path} are not text. Use another copy of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_rows.py" />
      <source>The words were read as {encoding}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_rows.py" />
      <source>In {path}, the vector of “{word}” holds NaN or a huge number. Use another copy of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_text.py" />
      <source>Line {line:,} of {path} should be a word and {dim:,} numbers, but is “{text}”. Mend the file, or use another copy of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_text.py" />
      <source>{path} is not a file that can be imported. Give an ARPA model, or word2vec, GloVe or fastText vectors: a word and its numbers on each line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_writer.py" />
      <source>In the Embedding Projector, load {vectors}, then {words}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_writer.py" />
      <source>Words written with _ for a space: {count:,}, such as “{word}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/storage/vector_writer.py" />
      <source>Writing vectors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/about.py" />
      <source>The samples are sentences by the contributors to Tatoeba (tatoeba.org), under CC BY 2.0 FR.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/about.py" />
      <source>Pinyin draws on CC-CEDICT (MDBG, CC BY-SA 4.0), SUBTLEX-CH word counts (Cai and Brysbaert, 2010), pypinyin and jieba's word counts (MIT).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/about.py" />
      <source>Chinese is segmented by rjieba and converted by OpenCC.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/about.py" />
      <source>Built with Qt for Python (LGPL), NumPy, Numba, pyqtgraph, openTSNE and Material Design Icons.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/about.py" />
      <source>A workbench for the classic language models. Free under the MIT licence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/about.py" />
      <source>Credits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/about.py" />
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/about.py" />
      <source>About Wordlab</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/advice.py" />
      <source>Wordlab cannot open its window, because there is no display. Run it on a desktop, or connect with `ssh -X`. Without a screen, use the command line: `wordlab --help`.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/advice.py" />
      <source>Wordlab cannot open its window without {libraries}. On Debian or Ubuntu, run: sudo apt install {packages}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/advice.py" />
      <source>Wordlab cannot open its window: {reason}. Check that you are on a desktop and that pyside6-essentials is installed, or use the command line: `wordlab --help`.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/banner.py" />
      <source>Dismiss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/chain_view.py" />
      <source>perplexity {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/chain_view.py" />
      <source>Surprise: {bits:.1f} bits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/chain_view.py" />
      <source>The model has never seen this here, and does not smooth its counts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/chain_view.py" />
      <source>It does not know this word, so this is the chance of any unknown word.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/chain_view.py" />
      <source>This is the chance that the sentence ends here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/generation_page.py" />
      <source>Opening words, if any</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/generation_page.py" />
      <source>Write again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/generation_page.py" />
      <source>Generated text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/generation_page.py" />
      <source>Model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/generation_page.py" />
      <source>Sentence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/mix_dialog.py" />
      <source>Mix models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/mix_dialog.py" />
      <source>Fit the weights by EM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/mix_dialog.py" />
      <source>Set them by hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/mix_dialog.py" />
      <source>Corpus's steering part</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/mix_dialog.py" />
      <source>The text to fit on. The scoreboard uses another part of the corpus.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/mix_dialog.py" />
      <source>Add the mixture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/mix_dialog.py" />
      <source>A mixture adds up its models' probabilities, each times a weight. They make different mistakes, so together they usually beat the best of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/mix_dialog.py" />
      <source>Perplexity of the mixture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/mix_dialog.py" />
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/mix_dialog.py" />
      <source>Text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/mix_dialog.py" />
      <source>Mixture + cache</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/mix_dialog.py" />
      <source>Weight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/mix_dialog.py" />
      <source>Perplexity alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/mix_dialog.py" />
      <source>EM needs text that the models have not seen. Choose a file, or set the weights by hand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Corpus's held-out part</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Nothing was held out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Only a longer corpus has a part set aside. Choose a file that the models have not seen.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Choose a file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Score on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Scoreboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Perplexity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>As unsure as a choice among this many words. Lower is better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Top-5 accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>How often the next word is among five guesses. Higher is better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Keystrokes saved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>By taking one of five suggestions as you type. Higher is better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>{tokens:,} tokens, the same for every model. Ranked by perplexity on known words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>{models}: not ranked. {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>{models}: {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Word vectors are left out: they do not predict the next word, so they have no perplexity.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Measured on up to {count:,} words, evenly spaced through the text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Rank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Perplexity,
known words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Leaves out every word that a ranked model does not know: each prices those in its own way.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Perplexity,
all words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Counts unknown words too, all as one word.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Unknown
words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>The share of tokens outside its vocabulary: the OOV rate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Top-1
accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Top-5
accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Keys
saved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>On the first {count:,} tokens, at one key a letter or Chinese character.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Training
time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>A mixture's includes that of its models.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>Size in
memory</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/scoreboard_page.py" />
      <source>The memory that its parameters take.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/sentences_page.py" />
      <source>Write a few sentences, one on each line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/sentences_page.py" />
      <source>Another example</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/sentences_page.py" />
      <source>A sentence of the corpus, and the same words out of order. Can you tell which is which?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/sentences_page.py" />
      <source>By probability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/sentences_page.py" />
      <source>By perplexity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/sentences_page.py" />
      <source>Rank by the product of the chain. Shorter sentences have the advantage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/sentences_page.py" />
      <source>Rank by the mean surprise of a word, which is fair to longer sentences.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/sentences_page.py" />
      <source>expected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/sentences_page.py" />
      <source>surprising</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/sentences_page.py" />
      <source>Some lines are left out: this shows up to {count} sentences, of up to {length} characters each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/sentences_page.py" />
      <source>A dashed word is unknown to the model. It gets the chance of all unknown words together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/sentences_page.py" />
      <source>Word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/sentences_page.py" />
      <source>Probability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/sentences_page.py" />
      <source>Surprise in bits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/tab.py" />
      <source>Here the language models compete on held-out text, judge your sentences and write their own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/tab.py" />
      <source>Which sounds more like a person?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/tab.py" />
      <source>Mix models…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/tab.py" />
      <source>Make one language model out of several. It is usually better than any of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/text_picker.py" />
      <source>Held-out text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/compare/text_picker.py" />
      <source>Choose a held-out text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/ngrams_page.py" />
      <source>With punctuation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/ngrams_page.py" />
      <source>n-gram</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/ngrams_page.py" />
      <source>Count</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/ngrams_page.py" />
      <source>Length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/ngrams_page.py" />
      <source>Commonest n-grams</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/ngrams_page.py" />
      <source>Choose one to see it in the text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/ngrams_page.py" />
      <source>None stands out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/ngrams_page.py" />
      <source>Counting…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/ngrams_page.py" />
      <source>As in: {line}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Paste text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Open text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Pasted text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>English sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Chinese sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Files…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Folder…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Plain text, Markdown, HTML, Word, PDF, CSV, Excel or JSON Lines, in any common encoding, compressed or not. You will see how it is read before it is opened.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Drop files or a folder here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Choose files…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Tokens, as they will be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Choose files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Choose a folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Paste or type your text here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Looking at {name}…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>Skipped: {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>{name}: {count:,} files, {size}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/open_dialog.py" />
      <source>{name}: {size}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/reading_form.py" />
      <source>Add the words of a file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/reading_form.py" />
      <source>Automatic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/reading_form.py" />
      <source>One on each line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/reading_form.py" />
      <source>Word lists</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/reading_form.py" />
      <source>Automatic: {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/tab.py" />
      <source>Open or drop files to see their tokens, their vocabulary and their commonest phrases.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/tab.py" />
      <source>Skipped files ({count:,})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/tab.py" />
      <source>The length of the text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/tab.py" />
      <source>Models read each sentence from a fresh start.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/tab.py" />
      <source>Different words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/tab.py" />
      <source>The size of the vocabulary, punctuation included.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/tab.py" />
      <source>Seen once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/tab.py" />
      <source>The share of the vocabulary that occurs only once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/tab.py" />
      <source>Open…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/tab.py" />
      <source>File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/tab.py" />
      <source>Reason</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/tab.py" />
      <source>Zipf's law</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/tab.py" />
      <source>Skipped files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/tab.py" />
      <source>Choose a file to see its path and the whole reason.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/tab.py" />
      <source>Token mode: {mode}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/text_card.py" />
      <source>Previous passage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/text_card.py" />
      <source>Next passage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/text_card.py" />
      <source>Tokens, as they are read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/text_card.py" />
      <source>Place in the text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/vocabulary_card.py" />
      <source>Find words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/vocabulary_card.py" />
      <source>As it is usually written.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/vocabulary_card.py" />
      <source>Share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/vocabulary_card.py" />
      <source>Of all the tokens in the text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/vocabulary_card.py" />
      <source>Vocabulary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/vocabulary_card.py" />
      <source>Matches: {count:,} of {total:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/zipf_plot.py" />
      <source>Dashed: count ∝ 1 / rank ^ {exponent:.2f}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/corpus/zipf_plot.py" />
      <source>{word}
rank {rank:,}, count {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/analogy_view.py" />
      <source>Answers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/analogy_view.py" />
      <source>analogy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/analogy_view.py" />
      <source>Type three words. A is to B as C is to what? Try man, king, woman.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/analogy_view.py" />
      <source>This model has no other words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/analogy_view.py" />
      <source>{a} is to {b} as {c} is to {d}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/analogy_view.py" />
      <source>{model}. The answer is the word nearest to {b} − {a} + {c}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/analogy_view.py" />
      <source>In all dimensions, the cosine between the two solid arrows is {cosine:.2f}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/analogy_view.py" />
      <source>This picture is flat, so the nearest dot need not be the nearest word.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/heat_view.py" />
      <source>Words, separated by spaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/heat_view.py" />
      <source>Group alike words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/heat_view.py" />
      <source>Reorder the words so that those that are alike come together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/heat_view.py" />
      <source>Compare the selected word and its neighbours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/heat_view.py" />
      <source>Neighbours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/heat_view.py" />
      <source>similarities</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/heat_view.py" />
      <source>Only the first {count} words are shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/heat_view.py" />
      <source>No vector for: {words}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/heat_view.py" />
      <source>Type two or more words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/heat_view.py" />
      <source>Cosine similarity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_canvas.py" />
      <source>Map of words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_canvas.py" />
      <source>Rank {rank:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_canvas.py" />
      <source>Rank {rank:,}, count {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>PCA</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>t-SNE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>Word axes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>The two directions in which the words differ most.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>Keeps each word near its neighbours. Long distances mean little.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>Axes that run from one word to another, such as man to woman.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>How many of the commonest words to show.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>{count:,} words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>All words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>Colour by cluster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>Colour by frequency</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>What the colours show.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>Left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>Right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>Bottom</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>Top</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>About how many neighbours each word tries to keep close.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>Stop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>Run again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>Across</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_controls.py" />
      <source>Up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_figure.py" />
      <source>Commonest (rank {rank:,})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_figure.py" />
      <source>Rarest (rank {rank:,})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>Lasso words (or hold Shift and drag)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>Zoom in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>Zoom out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>Show the whole map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>Map only these words, so that they spread out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>Heat map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>Compare these words with each other.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>Show all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>Name a word for the left and one for the right, such as man and woman.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>{count:,} of {total:,} shown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>{count:,} in the lasso</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>The two axes hold {share} of the variance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>Isolate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>Isolate its neighbourhood</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/map_view.py" />
      <source>Cluster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/neighbours_view.py" />
      <source>Nearest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/neighbours_view.py" />
      <source>neighbours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/neighbours_view.py" />
      <source>This model has only one word.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/neighbours_view.py" />
      <source>{model}. The rings mark cosine similarity.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/neighbours_view.py" />
      <source>Nearest words to “{word}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/pair_view.py" />
      <source>Train this model again from another random start, to see how stable its neighbours are.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/pair_view.py" />
      <source>Train with another seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/pair_view.py" />
      <source>two models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/pair_view.py" />
      <source>Compare with</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/pair_view.py" />
      <source>This needs a second model with word vectors. Train or import one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/pair_view.py" />
      <source>Waiting for the first vectors…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/pair_view.py" />
      <source>{model}, seed {seed}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/pair_view.py" />
      <source>Cosine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/pair_view.py" />
      <source>Nearest words to “{word}” in two models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/pair_view.py" />
      <source>{shared} of {count} neighbours are shared ({share}). Lines join them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_figure.py" />
      <source>People: {score:g}. Cosine: {cosine:.3f}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_figure.py" />
      <source>{model} on {file}. It has the words for {answered:,} of {questions:,} questions ({coverage}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_figure.py" />
      <source>{accuracy:.1%} of analogies right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_figure.py" />
      <source>{answered:,} of {questions:,} asked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_figure.py" />
      <source>Sections that only the CSV has room for: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_figure.py" />
      <source>Spearman {spearman:.3f}, Pearson {pearson:.3f}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_figure.py" />
      <source>{model} on {file}. It has the words for {scored:,} of {pairs:,} pairs ({coverage}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_figure.py" />
      <source>People's score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_view.py" />
      <source>Choose a test file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_view.py" />
      <source>Only this many of the model's commonest words take part.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_view.py" />
      <source>Commonest words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_view.py" />
      <source>scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_view.py" />
      <source>Choose a file of analogies, with four words on each line (man king woman queen), or of word pairs with people's scores (tiger cat 7.35).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_view.py" />
      <source>Scoring…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_view.py" />
      <source>Choose a test file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_view.py" />
      <source>Other word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_view.py" />
      <source>Section</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_view.py" />
      <source>Accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_view.py" />
      <source>Correct</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_view.py" />
      <source>Answered</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/score_view.py" />
      <source>Questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/tab.py" />
      <source>Map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/tab.py" />
      <source>Analogies</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/tab.py" />
      <source>Two models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/tab.py" />
      <source>Scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/tab.py" />
      <source>This tab maps word vectors, finds a word's neighbours and draws analogies.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/view.py" />
      <source>How many neighbours to show.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/embeddings/view.py" />
      <source>Save picture…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/inspector.py" />
      <source>Click a word anywhere, or find one above, to see its count, neighbours, next words and lines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/inspector.py" />
      <source>No word selected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/inspector.py" />
      <source>For example:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/inspector.py" />
      <source>Likely next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/inspector.py" />
      <source>In the text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/inspector.py" />
      <source>It is not in this corpus.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/inspector.py" />
      <source>{rank:,} of {words:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/inspector.py" />
      <source>Per million</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/inspector.py" />
      <source>Huffman code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/keeper.py" />
      <source>The text is open, but could not be kept for next time. {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/keeper.py" />
      <source>“{name}” could not be saved in the workspace. It stays in memory: use File &gt; Save model as. {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/keeper.py" />
      <source>Loading {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/chapter.py" />
      <source>Working out the numbers…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/contents.py" />
      <source>Counting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/contents.py" />
      <source>Huffman tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/contents.py" />
      <source>CBOW HS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/contents.py" />
      <source>CBOW NS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/contents.py" />
      <source>Skip-gram HS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/contents.py" />
      <source>Skip-gram NS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/contents.py" />
      <source>HS against NS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/contents.py" />
      <source>NPLM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/cost_figure.py" />
      <source>Full softmax</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/cost_figure.py" />
      <source>rows: one for each word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/cost_figure.py" />
      <source>rows on average, from {shortest} to {longest}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/cost_figure.py" />
      <source>rows: 1 + {k}, for any word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/cost_figure.py" />
      <source>The tree touches fewer rows for {share} of the text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/cost_figure.py" />
      <source>Rows touched, word by word, in {corpus}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/cost_figure.py" />
      <source>The word's rank, from the commonest to the rarest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>I like tea
I like coffee
you like tea
I drink tea
I like New York
you love New York</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>Restore the example</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>Edit these sentences</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>Click a cell to choose a pair.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>Count the pairs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>A language model says how likely each next word is. A bigram model looks back one word, so all it needs is this table: how often each word w follows each word h. &lt;s&gt; and &lt;/s&gt; mark a sentence's ends, and &lt;unk&gt; stands for any word that is not in the text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>Maximum likelihood: divide by the row's sum</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>The plain estimate is a count over its row's sum. But most of the table is zero, and one unseen pair makes a whole sentence impossible. The other three estimators take a little from the pairs that were seen and give it to those that were not.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>Add-k: pretend that every pair was seen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>Add k to each of the V cells in the row. Nothing is zero any more, but all unseen words get the same share, and in a real vocabulary they swamp the true counts. Try a smaller k.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>Witten-Bell: expect as many surprises as before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>If N different words have followed h, then h has surprised us N times. Keep that much weight for surprises, and share it out by how common each word is on its own, P(w).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>Kneser-Ney: favour words that go anywhere</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>Take a discount D off each count. Share what that saves, γ, by P′(w): how many different words w follows, not how often it occurs. A word that is common only in one phrase gets little. This is the default, because it predicts best.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>sum</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>The {shown} commonest of {words} words are shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/counting.py" />
      <source>Max. likelihood</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>Six words and their counts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>A softmax scores every word of the vocabulary for each prediction, which is slow. Hierarchical softmax reaches a word by a few left-or-right choices instead. It uses Huffman's tree, in which common words need the fewest choices. At first each word is a tree of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>Merge {number} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>Join the two lightest trees, {heavier} and {lighter}, under a new node of weight {total}. The heavier goes on the left and has code 1; the lighter goes on the right and has code 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>A word's code is its path</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>Read the digits from the root down. The commonest word needs one choice and the rarest four. No other tree gives a shorter code on average. Click a word to see its path.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>Each inner node makes one choice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>Each inner node has a vector θ. Given a context x, it takes code 0 with probability σ(x·θ) and code 1 with 1 − σ(x·θ). A word's probability is the product along its path, and these always add up to 1. Click a word to see its product.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>The trees, heaviest first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>These two are merged next.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>Trees: {trees}. Inner nodes: {nodes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>Codes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>Mean code length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>Entropy, the least possible</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>P(word | x), before any training</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>Sum: {value:.3f}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>Left, code 1: 1 − σ(x·θ)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/merging.py" />
      <source>Right, code 0: σ(x·θ)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/network.py" />
      <source>The word before last</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/network.py" />
      <source>The last word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/network.py" />
      <source>Trained on the sentences in Counting.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/network.py" />
      <source>Context</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/network.py" />
      <source>Look up the context, and keep its order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/network.py" />
      <source>The neural probabilistic language model came ten years before word2vec. Like an n-gram, it predicts the next word from the last few. It looks up their vectors and joins them end to end into x. CBOW adds them, and loses their order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/network.py" />
      <source>The hidden layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/network.py" />
      <source>Each hidden unit takes a weighted sum of x, adds its bias, and squashes the result to between −1 and 1. Similar contexts give a similar z, so the network can guess well after words that it has never seen together. word2vec drops this layer, for speed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/network.py" />
      <source>A score for every word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/network.py" />
      <source>Each word has a row of U and a bias q, which give its score y. Every row is used for every prediction, so with a real vocabulary nearly all the time goes here. Click a row to see its working.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/network.py" />
      <source>Softmax turns scores into probabilities</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/network.py" />
      <source>Raise e to each score and divide by the sum. That sum over the whole vocabulary is what hierarchical softmax and negative sampling were invented to avoid. Choose another context below, and watch the prediction change.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/network.py" />
      <source>Word vectors v</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/network.py" />
      <source>Next word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/parts.py" />
      <source>Rounds so far: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/six_parts.py" />
      <source>I, me</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/six_parts.py" />
      <source>like</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/six_parts.py" />
      <source>watching</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/six_parts.py" />
      <source>Brazil</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/six_parts.py" />
      <source>football</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/six_parts.py" />
      <source>World Cup</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/six_parts.py" />
      <source>given</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/six_parts.py" />
      <source>to predict</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/six_parts.py" />
      <source>Chance of being drawn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/six_parts.py" />
      <source>true word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/six_parts.py" />
      <source>negative</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/tab.py" />
      <source>From a table of counts to word2vec and a neural network, a step at a time, with real numbers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/tab.py" />
      <source>Preparing the lesson…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/tab.py" />
      <source>Back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/tab.py" />
      <source>← or Page Up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/tab.py" />
      <source>Next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/tab.py" />
      <source>→ or Page Down</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/tab.py" />
      <source>Step {number} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/update_figure.py" />
      <source>P(any context word | x)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/update_figure.py" />
      <source>Output vectors θ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/update_figure.py" />
      <source>{name}: {count} changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/update_figure.py" />
      <source>Error e</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/update_figure.py" />
      <source>Hidden layer x</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/update_figure.py" />
      <source>Negative sampling has no P of its own. This is noise × exp(x·θ), normalised.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/update_figure.py" />
      <source>The aim is to raise:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/update_figure.py" />
      <source>P(all answers right)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/update_figure.py" />
      <source>P(word | x), at the start and now</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Repeat</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Make this update once more (R)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Ten times</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Start again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Move the output rows that were asked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Each question has a right answer t: 1 for yes, 0 for no. The gap t − σ(x·θ), times the learning rate {rate}, is the step g. A row that should have said yes moves towards x, and one that should have said no moves away. No other row changes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Hierarchical softmax asks only the inner nodes on the path to {word}. Each is a yes-or-no question, “is the next digit 0?”, and σ(x·θ) is its belief in yes. The product of the right answers is the word's probability.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Walk the path</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Negative sampling has a row for each word and no tree. It asks “is this the true word?” of {word}, and of k = {k} negatives drawn at random by count to the power 0.75. σ(x·θ) is its belief in yes. That is 1 + k rows, however large the vocabulary.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Tell the true word from noise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>The same again for {word}, down its own path. Skip-gram walks the tree once for each context word, where CBOW walks it once in all. The root is on every path, so it moves every time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>The same again for {word}, with fresh negatives. Skip-gram makes one update for each context word, where CBOW makes one in all. A negative may be a real neighbour by chance; in a large vocabulary that is rare.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Pair {number} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>CBOW predicts a word from those around it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>The window reaches {reach} words each way. The model has two matrices, filled at random for now: the word vectors v, which are what we want in the end, and the output vectors θ, which do the predicting. Click a word to move the window.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Add up the context</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Look up each context word's vector and add them into one vector, x. Their order is lost, which is why this is called a bag of words. The mean serves as well as the sum: try both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Move the context's vectors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>The error e gathers the output rows, as they were, each times its g. Every context word adds the whole of e to its vector. That is so even with the mean, where the true gradient would divide e among them: word2vec.c does the same.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Repeat, and the right word rises</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Press Repeat, or R, and watch the probability climb. Real training makes one much smaller update here and moves on to the next window. Words that turn up in similar windows get similar nudges, and so end up with similar vectors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Skip-gram predicts the words around a word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>This is CBOW turned round. The centre word is given, and each word within {reach} places is predicted from it, one pair at a time. The two matrices are the same as before. Click a word to move the window.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Look up the centre word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>There is nothing to add up: x is the centre word's own vector. Take the first pair.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Move the centre word's vector</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>The error e gathers the output rows, as they were, each times its g. It is added to the centre word's vector, and the next pair starts from there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Repeat, and the context rises</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/updates.py" />
      <source>Press Repeat, or R: the context words come to share the probability. Wordlab's fast kernel trains on the same pairs, but from the other side, with a whole window as one batch, which under negative sampling shares one draw of negatives.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>Negatives (k)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>One path against a fixed 1 + k</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>The same window and the same x. Both layers ask a few yes-or-no questions and move those rows by the same rule; they differ only in which rows. Click other words: the path grows and shrinks with the word's rarity, while negative sampling always touches 1 + k.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>Only the tree gives a distribution</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>Press Repeat. The tree's probabilities always add up to 1, so raising one word lowers the rest. Negative sampling's beliefs are separate, and add up to anything. To get P(word | x) from it, every word must be scored and the scores normalised.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>What an update costs on the open corpus</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>A full softmax touches a row for every word. The tree touches one path, which is short for common words and grows with the logarithm of a word's rank. Negative sampling touches the same few rows for any word and any vocabulary. These counts take in every word of the text, with no subsampling.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>Side by side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>Both replace one costly choice among all the words by a few cheap yes-or-no questions. To compare them on real text, train one of each, then look at their neighbours in Embeddings and at the tree's predictions in Tree.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>Open a text to see these counts for it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>Rows changed: {count} of {rows}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>The inner nodes on the path to {word}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>{word} itself, and {k} drawn at random</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>An output row belongs to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>an inner node of the tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>a word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>Each question is</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>“Is the next digit 0?”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>“Is this the true word?”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>The rows asked are</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>always the word's own path</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>the word's, and k drawn afresh</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>Rows for each update</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>about the entropy, on average</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>always 1 + k</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>A rare word costs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>more than a common one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>the same as a common one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>P(word | x)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>is exact, from one path</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>needs a pass over every word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>It needs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>a tree built from the counts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>a choice of k, and a noise distribution</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/lesson/versus.py" />
      <source>The update</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/library.py" />
      <source>Reading the text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>&amp;File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>&amp;Models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>&amp;View</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>&amp;Help</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Show the workspace folder and log</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Choose a trained model in the list first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Open text…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Open sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Open recent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Delete this corpus…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Open model…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Import vectors or ARPA…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Save model as…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Export as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Train all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Pause or resume training</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Stop training</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Mix language models…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Selected model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Find a word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Go to the models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Full screen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Follow the system</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Light</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Dark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/model_files.py" />
      <source>Wordlab model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/model_files.py" />
      <source>Any file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/model_files.py" />
      <source>Open model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/model_files.py" />
      <source>Import vectors or an ARPA model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/model_files.py" />
      <source>Save model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/model_files.py" />
      <source>Export</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/model_files.py" />
      <source>Added “{name}” to the models.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run.py" />
      <source>CBOW</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run.py" />
      <source>Skip-gram</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run.py" />
      <source>Mixture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run.py" />
      <source>Vectors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run.py" />
      <source>{order}-gram</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>queued</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>paused</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>loading</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>not saved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>diverged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>stopped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>done</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>{speed} words/s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>{time} left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Paused</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Waiting for its turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Loading</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>{size:,.1f} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Stopped at {share}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Trained in {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>nothing held out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Continue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Train further</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Rename</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>The model's name:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Delete “{name}”?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>This cannot be undone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Delete “{name}” and all its models from the workspace?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>This cannot be undone. The files that it was read from are not touched.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Resume</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Pause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Duplicate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Rename…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/run_actions.py" />
      <source>Delete…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/session.py" />
      <source>The first start takes a little longer, while Wordlab compiles itself for this computer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/sidebar.py" />
      <source>Corpus</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/sidebar.py" />
      <source>No text is open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/sidebar.py" />
      <source>Samples, and deleting this corpus</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/sidebar.py" />
      <source>Train each of the six models that this corpus lacks, with settings that suit its size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/sidebar.py" />
      <source>Models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/sidebar.py" />
      <source>{count:,} tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/state.py" />
      <source>All six models are here already. The Train tab trains others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/state.py" />
      <source>Saving {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/state.py" />
      <source>Saved {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/status_bar.py" />
      <source>Stop. A model keeps what it has learned so far.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/status_bar.py" />
      <source>{count} more queued</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tab.py" />
      <source>Train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tab.py" />
      <source>Type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tab.py" />
      <source>Tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tab.py" />
      <source>Embeddings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tab.py" />
      <source>Compare</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tab.py" />
      <source>Lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tab.py" />
      <source>Reading the text…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tab.py" />
      <source>A model is on its way…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tab.py" />
      <source>No model yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tab.py" />
      <source>Train one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/loss_plot.py" />
      <source>Seconds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/loss_plot.py" />
      <source>Tokens read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/loss_plot.py" />
      <source>training</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/loss_plot.py" />
      <source>held out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/losses.py" />
      <source>Language models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/losses.py" />
      <source>Negative sampling, k = {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/losses.py" />
      <source>Kind of loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/losses.py" />
      <source>No runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/losses.py" />
      <source>Only losses that measure the same thing are drawn together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/losses.py" />
      <source>Smooths the training loss. The raw line stays, faintly.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/losses.py" />
      <source>Log scale</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/losses.py" />
      <source>Fit the curves (double-click)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/losses.py" />
      <source>Loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/losses.py" />
      <source>Training loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/losses.py" />
      <source>Held-out loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/losses.py" />
      <source>Perplexity (known words)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/losses.py" />
      <source>Mean loss (nats)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/losses.py" />
      <source>The curve begins in a moment…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/losses.py" />
      <source>Press Train, and the loss is drawn here as the model learns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>Setting to vary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>Values</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>One run is queued for each value. Separate them with commas.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>Try several values</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>Hold out some text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>Unseen text shows how good a model really is. Untick to train on everything.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>New run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>Keeps {kept:,} of {words:,} words, which cover {share} of the text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>Queue {count} runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>Add to the queue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>Counts which words follow which. Quick, and good for typing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>A neural network that predicts the next word, and learns word vectors on the way.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>Learns word vectors by predicting each word from the words around it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>Learns word vectors by predicting the words around each word.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>This text is too short to spare any.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>{share} ({tokens:,} tokens): half steers training, and half scores the models.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>It trains on everything, so nothing is left to score it fairly.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>Every choice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>Values, such as 2, 3, 5</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/new_run.py" />
      <source>Give at most {count} values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/run_card.py" />
      <source>The model keeps what it has learned so far.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/run_card.py" />
      <source>Duplicate, rename, save, export or delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/run_card.py" />
      <source>Copy its settings to the form</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/tab.py" />
      <source>Train models on a text, and watch them learn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/watched.py" />
      <source>Watch a word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/watched.py" />
      <source>Watched words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/watched.py" />
      <source>Train a model with word vectors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/watched.py" />
      <source>Stop watching this word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/watched.py" />
      <source>Neighbour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/train/watched.py" />
      <source>Similarity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/trainer.py" />
      <source>It was stopped too soon to be of use.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/drawing.py" />
      <source>{count} words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/scene.py" />
      <source>{count:,} words: {words} …</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/scene.py" />
      <source>Their codes begin with {code}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/scene.py" />
      <source>Code {code}, of length {length}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/scene.py" />
      <source>Count {count:,} ({share} of the text)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/scene.py" />
      <source>The branch to here: {formula}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/scene.py" />
      <source>The product from the root: {value:.3g}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/scene.py" />
      <source>At this node x·θ = {value:.3g}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/strips.py" />
      <source>Likeliest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/strips.py" />
      <source>“{word}” is not in this tree: it is too rare, or not in the text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/strips.py" />
      <source>Click a word, or find one, to light up its path.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/strips.py" />
      <source>The heavier child is on the left and has code 1. Code 0 is taken with probability σ(x·θ).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/strips.py" />
      <source>Scroll or press + and − to zoom. Drag or press ← and → to pan. Press 0 to see it all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/strips.py" />
      <source>P(word | context) = the product of the branches below = {value:.3g}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/strips.py" />
      <source>Count {count:,}, code length {length}. Under each digit: how many words are still possible.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>The Huffman tree that hierarchical softmax walks, with every word's code.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>Counts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>Prediction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>Rarer words are left out of the tree.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>Type a context</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>Train CBOW with hierarchical softmax</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>Zoom out (−)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>Zoom in (+)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>Show the whole tree (0)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>Building the tree…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>{words:,} words · mean code length {mean:.2f} bits · entropy {entropy:.2f} bits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>Both are averages over the text. No code can be shorter on average than the entropy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>The tree of the whole text. Codes have from {shortest} to {longest} digits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>A model trained with hierarchical softmax puts a probability on every branch.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>Waiting for the model's first weights…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>This model's own tree. Type a context to see each branch's probability.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>CBOW predicts a word from those around it: {words}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tree/tab.py" />
      <source>Skip-gram predicts the words around one word: {word}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/candidate_bar.py" />
      <source>Candidates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/candidate_bar.py" />
      <source>Tab</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/editor.py" />
      <source>Type here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/editor.py" />
      <source>Forget “{word}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Pinyin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Uses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Forget</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Forget the selected words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Clear…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Forget everything that was learned.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Import…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Add the words of a Rime dictionary.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Export…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Save as a Rime dictionary.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Learned words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>{shown:,} of {count:,} shown. They stay on this computer, and never alter a model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>This cannot be undone. Export them first to keep a copy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Forget all the learned words?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Clear</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Export learned words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Rime dictionary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>All files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Import words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Words imported: {count:,}. Lines not understood: {skipped:,}. The first is line {line:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/learned_words.py" />
      <source>Words imported: {count:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/lineup.py" />
      <source>The model that makes the suggestions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/lineup.py" />
      <source>Live mixture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/options.py" />
      <source>Words that you type come sooner next time. Switched off, nothing is learned or recalled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/options.py" />
      <source>Learn from my typing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/options.py" />
      <source>A word that you typed past makes room for another until you finish the word.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/options.py" />
      <source>Offer each completion only once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/options.py" />
      <source>Fuzzy pinyin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/options.py" />
      <source>Either spelling finds both sounds. The exact one comes first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/phrase_strip.py" />
      <source>Take this phrase (Alt+{key})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/phrase_strip.py" />
      <source>Phrases</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/replay_dialog.py" />
      <source>Keys saved: {saved:,} ({share:.0%})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/replay_dialog.py" />
      <source>Paste a text here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/replay_dialog.py" />
      <source>Play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/replay_dialog.py" />
      <source>Speed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/replay_dialog.py" />
      <source>The text types itself, taking every suggestion that helps. Those are coloured.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/replay_dialog.py" />
      <source>Replay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/side_by_side.py" />
      <source>Mix the two models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/side_by_side.py" />
      <source>Mix the two models, and type with the mixture.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/side_by_side.py" />
      <source>Train an NPLM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/side_by_side.py" />
      <source>Train an n-gram</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/side_by_side.py" />
      <source>The other model is in training. You can go on typing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/side_by_side.py" />
      <source>See an n-gram and a neural model disagree, and mix the two.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/tab.py" />
      <source>Type with suggestions from your own corpus, in English or by pinyin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/tab.py" />
      <source>Pinyin or English. Tap Shift to switch.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/tab.py" />
      <source>Against typing every letter and space, or every syllable in full.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/tab.py" />
      <source>Typing options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/tab.py" />
      <source>Replay…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/tab.py" />
      <source>Watch a text type itself.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/tab.py" />
      <source>Learned words…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/tab.py" />
      <source>List, forget, import or export them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/tab.py" />
      <source>Getting ready to type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/tab.py" />
      <source>Getting ready…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/tab.py" />
      <source>Start typing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/tab.py" />
      <source>Tab or a click takes a word  ·  Alt+1…5 choose one  ·  Alt+6…8 take a phrase  ·  Esc hides them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/tab.py" />
      <source>Type pinyin, such as nihao…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/tab.py" />
      <source>Space or a digit chooses  ·  - and = turn pages  ·  Enter keeps the letters  ·  Esc cancels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/tab.py" />
      <source>Tab or a click takes a word  ·  Alt+1…5 choose one  ·  Shift switches to English</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>Why this word?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>Arithmetic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>For each step: the weight left to it × (count − discount) / total.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>Point at a candidate to see where its probability comes from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>The model never saw this word. It is from the lexicon or your typing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>The network scores words from their vectors. It has no counts to show.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>The n-gram alone gives {probability}:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>{model}: P = {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>Recent words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>Recent pairs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>Part</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>Adds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>Shared by all words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>Back-off step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>Seen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>* Kneser-Ney counts the different words that came before, not occurrences.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>The word is past the cut-off, so it gets a part of the unknown word's probability.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>An imported model holds probabilities, but no counts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>After an opening “{words}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>Opening a sentence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>After “{words}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>Anywhere</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>{times:,} of {total:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>This model came without its corpus, so there are no lines to show.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/type/why.py" />
      <source>In the corpus</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/widgets/export.py" />
      <source>PNG picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/widgets/export.py" />
      <source>SVG drawing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/widgets/export.py" />
      <source>Save picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/widgets/export.py" />
      <source>Save picture as PNG or SVG…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/widgets/export.py" />
      <source>Save table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/widgets/export.py" />
      <source>CSV table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/widgets/export.py" />
      <source>Save as CSV…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/widgets/model_picker.py" />
      <source>No model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/widgets/settings_form.py" />
      <source>Yes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/widgets/settings_form.py" />
      <source>No</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/widgets/settings_form.py" />
      <source>Advanced</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/widgets/settings_form.py" />
      <source>Auto ({value})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/widgets/text.py" />
      <source>{seconds} s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/widgets/text.py" />
      <source>{minutes:.0f} min</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/widgets/text.py" />
      <source>{hours:.1f} h</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/window.py" />
      <source>Corpus and models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/window.py" />
      <source>Word inspector</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/window.py" />
      <source>They could not be saved in the workspace. To keep one, use File &gt; Save model as.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/window.py" />
      <source>Quit and lose these models: {names}?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/window.py" />
      <source>Show or hide: {panel}</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
