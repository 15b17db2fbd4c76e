"""A hero who goes to and fro as a link."""

import random
import shutil
from functools import partial

import pytest

from builder.api import InputError


@pytest.fixture
def send(api):
    def sent(sender, to=None, of_a_file=False):
        made = api.link(sender.standing("Astrid").save) if of_a_file else sender.link("Astrid")
        link = api.load_link(made.text)
        if to:
            to.add([link], replace=True)
        return link

    return sent


@pytest.fixture
def pair(api, begin, send, tmp_path):
    def make(game="ndd"):
        player, master = begin(game), api.new_campaign(tmp_path / "master.saga", game, seed="master")
        send(player, master)
        return player, master

    return make


def figures(campaign):
    it = campaign.standing("Astrid")
    return it.money, it.hero.state.rations, it.hero.play.notes


@pytest.mark.parametrize(
    ("game", "award", "meter", "by"), [("ndd", {"xp": 1300}, "hp", -2), ("omen", {"ep": 3}, "skada", 2)]
)
@pytest.mark.parametrize("of_a_file", [False, True])
def test_a_game_night_goes_to_and_fro_and_nothing_counts_twice(pair, send, game, award, meter, by, of_a_file):
    (player, master), send = pair(game), partial(send, of_a_file=of_a_file)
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
    assert "100 to 40 both here and in the link" in master.add([send(player)], replace=True).item.text
    assert figures(master)[0] == 40
    assert master.standing("Astrid").meters["hp"] == player.standing("Astrid").meters["hp"]


@pytest.mark.parametrize("of_a_file", [False, True])
def test_coin_alone_stays_and_a_doubt_is_told(pair, send, of_a_file):
    player, master = pair("omen")
    master.award(gold=50)
    player.adjust("Astrid", "gold", -10)
    told = master.add([send(player, of_a_file=of_a_file)], replace=True).item.text
    assert ("Check" in told) == of_a_file
    assert figures(master)[0] == 140


@pytest.mark.parametrize("of_a_file", [False, True])
def test_a_link_from_before_the_last_one_is_refused(pair, send, of_a_file):
    player, master = pair()
    player.adjust("Astrid", "gold", -10)
    old = send(player, of_a_file=of_a_file)
    player.award(xp=100)
    send(player, master)
    with pytest.raises(InputError, match="end the hero back"):
        master.add([old], replace=True)


def crossing(send, player, master):
    theirs, ours = send(player), send(master)
    master.add([theirs], replace=True)
    player.add([ours], replace=True)


def test_coin_that_both_have_spent_is_told_of(pair, send):
    player, master = pair("omen")
    player.adjust("Astrid", "gold", -90)
    master.adjust("Astrid", "gold", -30)
    told = master.add([send(player)], replace=True).item.text
    assert "here (100 → 70) and in the link (100 → 10)" in told and "20 silver more was spent" in told
    assert figures(master)[0] == 0


def test_notes_keep_the_lines_of_both(pair, send):
    player, master = pair()
    player.write_notes("Astrid", "Owes the smith\nHas a cold")
    send(player, master)
    player.write_notes("Astrid", "Owes the smith\nSaw a troll\nHolger lies")
    master.write_notes("Astrid", "Owes the smith\nHas a cold\nSaw a troll\nIs cursed")
    for _ in range(2):
        crossing(send, player, master)
        for each in (player, master):
            lines = sorted(figures(each)[2].splitlines())
            assert lines == ["Holger lies", "Is cursed", "Owes the smith", "Saw a troll"]


def test_the_game_masters_dice_do_not_overrule_the_players_choice(api, pair, send):
    player, master = pair("omen")
    master.award(ep=1)
    was, rolled = player.standing("Astrid").save, master.standing("Astrid").save.items[0].at("ladder/ep-16")
    raised = api.level_up(was).run.save
    [question] = [each for each in api.questions(raised) if each.address == "ladder/ep-16"]
    choice = next(each.id for each in question.options if each.id != rolled)
    player.rebuild("Astrid", api.with_answer(raised, "ladder/ep-16", choice), was)
    for _ in range(2):
        crossing(send, player, master)
        assert {it.standing("Astrid").save.items[0].at("ladder/ep-16") for it in (player, master)} == {choice}


def test_a_player_may_choose_what_the_game_masters_dice_did(pair, send):
    player, master = pair("omen")
    player.remove("Björn")
    master.award(ep=1)
    send(master, player)
    assert player.standing("Astrid").fresh == master.standing("Astrid").fresh == ("ladder/ep-16",)


def wounds(campaign):
    meter = campaign.standing("Astrid").meters["hp"]
    return meter.high - meter.value


@pytest.mark.parametrize("by_the_master", [True, False])
def test_a_wound_that_is_healed_again_is_healed_for_both(pair, send, by_the_master):
    player, master = pair()
    one, other = (master, player) if by_the_master else (player, master)
    one.adjust("Astrid", "hp", -3)
    send(one, other)
    assert wounds(other) == 3
    player.adjust("Astrid", "hp", 3)
    send(player, master)
    assert wounds(master) == 0


def test_a_link_that_was_sent_from_here_brings_nothing(pair, send):
    _, master = pair()
    master.adjust("Astrid", "gold", -10)
    own = send(master)
    master.adjust("Astrid", "gold", -5)
    assert master.add([own], replace=True).item.number == 0


