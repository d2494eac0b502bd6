"""The same sentences in the same order, wherever and in whatever pieces the work is done."""

import multiprocessing
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas

import sentfilter
from sentfilter.document import ReadOptions
from sentfilter.model.card import read_card
from sentfilter.pipeline import analyse, planning, tasks, workers
from sentfilter.pipeline.inputs import find_inputs
from sentfilter.pipeline.settings import Settings
from tests.conftest import STORY

needs_fork = pytest.mark.skipif(sys.platform != "linux", reason="forking is safe only on Linux")
# Other tests leave threads behind, which the forked workers here never touch.
pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded, use of fork")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("documents")
    canvas = Canvas(str(folder / "book.pdf"))
    for page in range(70):
        canvas.drawString(72, 700 - 9 * page, f"Livia wrote {'more ' * (page % 9)}from Gaul.")
        canvas.showPage()
    canvas.save()
    (folder / "long.txt").write_text(f"{STORY}\n" * 60)
    (folder / "short-empty.txt").write_text("")
    for number in range(9):
        (folder / f"short{number}.txt").write_text(f"Brutus had {number} friends. {STORY}")
    return folder


@pytest.fixture(scope="module")
def extract(keyword_model):
    return partial(sentfilter.extract, model=keyword_model, cache=False)


@pytest.fixture(scope="module")
def one_by_one(extract, folder):
    return [sentence for path in sorted(folder.iterdir()) for sentence in extract(path)]


@pytest.fixture
def small_tasks(one_by_one, monkeypatch):
    monkeypatch.setattr(planning, "FIRST_TASK", 100)
    monkeypatch.setattr(planning, "TASK", 500)
    monkeypatch.setattr(workers, "CHARACTERS_A_WORKER", 100)


@pytest.mark.parametrize("method", [pytest.param("fork", marks=needs_fork), "spawn"])
def test_any_number_of_jobs(extract, folder, one_by_one, small_tasks, monkeypatch, method):
    monkeypatch.setattr(workers, "_start_method", lambda: method)
    sentences = extract(folder, jobs=2)
    first = next(sentences)
    assert len(multiprocessing.active_children()) == 2
    assert [first, *sentences] == one_by_one
    assert not multiprocessing.active_children()


def test_a_small_input_starts_no_process(extract, story):
    sentences = extract(story, jobs=8)
    next(sentences)
    assert not multiprocessing.active_children()


def test_hits_and_misses_keep_their_order(extract, folder, one_by_one, small_tasks):
    list(extract([folder / "long.txt", folder / "short4.txt"], cache=True))
    assert list(extract(folder, cache=True)) == one_by_one
    assert list(extract(folder, cache=True)) == one_by_one


def test_a_thread_pool(extract, folder, one_by_one, small_tasks):
    with ThreadPoolExecutor(4) as executor:
        assert list(extract(folder, executor=executor)) == one_by_one


def test_a_dask_cluster(extract, folder, one_by_one, small_tasks):
    from distributed import Client, LocalCluster

    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as client,
    ):
        assert list(extract(folder, executor=client.get_executor())) == one_by_one
        has_split = client.run(lambda: "sentfilter.splitting" in sys.modules)
    assert list(has_split.values()) == [True, True]


def test_leaving_a_document_early_skips_the_rest_of_it(extract, folder, small_tasks, monkeypatch):
    sizes, analyse_paragraphs = [], tasks.analyse_paragraphs

    def spy(paragraphs, models):
        sizes.append(len(paragraphs))
        return analyse_paragraphs(paragraphs, models)

    monkeypatch.setattr(tasks, "analyse_paragraphs", spy)
    found = extract([folder / "long.txt", folder / "short3.txt"], max_count=1)
    assert [s.text for s in found] == ["Caesar marched into Gaul.", "Brutus had 3 friends."]
    assert sum(sizes) < 20


@needs_fork
def test_a_dead_worker_is_an_error_that_names_the_file(extract, story, small_tasks, monkeypatch):
    Path("fatal.txt").write_text("Poison. " * 50)
    analyse_paragraphs = tasks.analyse_paragraphs

    def fragile(paragraphs, models):
        return (
            os._exit(9)
            if "Poison" in paragraphs[0].text
            else analyse_paragraphs(paragraphs, models)
        )

    monkeypatch.setattr(tasks, "analyse_paragraphs", fragile)
    monkeypatch.setattr(workers, "_start_method", lambda: "fork")
    errors = []
    assert len(list(extract(["fatal.txt", story], jobs=2, on_error=errors.append))) == 7
    assert list(map(str, errors)) == [
        "fatal.txt: a worker process died, perhaps for lack of memory"
    ]


def test_whole_documents_and_progress(folder, keyword_model, one_by_one, small_tasks, monkeypatch):
    monkeypatch.setattr(planning, "LONG_RUN", 0)
    shares, card = [], read_card(keyword_model)
    settings = Settings(
        (card, card), ReadOptions(), print, 1, progress=lambda _, s: shares.append(s)
    )
    wholes = [document.whole() for document in analyse(list(find_inputs(folder)), settings)]
    spans = [
        whole.table.texts[row][start:end]
        for whole in filter(None, wholes)
        for row, start, end, _ in whole.labels[1].spans
    ]
    assert wholes.count(None) == 1
    assert spans == [s.text[span.start : span.end] for s in one_by_one for span in s.spans]
    assert (min(shares), shares[-1]) == (0, 1)
