from lungomare.games.fusion.rules.blends import PLAIN, fuse
from lungomare.games.fusion.rules.book import PAIRS, Book, News, pair, simplest
from lungomare.games.fusion.rules.items import APPLE, DUCK, EVERY_SET, STAR
from lungomare.games.fusion.rules.names import name_of

apple, star, duck = PLAIN[APPLE], PLAIN[STAR], PLAIN[DUCK]


def test_every_set_has_a_short_name_of_its_own():
    names = {name_of(ingredients) for ingredients in EVERY_SET}
    assert len(names) == 255
    assert max(map(len, names)) <= 17


def test_a_line_of_fusions_never_repeats_a_name():
    line = [apple]
    for index in range(60):
        line.append(fuse(line[-1], PLAIN[index % 3]))
    assert len({blend.label for blend in line}) == len(line)


def test_a_pair_is_written_as_it_was_made_on_both_pages():
    book, made = Book(), fuse(duck, apple)
    book.record(made)
    assert book.pair(made.ingredients).label == book.name(made.ingredients) == "Duck + Apple"


def test_a_pair_is_news_once_in_either_order():
    book = Book()
    assert book.record(fuse(apple, star)) is News.PAIR
    assert book.record(fuse(star, apple)) is None
    assert book.record(fuse(fuse(star, apple), apple)) is None
    assert book.record(fuse(fuse(star, apple), duck)) is News.SET
    assert (len(book.pairs), len(book.sets)) == (1, 2)


def test_the_book_can_be_completed():
    book = Book()
    for blend in *map(pair, PAIRS), *map(simplest, EVERY_SET):
        book.record(blend)
    assert (len(book.checked().pairs), len(book.specimens())) == (36, 255)


def test_a_specimen_has_the_family_in_which_it_was_first_found():
    book, first = Book(), fuse(duck, star)
    for blend in first, fuse(apple, first), fuse(fuse(apple, star), duck):
        book.record(blend)
    specimen = book.specimens()[first.ingredients | apple.ingredients]
    assert [parent.label for parent in specimen.parents] == ["Apple", "Duck + Star"]
