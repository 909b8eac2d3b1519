"""The levels of Wild Garden."""

from lungomare.games.blockbuster.rules.realms.level import Level, Realm

LEVELS = (
    Level(
        "Seedling",
        moves=40,
        par=13,
        picture="""
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . v . . . . .
            o o . . v . . . o o
            o o o . v . . o o o
        """,
    ),
    Level(
        "Tulips",
        moves=26,
        par=16,
        picture="""
            . . . . . . . . . .
            . . . . . . . . . .
            . r . r . . y . y .
            . r R r . . y Y y .
            . r r r . . y y y .
            . . v . . . . v . .
            . . v . . . . v . .
            . . v . . . . v . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Trellis",
        moves=16,
        par=7,
        picture="""
            # . . # . . # . . #
            v . . v . . v . . v
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            o . . . . . . . . o
            o O o . . . . o O o
        """,
    ),
    Level(
        "Butterfly",
        moves=37,
        par=29,
        picture="""
            . . . . . . . . . .
            p p . . . . . . p p
            p P p . v . . p P p
            . p p p v v p p p .
            . . c c v v c c . .
            . c C c . v . c C c
            . c c . . . . . c c
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Ivy Wall",
        moves=29,
        par=25,
        picture="""
            v v . . . . . . . .
            v # . . . . . . . .
            . . . . . . . . . .
            . . . o o o o . . .
            . . . o # # o . . .
            . . . o o o o . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . # v
            . . . . . . . . v v
        """,
    ),
    Level(
        "Late Frost",
        moves=23,
        par=19,
        picture="""
            . . . . . . . . . .
            . . . . . . . . . .
            . . . i i i . . . .
            . . i v v v i . . .
            . . i v Y v i . . .
            . . i v v v i . . .
            . . . i i i . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Toadstool",
        moves=31,
        par=12,
        picture="""
            . . . . . . . . . .
            . . . r r r r . . .
            . . r Y r r Y r . .
            . r r r r r r r r .
            . . . . # # . . . .
            . . . . # # . . . .
            v . . . # # . . . v
            v v . . . . . . v v
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "The Maze",
        moves=37,
        par=26,
        lines=4,
        picture="""
            # # # . . . . # # #
            # P . . . . . . P #
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . v v . . . .
            . . . . v v . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            # P . . . . . . P #
            # # # . . . . # # #
        """,
    ),
)

REALM = Realm("garden", "Wild Garden", "Vines spread with each tray. Cut them all", LEVELS)
