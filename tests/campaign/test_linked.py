"""A hero who goes to and fro as a link."""

import random
import shutil
from functools import partial
from io import BytesIO

import pytest
from PIL import Image

from builder.api import InputError
from builder.campaign.threeway import merged_lines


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
            assert figures(each)[2] == "Owes the smith\nSaw a troll\nHolger lies\nIs cursed"


@pytest.mark.parametrize(
    ("base", "one", "other", "both"),
    [
        (
            "Foes Grim Friends Ole",
            "Foes Grim Friends Ole Bo",
            "A B Foes Grim Friends Ole",
            "A B Foes Grim Friends Ole Bo",
        ),
        ("a", "a Orc dead Troll dead", "a Elf dead", "a Elf dead Orc dead Troll dead"),
        ("", "Owes Troll", "Troll", "Owes Troll"),
        ("Five", "Five Cursed", "Three Cursed", "Three Cursed"),
        ("x y", "x y x", "x y x", "x y x"),
        ("a b c", "a B c", "a β c", "a B β c"),
        ("a b c", "a c", "a b", "a"),
    ],
)
def test_new_lines_stay_where_they_were_put(base, one, other, both):
    base, one, other, both = (each.replace(" ", "\n") for each in (base, one, other, both))
    assert merged_lines(base, one, other) == merged_lines(base, other, one) == both


def test_notes_keep_the_lines_of_both_after_a_file(pair, send):
    player, master = pair()
    player.write_notes("Astrid", "Saw a troll")
    master.add([player.standing("Astrid").save], replace=True)
    player.write_notes("Astrid", "Owes the smith\nSaw a troll")
    master.write_notes("Astrid", "Saw a troll\nIs cursed")
    send(player, master)
    assert figures(master)[2] == "Owes the smith\nSaw a troll\nIs cursed"


def test_notes_that_would_pass_the_limit_are_refused_until_ours_are_shortened(pair, send):
    player, master = pair()
    player.write_notes("Astrid", "p" * 6000)
    master.write_notes("Astrid", "m" * 6000)
    with pytest.raises(InputError, match="Shorten yours"):
        send(player, master)
    master.write_notes("Astrid", "m")
    assert 'Notes + "ppp' in master.add([send(player)], replace=True).item.text
    assert figures(master)[2] == "m\n" + "p" * 6000


def raised(api, campaign, levels, answers):
    was = save = campaign.standing("Astrid").save
    for _ in range(levels):
        save = api.level_up(save).run.save
    for address, value in answers.items():
        save = api.with_answer(save, address, value)
    campaign.rebuild("Astrid", save, was)


def apart(api, send, tmp_path, hero_class):
    player, master = (api.new_campaign(tmp_path / f"{each}.saga", "ndd", seed=each) for each in "pm")
    player.add([api.generate("ndd", "character", {"class": hero_class, "name": "Astrid"}, seed="a").save])
    send(player, master)
    return player, master


@pytest.mark.parametrize("to_the_master", [True, False])
def test_an_ability_of_a_path_that_gave_way_is_rolled_again(api, send, tmp_path, to_the_master):
    player, master = apart(api, send, tmp_path, "halvork")
    raised(api, master, 5, {"path": "bersaerker", "level-6/ability": "opildne"})
    raised(api, player, 1, {"path": "snigmorder"})
    sender, to = (player, master) if to_the_master else (master, player)
    send(sender, to)
    send(to, sender)
    ours, theirs = (each.standing("Astrid").save.items[0] for each in (player, master))
    assert ours.values == theirs.values and ours.at("level") == 6
    assert ours.at("path") == ("snigmorder" if to_the_master else "bersaerker")


def test_what_the_dice_gave_on_both_sides_can_still_be_chosen(api, send, tmp_path):
    player, master = apart(api, send, tmp_path, "halvork")
    player.award(xp=1300)
    save = player.standing("Astrid").save
    master.rebuild("Astrid", save, master.standing("Astrid").save)
    master.adjust("Astrid", "gold", 5)
    send(master, player)
    assert player.standing("Astrid").fresh == ("path",)


def test_a_sum_that_would_pass_its_limit_is_refused_and_not_lost(pair, send):
    player, master = pair()
    for each, more in ((player, 6000), (master, 5000)):
        each.adjust("Astrid", "rations", more)
    before = figures(master)
    with pytest.raises(InputError, match="rations"):
        send(player, master)
    assert figures(master) == before


