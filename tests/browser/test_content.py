"""The bestiary, the rules, and a group's own tables and packs."""

from playwright.sync_api import expect

from tests.browser.files import API

MANIFEST = "id: our-bog\ngame: ndd\n"
MONSTERS = """\
monsters:
  peat-hound:
    name: Peat hound
    text: A dog of wet turf.
    kind: beast
    landscapes: [marsh]
    threshold: 5
    wounds: plenty
    defence: 12
    resistance: 10
    morale: 9
    appearing: 1d4+1
    attacks:
      - {name: Bite, bonus: 3, damage: 1d6}
"""
SIGNS = ("Black water wells up.", "Dead eels hang in a birch.", "The lights go out.")


def test_a_faulty_pack_is_shown_at_its_line_and_not_taken_in(visit, files):
    master = visit("own")
    master.choose_files({"pack.yaml": MANIFEST, "monsters.yaml": MONSTERS})

    refusal, line = master.main.get_by_role("alert"), MONSTERS.splitlines().index("    wounds: plenty") + 1
    expect(refusal).to_contain_text(master.say("not_taken_in"))
    expect(refusal).to_contain_text("monsters.yaml")
    expect(refusal).to_contain_text(master.say("line_n", n=line))
    expect(refusal.locator(".at")).to_contain_text("wounds: plenty")
    assert files.on("packs") == []


def test_a_sound_table_is_taken_in_and_rolled(visit, files):
    master = visit("own")
    master.choose_files({"signs.txt": "d6 Signs\n1-3 {}\n4-5 {}\n6 {}\n".format(*SIGNS)})
    master.click(master.named("button", "Signs"))

    [rolled] = [each for each in SIGNS if each in master.main.inner_text()]
    assert rolled in str(files.run_at(master.page.url).items[0].to_json())
    assert "signs.txt" in [each.path.name for each in files.on("tables")]


def test_the_bestiary_is_searched_as_one_types_and_leads_to_a_fight(visit, files):
    goblin = API.generate("ndd", "list", {"kind": "monsters"}).loaded.content.monsters["goblin"]
    master = visit()
    master.tap("nav_bestiary", master.page.get_by_role("banner"))
    found, search = master.main.get_by_role("listitem"), master.main.get_by_role("search")
    everyone = found.count()

    master.field("search", search).fill("qqqq")
    expect(master.main).to_contain_text(master.say("nothing_found"))
    master.field("search", search).fill(goblin.name)
    expect(master.card(goblin.name).first).to_be_visible()
    expect(master.field("search", search)).to_be_focused()
    assert found.count() < everyone / 4

    master.click(master.main.locator('a[href$="/goblin"]'))
    expect(master.heading).to_have_text(goblin.name)
    master.tap("fight_it")
    assert [each.member.id for each in files.run_at(master.page.url).items[0].opponents] == ["goblin"]


def test_the_rules_are_searched_across_their_lists(visit):
    spells = API.generate("omen", "list", {"kind": "spells"}).items[0]
    wanted, player = spells[0], visit("rules/omen", phone=True)
    player.field("search_all_rules").fill(wanted.name.lower())
    player.page.wait_for_url("**/*q=*")
    expect(player.main).to_contain_text(wanted.text)

    player.revisit()
    expect(player.main).to_contain_text(wanted.text)
    player.field("search_all_rules").fill("qqqq")
    expect(player.main).to_contain_text(player.say("nothing_found"))
