"""The levels of Gelato Glacier."""

from lungomare.games.blockbuster.rules.realms.level import Level, Realm

LEVELS = (
    Level(
        "Thin Ice",
        moves=18,
        par=7,
        picture="""
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            c c i . . . . i c c
            . . . . . . . . . .
            p p i . . . . i p p
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Frozen Pearl",
        moves=28,
        par=13,
        picture="""
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . c c c c . . .
            . . c i I i i c . .
            . . . c c c c . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Icicles",
        moves=14,
        par=10,
        picture="""
            c c c c . . c c c c
            i c i . . . . i c i
            i . i . . . . i . i
            i . . . . . . . . i
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Snowflake",
        moves=13,
        par=7,
        picture="""
            . . . . . . . . . .
            . . . . c . . . . .
            . . c . i . c . . .
            . . . c c c . . . .
            . c i c i C i c i .
            . . . c c c . . . .
            . . c . i . c . . .
            . . . . c . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Two Scoops",
        moves=29,
        par=19,
        picture="""
            . . . . . . . . . .
            . . . r r r r . . .
            . . r r I r r r . .
            . . g g g g g g . .
            . . g g g I g g . .
            . . i i i i i i . .
            . . . o o o o . . .
            . . . o o o o . . .
            . . . . o o . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Igloo",
        moves=23,
        par=16,
        picture="""
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . i i i i . . .
            . . c c c c c c . .
            . c c C c c C c c .
            . i c c . . c c i .
            . i c c . . c c i .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Penguin",
        moves=32,
        par=13,
        picture="""
            . . . . . . . . . .
            . . . p p p p . . .
            . . p I p p I p . .
            . . p p o o p p . .
            . p p c c c c p p .
            . p . c i i c . p .
            . . . c c c c . . .
            . . o o . . o o . .
            . . . . . . . . . .
            . . . . . . . . . .
        """,
    ),
    Level(
        "Deep Freeze",
        moves=33,
        par=22,
        picture="""
            . . . . . . . . . .
            . I i . . . . i I .
            . i c . . . . c i .
            . . . . . . . . . .
            . . . . p p . . . .
            . . . . p p . . . .
            . . . . . . . . . .
            . i c . . . . c i .
            . I i . . . . i I .
            . . . . . . . . . .
        """,
    ),
)

REALM = Realm("glacier", "Gelato Glacier", "One clear breaks ice, the next takes its block", LEVELS)
