"""Reading a string or bytes as a file would be read."""

from sentfilter.document import ReadOptions, Source
from sentfilter.reading import read
from sentfilter.splitting import split


def paragraphs(content, name="notes.txt", warnings=None, **options):
    source = Source(name, content.encode() if isinstance(content, str) else content)
    return list(read(source, ReadOptions(**options), ([] if warnings is None else warnings).append))


def paragraph_texts(content, **options):
    return [paragraph.text for paragraph in paragraphs(content, **options)]


def sentences(content, **options):
    return split(paragraphs(content, **options))[0].texts
