import re

from lungomare.builder.node import CHECKOUT
from lungomare.core.replay import Replay
from lungomare.server.board import ranking


def test_the_bot_in_the_docs_plays_a_run_that_can_be_ranked(capsys):
    page = (CHECKOUT / "docs/bots.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert ranking.ranked(Replay.from_json(capsys.readouterr().out)).result().score > 10


def test_every_link_in_the_docs_leads_to_a_file():
    for page in CHECKOUT / "README.md", *CHECKOUT.glob("docs/*.md"):
        targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
        assert [it for it in targets if not (page.parent / it).exists()] == []
