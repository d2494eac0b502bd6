def test_lists_classes_with_meanings_figures_and_groups(cli, keyword_model):
    status, out, _ = cli("classes", "--model", keyword_model)
    rows = [line.split() for line in out.splitlines()]
    assert status == 0
    assert ["person", "says", "caesar", "75%", "50%"] in rows
    assert ["date", "says", "march", "–", "–"] in rows
    assert ["numeric", "date", "or", "quantity"] in rows