@pytest.mark.parametrize(("game", "weapon", "name"), [("ndd", "bue", "Bow"), ("omen", "spjut", "Spear")])
def test_a_new_look_and_a_weapon_in_hand_are_listed(api, pair, send, game, weapon, name):
    player, master = pair(game)
    player.award(items=[f"Astrid: {weapon}"])
    send(player, master)
    player.wield("Astrid", weapon)
    raised(api, player, 0, {"look": "One ear"})
    told = master.add([send(player)], replace=True).item.text
    assert "→ One ear" in told and f"now has {name} in hand" in told


def test_levels_that_both_have_gained_spend_nothing_and_heal_nothing(api, send, tmp_path):
    player, master = apart(api, send, tmp_path, "helligfolk")
    raised(api, player, 3, {})
    raised(api, master, 5, {})
    master.adjust("Astrid", "hp", -3)
    send(master, player)
    meters = player.standing("Astrid").meters
    assert all(it.value == it.high for key, it in meters.items() if key.startswith(("slot-", "use-")))
    assert wounds(player) == 3


def test_removing_somebody_else_does_not_lose_the_trace(pair, send):
    player, master = pair()
    master.add([player.standing("Bjørn").save])
    player.adjust("Astrid", "gold", -10)
    master.adjust("Astrid", "gold", 50)
    crossing(send, player, master)
    master.remove("Bjørn")
    master.adjust("Astrid", "gold", 7)
    player.adjust("Astrid", "gold", 10)
    send(player, master)
    assert figures(master)[0] == 157


def test_the_picture_may_come_after_the_code(api, pair, send):
    player, master = pair()
    Image.new("RGB", (60, 60), "red").save(picture := BytesIO(), "PNG")
    player.set("Astrid", picture=picture.getvalue())
    player.adjust("Astrid", "gold", -10)
    link = player.link("Astrid")
    for each in (link.short, link.text):
        master.add([api.load_link(each)], replace=True)
    player.adjust("Astrid", "gold", 10)
    send(player, master)
    assert figures(master)[0] == 100 and master.standing("Astrid").hero.picture


def test_the_game_masters_dice_do_not_overrule_the_players_choice(api, pair, send):
    player, master = pair("omen")
    master.award(ep=1)
    save = master.standing("Astrid").save
    [question] = [each for each in api.questions(save) if each.address == "ladder/ep-16"]
    choice = next(each.id for each in question.options if each.id != save.items[0].at("ladder/ep-16"))
    raised(api, player, 1, {"ladder/ep-16": choice})
    for _ in range(2):
        crossing(send, player, master)
        assert {it.standing("Astrid").save.items[0].at("ladder/ep-16") for it in (player, master)} == {choice}


def test_a_player_may_choose_what_the_game_masters_dice_did(pair, send):
    player, master = pair("omen")
    player.remove("Björn")
    master.award(ep=1)
    send(master, player)
    assert player.standing("Astrid").fresh == master.standing("Astrid").fresh == ("ladder/ep-16",)


@pytest.mark.parametrize("gold", [0, 5])
def test_choosing_what_the_dice_gave_is_a_choice_at_the_game_masters_too(api, pair, send, gold):
    player, master = pair("omen")
    master.award(ep=1)
    send(master, player)
    raised(api, player, 0, {"ladder/ep-16": player.standing("Astrid").save.items[0].at("ladder/ep-16")})
    if gold:
        master.adjust("Astrid", "gold", gold)
    send(player, master)
    assert master.standing("Astrid").fresh == ()


def test_a_file_that_was_undone_can_be_taken_in_again(api, pair, tmp_path):
    player, master = pair()
    player.adjust("Astrid", "gold", -9)
    (file := tmp_path / "astrid.yaml").write_text(player.standing("Astrid").save.dumps(), encoding="utf-8")
    for _ in range(2):
        master.add([file], replace=True)
        assert figures(master)[0] == 91
        master.undo()
        assert figures(master)[0] == 100
    master.add([file], replace=True)
    master.adjust("Astrid", "gold", 20)
    assert master.add([file], replace=True).item.number == 0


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


def test_each_link_with_nothing_new_is_told_of(api, pair):
    player, master = pair()
    master.add([api.load_link(player.link("Bjørn").text)])
    player.note("A quiet night")
    links = [api.load_link(player.link(name).text) for name in ("Astrid", "Bjørn")]
    assert master.add(links, replace=True).item.text.count("nothing new") == 2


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
