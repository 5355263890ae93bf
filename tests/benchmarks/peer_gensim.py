"""gensim's whole process, from text to saved vectors: peer_gensim.py TEXT OUTPUT SETTINGS_AS_JSON"""

import json
import sys

from gensim.models import Word2Vec

if __name__ == "__main__":
    text, output, settings = sys.argv[1:]
    Word2Vec(corpus_file=text, **json.loads(settings)).wv.save(output)
