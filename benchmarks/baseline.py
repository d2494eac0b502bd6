"""What one would write without sentfilter: pdfminer.six, spaCy's sentencizer and its NER.

python benchmarks/baseline.py SPACY_MODEL PATH
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import spacy


def paragraphs(path: Path) -> Iterator[str]:
    for file in sorted(path.iterdir()) if path.is_dir() else [path]:
        if file.suffix == ".pdf":
            from pdfminer.high_level import extract_text

            text = extract_text(file)
        else:
            text = file.read_text(encoding="utf-8")
        yield from filter(None, (" ".join(block.split()) for block in text.split("\n\n")))


def main(model: str, path: str) -> None:
    others = ["tok2vec", "tagger", "parser", "senter", "attribute_ruler", "lemmatizer"]
    nlp = spacy.load(model, exclude=others)
    nlp.add_pipe("sentencizer", first=True)
    for document in nlp.pipe(paragraphs(Path(path)), n_process=2):
        for sentence in document.sents:
            if any(entity.label_ == "PERSON" for entity in sentence.ents):
                print(sentence.text)


if __name__ == "__main__":
    main(*sys.argv[1:])
