"""A hero who goes to and fro as a link."""

import pytest

from builder.api import InputError


@pytest.fixture
def send(api):
    def sent(sender, to=None):
        link = api.load_link(api.link(sender.standing("Astrid").save).text)
        if to:
            to.add([link], replace=True)
        return link

    return sent


@pytest.fixture
def pair(api, begin, send, tmp_path):
    def make(game="ndd"):
        player, master = begin(game), api.new_campaign(tmp_path / "master.saga", game)
        send(player, master)
        return player, master

    return make


def figures(campaign):
    it = campaign.standing("Astrid")
    return it.money, it.hero.state.rations, it.hero.play.notes


@pytest.mark.parametrize(
    ("game", "award", "meter", "by"), [("ndd", {"xp": 1300}, "hp", -2), ("omen", {"ep": 3}, "skada", 2)]
)
def test_a_game_night_goes_to_and_fro_and_nothing_counts_twice(pair, send, game, award, meter, by):
    player, master = pair(game)
    rations = figures(player)[1]
    master.award(gold=50, items=["Astrid: a horn"], **award)
    before = master.standing("Astrid").meters[meter].value
    player.adjust("Astrid", meter, by)
    player.adjust("Astrid", "gold", -10)
    player.write_notes("Astrid", "Owes the smith")
    first = send(player, master)
    assert figures(master) == (140, rations, "Owes the smith")
    assert master.standing("Astrid").meters[meter].value == before + by
    assert master.add([first], replace=True).item.number == 0
    player.adjust("Astrid", "gold", -5)
    send(player, master)
    master.add([first], replace=True)
    assert figures(master)[0] == 135
    player.adjust("Astrid", "rations", -1)
    send(master, player)
    assert figures(player) == (135, rations - 1, "Owes the smith")
    player.adjust("Astrid", "gold", -1)
    send(player, master)
    assert figures(master)[0] == 134
    ours, theirs = (each.standing("Astrid").save.items[0].values for each in (master, player))
    assert ours == theirs and "a horn" in str(ours)


def test_a_link_that_was_undone_can_be_taken_again(pair, send):
    player, master = pair()
    player.adjust("Astrid", "gold", -10)
    send(player, master)
    master.undo()
    send(player, master)
    assert figures(master)[0] == 90


def test_what_both_entered_alike_counts_once(pair, send):
    player, master = pair()
    master.award(xp=10)
    for each in (player, master):
        each.adjust("Astrid", "hp", -2)
        each.adjust("Astrid", "gold", -60)
    send(player, master)
    assert figures(master)[0] == 40
    assert master.standing("Astrid").meters["hp"] == player.standing("Astrid").meters["hp"]


def test_coin_alone_stays_and_the_doubt_is_told(pair, send):
    player, master = pair("omen")
    master.award(gold=50)
    player.adjust("Astrid", "gold", -10)
    assert "purse" in master.add([send(player)], replace=True).item.text
    assert figures(master)[0] == 140


def test_a_link_from_before_the_last_one_is_refused(pair, send):
    player, master = pair()
    player.adjust("Astrid", "gold", -10)
    old = send(player)
    player.award(xp=100)
    send(player, master)
    with pytest.raises(InputError, match="Send the hero back"):
        master.add([old], replace=True)