def test_an_award_that_is_sent_and_then_undone_stays_undone(pair, send):
    player, master = pair()
    master.award(xp=1300, gold=50, items=["Astrid: a horn"])
    send(master, player)
    master.undo()
    player.write_notes("Astrid", "Owes the smith")
    send(player, master)
    it = master.standing("Astrid")
    assert (it.money, it.hero.level, it.hero.play.notes) == (100, 1, "Owes the smith")
    assert "a horn" not in it.save.dumps()


def test_a_link_that_is_undone_and_redone_counts_once(pair, send):
    player, master = pair()
    master.adjust("Astrid", "gold", 3)
    send(master, player)
    player.adjust("Astrid", "gold", -10)
    send(player, master)
    send(master, player)
    master.undo()
    master.redo()
    player.adjust("Astrid", "gold", -1)
    send(player, master)
    assert figures(master)[0] == 92


def test_a_hero_who_is_removed_and_comes_back_as_a_link_takes_the_next(pair, send):
    player, master = pair()
    master.adjust("Astrid", "gold", 50)
    unseen = send(master)
    player.adjust("Astrid", "gold", -10)
    send(player, master)
    player.remove("Astrid")
    player.add([unseen])
    master.adjust("Astrid", "gold", 4)
    send(master, player)
    assert figures(player)[0] == 144


def test_a_link_with_nothing_new_still_overtakes_an_older_one(pair, send):
    player, master = pair()
    player.adjust("Astrid", "hp", -3)
    wounded = send(player)
    player.adjust("Astrid", "hp", 3)
    assert "nothing new" in master.add([send(player)], replace=True).item.text
    with pytest.raises(InputError, match="later link"):
        master.add([wounded], replace=True)


def test_sending_the_hero_back_lets_a_restored_campaign_be_heard_again(api, pair, send, tmp_path):
    player, master = pair()
    restored = api.campaign(shutil.copy(master.path, tmp_path / "copy.saga"))
    for line in ("One", "Two", "Three"):
        master.note(line)
    send(master, player)
    restored.adjust("Astrid", "gold", 50)
    with pytest.raises(InputError, match="send the hero back"):
        send(restored, player)
    send(player, restored)
    send(restored, player)
    assert figures(player)[0] == figures(restored)[0] == 150


def test_a_history_names_only_the_latest_senders(api, pair, send, tmp_path):
    _, master = pair()
    for nth in range(6):
        phone = api.new_campaign(tmp_path / f"{nth}.saga", "ndd", seed=f"phone {nth}")
        send(master, phone)
        last = send(phone, master)
    history = send(master).history
    assert len(history) == 1 + 4 and last.history[0] in history


def test_a_file_in_between_does_not_count_twice(pair, send):
    player, master = pair()
    master.adjust("Astrid", "gold", 30)
    player.add([master.standing("Astrid").save], replace=True)
    master.adjust("Astrid", "gold", 4)
    player.adjust("Astrid", "gold", -1)
    send(player, master)
    assert figures(master)[0] == 133


def test_what_a_copy_of_the_campaign_shares_with_it_does_not_count_twice(api, begin, send, tmp_path):
    master = begin()
    master.award(xp=10, gold=60)
    player = api.campaign(shutil.copy(master.path, tmp_path / "copy.saga"))
    player.write_notes("Astrid", "Owes the smith")
    master.adjust("Astrid", "rations", 1)
    player.adjust("Astrid", "gold", -1)
    send(player, master)
    assert figures(master)[0] == 129


@pytest.mark.parametrize("seed", range(4))
def test_every_coin_counts_once_however_links_cross_or_are_lost(api, pair, send, tmp_path, seed):
    """A phone and a laptop each trade links with the game master. A gain may be spent again."""
    phone, master = pair()
    laptop, dice = api.new_campaign(tmp_path / "laptop.saga", "ndd", seed="laptop"), random.Random(seed)
    send(master, laptop)
    ways = [(phone, master), (master, phone), (laptop, master), (master, laptop)]
    gains, on_the_way = {phone: set(), laptop: set(), master: set()}, {}
    unspent = {each: [] for each in gains}
    for gain in (2**nth for nth in range(12)):
        who = dice.choice(list(gains))
        change = -unspent[who].pop() if unspent[who] and dice.random() < 0.5 else gain
        who.adjust("Astrid", "gold", change)
        gains[who].add(change)
        unspent[who] += [change] * (change > 0)
        way = dice.choice(ways)
        for each in (way, way[::-1])[: dice.randint(1, 2)]:
            on_the_way[each] = send(each[0]), set(gains[each[0]])
        for sender, to in dice.sample(list(on_the_way), dice.randint(0, len(on_the_way))):
            link, sent = on_the_way.pop((sender, to))
            to.add([link], replace=True)
            gains[to] |= sent
            assert figures(to)[0] == 100 + sum(gains[to])


def test_the_command_sends_a_campaigns_hero_with_its_history(pair, send, builder):
    player, master = pair()
    master.adjust("Astrid", "hp", -3)
    send(master, player)
    player.adjust("Astrid", "hp", 3)
    link = builder("link", "c.saga#Astrid").out.strip()
    assert builder("campaign", "add", "master.saga", link, "--replace").code == 0
    assert wounds(master) == 0
    assert "history" not in builder("render", link, "--format", "yaml", "--out", "-").out
