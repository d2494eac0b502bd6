import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.reading.texts import paragraphs

GERMAN = "Die Stadt liegt an einem Fluss, und der Hafen ist im Winter nicht zu erreichen."


def warnings_for(content):
    warnings = []
    assert paragraphs(content, warnings=warnings)
    return warnings


@pytest.mark.parametrize(
    "text",
    [
        GERMAN,
        "La ville est au bord du fleuve, et le port reste ouvert pendant tout le printemps.",
        "La ciudad tiene un puerto grande, y los barcos llegan por la tarde con el viento.",
        "Город стоит на реке, и зимой корабли не могут войти в его старую гавань.",
        "町は川のそばにあり、冬には船が古い港に入ることができません。" * 2,
    ],
)
def test_another_language_gets_one_warning(text):
    (warning,) = warnings_for(f"{text}\n\n" * 400)
    assert "bundled models know only English" in warning


@pytest.mark.parametrize(
    "text",
    [
        "He said « la ville est belle » and then he left the town with all of his men.",
        "Marcus Antonius\nGaius Marius\nLucius Sulla\nGnaeus Pompeius\nMarcus Crassus\n",
        "José Álvarez\nZoë Brontë\nRené Müller\nSøren Bjørn\nFrançois Noël\nÉmile Zoé\n",
        "12 34 56\n" * 50,
        "Ça va.",
    ],
)
def test_english_names_figures_and_scraps_get_none(text):
    assert warnings_for(text) == []


def test_a_pdf_gets_the_warning_too():
    data = io.BytesIO()
    canvas = Canvas(data)
    canvas.drawString(50, 500, GERMAN)
    canvas.save()
    assert len(warnings_for(data.getvalue())) == 1
