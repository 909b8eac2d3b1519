"""The levels of Stone Canyon."""

from lungomare.games.blockbuster.rules.realms.level import Level, Realm

LEVELS = (
    Level(
        "Stepping Stones",
        moves=25,
        par=18,
        lines=3,
        picture="""
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            # # # . . . . # # #
            # # # . . . . # # #
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "The Arch",
        moves=17,
        par=9,
        picture="""
            . . . . . . . . . .
            . . . . . . . . . .
            . . # # # # # # . .
            . . # o O O o # . .
            . . # . . . . # . .
            . . # . . . . # . .
            . . Y . . . . Y . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Cactus",
        moves=23,
        par=16,
        picture="""
            . . . . . . . . . .
            . . . . g G . . . .
            . G . . g g . . . .
            . g . . g g . . G .
            . g g g g g . . g .
            . . . . g g g g g .
            . . . . g g . . . .
            . . # # # # # # . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Pyramid",
        moves=16,
        par=10,
        lines=3,
        picture="""
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . Y Y . . . .
            . . . # o o # . . .
            . . # o o o o # . .
            . # o R o o R o # .
            # o o . . . . o o #
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Boulder Field",
        moves=30,
        par=22,
        lines=6,
        picture="""
            # # . . . . . . # #
            # . . . . . . . . #
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . # # . . . .
            . . . . # # . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            # . . . . . . . . #
            # # . . . . . . # #
        """,
    ),
    Level(
        "Cold Spring",
        moves=29,
        par=19,
        picture="""
            . . . . . . . . . .
            . . . . . . . . . .
            . . # # . . # # . .
            . . # I . . i # . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . # i . . I # . .
            . . # # . . # # . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Gold Mine",
        moves=29,
        par=19,
        lines=4,
        picture="""
            # Y # . . . . # Y #
            . # . . . . . . # .
            . . . . . . . . . .
            . . . . # # . . . .
            . . . # Y Y # . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . # . . . . . . # .
            # Y # . . . . # Y #
            . . . . . . . . . .
        """,
    ),
    Level(
        "The Sphinx",
        moves=30,
        par=17,
        lines=3,
        picture="""
            . . . . . . . . . .
            . . . . . . # # . .
            . . . . . # y Y # .
            . . . . . # y y . .
            # . . . . o o . . .
            # O o o o o o o . .
            . o o o o I o o . .
            . # # . . . # # # .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
)

REALM = Realm("canyon", "Stone Canyon", "Stones fill a line, and stay when it clears", LEVELS)
