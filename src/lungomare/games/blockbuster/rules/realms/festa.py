"""The levels of Firework Festa."""

from lungomare.games.blockbuster.rules.realms.level import Level, Realm

LEVELS = (
    Level(
        "Light the Fuse",
        moves=11,
        par=7,
        picture="""
            . . . . . . . . . .
            . # Y # . . . . . .
            r # * # . . r . . r
            . # Y # . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . # Y # .
            c . . c . . # * # c
            . . . . . . # Y # .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Chain Reaction",
        moves=26,
        par=22,
        lines=5,
        picture="""
            . . . . . . . . . .
            . Y # . . . . . . .
            . # * # . . . . . .
            . . # * # . . . . .
            . . . # * # . . . .
            . . . . # * # . . .
            . . . . . # * # . .
            . . . . . . # Y . .
            . . . . . . . . . .
            y y * . . . . * y y
        """,
    ),
    Level(
        "Rocket",
        moves=26,
        par=22,
        picture="""
            . . . . r r . . . .
            . . . r R R r . . .
            . . . c c c c . . .
            . . . c I I c . . .
            . . . c c c c . . .
            . . # c c c c # . .
            . # # c . . c # # .
            . . . * . . * . . .
            . . . . . . . . . .
            * . . . . . . . . *
        """,
    ),
    Level(
        "Catherine Wheel",
        moves=34,
        par=29,
        picture="""
            * . . . . . . . . .
            . p . . . . . . y *
            . . p . . . . y . .
            . . . p . . y . . .
            . . . . I I . . . .
            . . . . I I . . . .
            . . . g . . o . . .
            . . g . . . . o . .
            * g . . . . . . o .
            . . . . . . . . . *
        """,
    ),
    Level(
        "Lanterns",
        moves=21,
        par=17,
        lines=5,
        picture="""
            . v . . . v . . v .
            r r r . o o o . . .
            r * r . o I o . y y
            r r r . o o o . * y
            . . . . . . . . y y
            . . . . . . . . . .
            . . # # . . # # . .
            . . # * . . * # . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Powder Store",
        moves=19,
        par=16,
        picture="""
            # # # . . . . # # #
            # * # . . . . # * #
            # I # . . . . # I #
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            # I # . . . . # I #
            # * # . . . . # * #
            # # # . . . . # # #
        """,
    ),
    Level(
        "Midnight Garden",
        moves=32,
        par=28,
        picture="""
            v . . . * . . . . v
            . . . . . . . . . .
            . . . . . . . . . .
            . . . # . . # . . .
            * . . . I I . . . .
            . . . . I I . . . *
            . . . # . . # . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . * . . . .
        """,
    ),
    Level(
        "Grand Finale",
        moves=30,
        par=25,
        lines=8,
        picture="""
            I # . . v v . . # I
            # * . . . . . . * #
            . . . . . . . . . .
            . . . i . . i . . .
            . . . . Y * . . . .
            . . . . * Y . . . .
            . . . i . . i . . .
            . . . . . . . . . .
            # * . . . . . . * #
            I # . . . . . . # I
        """,
    ),
)

REALM = Realm("festa", "Firework Festa", "A cleared bomb blasts all around it, even stone", LEVELS)
