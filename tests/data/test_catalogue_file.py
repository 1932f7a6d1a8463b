import pytest

from spanfill.data.domain_file import DomainFile

ENTRIES = {"Oat Milk": [], "Crème Brûlée": [], "Nuts, salted": []}
TEXT = "Oat Milk\nCrème Brûlée\nNuts, salted\n"
TABLE = 'sku,name,price\n1,Oat Milk,2\n2,Crème Brûlée,3\n3,"Nuts, salted",1\n'


def domain_with(tmp_path, name, content):
    if content is not None:
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    path = tmp_path / "shop.yaml"
    path.write_text(f"name: shop\nslots:\n  product: {{type: choice, values: {name}}}\n")
    return DomainFile(path)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("products.txt", TEXT),
        (
            "products.txt",
            "\ufeff\n Oat  Milk \r\nCre\u0300me Brûlée\r\n\r\nNuts, salted\r\nOat Milk",
        ),
        ("products.csv", TABLE),
        ("products.csv", "Product,,Cost\n" + TABLE + TABLE),
        ("products.CSV", "Our products\n\n" + TABLE + ",,\n"),
        ("products.csv", "Product;Price\nOat Milk;2,50\nCrème Brûlée;3\nNuts, salted;1"),
        ("products.tsv", "name\tprice\nOat Milk\t2\nCrème Brûlée\t3\nNuts, salted\t1\n"),
    ],
)
def test_a_catalogue_is_read_from_the_file_that_values_names(tmp_path, name, content):
    slot = domain_with(tmp_path, name, content).domain.slots["product"]
    assert (slot.values, slot.values_file) == (ENTRIES, name)


def test_a_table_may_have_synonyms(tmp_path):
    table = "name,synonyms\nlarge,big|grande\nsmall,\nlarge,venti\n"
    slot = domain_with(tmp_path, "sizes.csv", table).domain.slots["product"]
    assert slot.values == {"large": ["big", "grande", "venti"], "small": []}


@pytest.mark.parametrize(
    ("name", "content", "where", "said"),
    [
        ("products.txt", None, "shop.yaml", "not beside the domain file"),
        ("products.txt", "\n", "products.txt", "no entries"),
        ("products.txt", TEXT.encode("utf-16"), "line 1", "UTF-8"),
        ("products.txt", TEXT.encode("cp1252"), "line 2", "UTF-8"),
        ("products.txt", "a\n" + "b" * 201, "line 2", "over 200 characters"),
        ("products.txt", "Oat Milk\t2.50\n", "line 1", "has columns"),
        ("products.csv", TEXT, "line 1", "needs a header"),
        ("products.csv", "name\n" + TEXT, "line 4", "more cells than the header"),
        ("products.csv", 'name\n"Oat Milk\nTea\n', "line 2", "Check its quotes"),
    ],
)
def test_a_bad_catalogue_is_refused_at_its_line(tmp_path, name, content, where, said):
    file = domain_with(tmp_path, name, content)
    (problem,) = file.problems
    assert file.domain is None
    assert where in problem.origin
    assert said in problem.message


@pytest.mark.parametrize(
    ("formats", "said"),
    [
        ('["BK"]', "must list shapes"),
        ('["[A-Z]*"]', "regular expression"),
        ('["A#B#C#D#"]', "3 runs"),
        ('["' + "#" * 65 + '"]', "up to 64 characters"),
        (str(["#"] * 33), "up to 32"),
    ],
)
def test_a_bad_format_is_refused(tmp_path, formats, said):
    path = tmp_path / "desk.yaml"
    path.write_text(f"name: desk\nslots:\n  reference: {{type: code, formats: {formats}}}\n")
    (problem,) = DomainFile(path).problems
    assert "line 3" in problem.origin
    assert said in problem.message
