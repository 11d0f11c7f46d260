import csv
import io

from crawler.roles.examples import shipped_examples
from crawler.roles.model import Model
from crawler.roles.modelfile import SHIPPED_MODEL, read_model
from tests.support.web import html


def agreement(one, other):
    """The share of the shipped examples to which two model files give the same roles."""
    models = Model(read_model(one)), Model(read_model(other))
    same = [len({m.verdict(text, found).roles for m in models}) == 1 for text, _, found in shipped_examples()]
    return sum(same) / len(same)


def test_an_edited_export_teaches_both_methods_and_the_rest_stays(mokuji, serve, tmp_path):
    menu = ("/a", "Kalliope"), ("/b", "お問い合わせ"), ("/", "Home")
    site = serve({path: html(f"Page {path}", *menu, body="Kalliope") for path in ("/", "/a", "/b")})
    table, model = tmp_path / "anchors.csv", tmp_path / "roles.json"

    def crawled_roles(**options):
        mokuji.scrapy(start=site.url, delay=0, **options)
        return {(anchor["text"], *anchor["roles"]) for anchor in mokuji.export("anchors")}

    assert ("Kalliope", "relation") not in crawled_roles()
    header, *rows = csv.reader(io.StringIO(mokuji("export", "anchors", "--format", "csv").stdout.lstrip("\ufeff")))
    next(row for row in rows if "Kalliope" in row)[header.index("roles")] = "relation"  # one of its three rows
    with table.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])

    assert "9 anchors: 9 with their pages" in mokuji("train", table, "-o", model).stdout
    assert crawled_roles(model=model) == {("Kalliope", "relation"), ("お問い合わせ", "function"), ("Home", "top")}
    assert {("Kalliope", "relation"), ("Home", "content", "top")} <= crawled_roles(model=model, roles="paper")
    assert agreement(model, SHIPPED_MODEL) > 0.995


def test_teaching_in_steps_keeps_earlier_lessons(mokuji, tmp_path):
    table, model = tmp_path / "labels.csv", tmp_path / "roles.json"
    table.write_text("text,roles\nStartseite,top\n")
    mokuji("train", table, "-o", model)
    table.write_text("text,roles\nZurück,navigation\n", encoding="utf-8")
    mokuji("train", table, "--base", model, "-o", model)
    taught = Model(read_model(model))
    assert [taught.verdict(text).roles for text in ("STARTSEITE", "Zurück")] == [("top",), ("navigation",)]


def test_the_documented_command_rebuilds_the_shipped_model(mokuji, tmp_path):
    mokuji("train", "--from-scratch", "-o", tmp_path / "model.json")
    rebuilt, shipped = read_model(tmp_path / "model.json"), read_model(SHIPPED_MODEL)
    assert (rebuilt.grades, rebuilt.from_pages) == (shipped.grades, shipped.from_pages)
    assert agreement(tmp_path / "model.json", SHIPPED_MODEL) > 0.998  # rounding differs between processors


def test_mistakes_are_named_and_overwrite_nothing(mokuji, tmp_path):
    table = tmp_path / "labels.csv"
    table.write_text("text,roles\nMap,function\n")
    assert "name a labelled table" in mokuji("train", status=2).stderr
    assert "holds no finished crawl" in mokuji("train", table, "--crawls", tmp_path, status=2).stderr
    assert "is not a role model" in mokuji("train", table, "-o", table, status=2).stderr
    assert table.read_text() == "text,roles\nMap,function\n"
