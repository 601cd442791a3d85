"""Makes `thesaurus/related.npz`: `pip install sentence-transformers`, then `python -m tests.thesaurus`.

Run it again after any change to how `rules/words.py` stems. It downloads two models, and takes about two minutes.
"""

import re
from itertools import islice

import numpy as np
from sentence_transformers import SentenceTransformer

from ovtui.assets import asset
from ovtui.rules.words import terms

SAME_LANGUAGE, OTHER_LANGUAGE = 32, 24  # related terms for each term
CHARACTERS = 4000
MULTILINGUAL = 0.4  # its share of the cosine between two English terms
UNRELATED, SYNONYMOUS = 0.1, 0.6  # cosines


def vocabulary(model, pattern):
    """For each term, the model's own words that have it. The commonest come first."""
    numbers, spellings = model.tokenizer.get_vocab(), {}
    for word in sorted(numbers, key=numbers.get):
        if re.fullmatch(pattern, word):
            for term in filter(str.isalpha, terms(word)):
                spellings.setdefault(term, []).append(word)
    return spellings


def embed(model, *languages):
    """A unit vector for each term. Centring and whitening take out what all of a language's words have in common."""
    centred = []
    for spellings in languages:
        words = [word for own in spellings.values() for word in own]
        vectors = dict(zip(words, model.encode(words, batch_size=256, normalize_embeddings=True)))
        means = np.array([np.mean([vectors[word] for word in own], axis=0) for own in spellings.values()])
        centred.append(means - means.mean(axis=0))
    left, singular, _ = np.linalg.svd(np.vstack(centred), full_matrices=False)
    whitened = left * np.sqrt(singular)
    whitened /= np.linalg.norm(whitened, axis=1, keepdims=True)
    return np.split(whitened, np.cumsum([len(spellings) for spellings in languages])[:-1])


def nearest(own, others, count, offset):
    """The numbers of each term's nearest others, and their strengths from 0 to 255."""
    cosines = own @ others.T
    if own is others:
        np.fill_diagonal(cosines, -1)
    best = np.argsort(-cosines, axis=1)[:, :count]
    strengths = (np.take_along_axis(cosines, best, axis=1) - UNRELATED) / (SYNONYMOUS - UNRELATED)
    return np.stack([best + offset, np.round(255 * strengths.clip(0, 1))])


def main():
    monolingual = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
    multilingual = SentenceTransformer("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
    english, pairs = vocabulary(monolingual, "[a-z]{3,}"), vocabulary(multilingual, "[\u4e00-\u9fff]{2}")
    characters = dict(islice(vocabulary(multilingual, "[\u4e00-\u9fff]").items(), CHARACTERS))
    (alone,), (en, *chinese) = embed(monolingual, english), embed(multilingual, english, pairs, characters)
    zh = np.vstack(chinese)
    both = np.hstack([alone * np.sqrt(1 - MULTILINGUAL), en * np.sqrt(MULTILINGUAL)])
    related, strengths = np.block(
        [
            [nearest(both, both, SAME_LANGUAGE, 0), nearest(en, zh, OTHER_LANGUAGE, len(english))],
            [nearest(zh, zh, SAME_LANGUAGE, len(english)), nearest(zh, en, OTHER_LANGUAGE, 0)],
        ]
    )
    np.savez(
        asset("thesaurus") / "related.npz",
        terms=np.frombuffer(" ".join([*english, *pairs, *characters]).encode(), np.uint8),
        related=related.astype(np.uint16),
        strengths=strengths.astype(np.uint8),
    )


if __name__ == "__main__":
    main()
