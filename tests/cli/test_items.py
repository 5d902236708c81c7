"""Sheets of items, and the four limits. Expected values follow from the formulas of vanilla."""

from harness import TESTDATA, Case
from workbooks import xlsx

ITEMS = f"--items {TESTDATA / 'items.csv'}"
VANILLA = f"-s vanilla {ITEMS} "


def after_armor(damage, armor, toughness=0):
    return damage * (1 - min(20, max(armor / 5, armor - damage / (2 + toughness / 4))) / 25)


class Items(Case):
    def test_a_set_is_worn_and_a_piece_wins(self):
        worn = VANILLA + "attacker=dummy damage=10 defender.armor_set=mymod:bronze"
        self.has(self.hit(worn), dealt=after_armor(10, 17, 4), armor_wear=8)
        self.has(self.hit(worn + " defender.helmet=none"), dealt=after_armor(10, 14, 3))

    def test_a_piece_protects_its_own_part(self):
        row = self.hit(f"-s locational-health {ITEMS} attacker=dummy damage=5 position=head "
                       "defender.helmet=mymod:bronze_helmet")
        self.has(row, dealt=after_armor(5, 3 * 6 + 1, 4))

    def test_only_filled_cells_change_and_the_later_sheet_wins(self):
        self.write("more.csv", "item,attack_speed\nminecraft:iron_sword,2\n")
        rows = self.rows(f"list items {ITEMS} --items more.csv")
        (sword,) = [row for row in rows if row["name"] == "iron_sword"]
        self.has(sword, slot="mainhand", attack_damage=8, attack_speed=2, source="our buff")
        self.has(self.hit(VANILLA + "attacker=player attacker.weapon=mymod:pike"), dealt=7.5)

    def test_a_mob_holds_the_changed_weapon(self):
        self.write("axe.csv", "name,attack_damage\niron_axe,4\n")
        self.has(self.hit("-s vanilla --items axe.csv attacker=vindicator"), dealt=5 + 4 - 1)

    def test_a_weapon_has_a_type_and_disables_shields(self):
        self.write("i.csv", "name,attack_damage,damage_type,disables_shield\n"
                            "wand,6,magic,\nmaul,6,,1\n")
        swing = "-s vanilla --items i.csv attacker=player defender.armor_set=diamond "
        self.has(self.hit(swing + "attacker.weapon=wand"), dealt=6)
        self.has(self.hit(swing + "attacker.weapon=maul blocking=1"), shield_disabled=1)

    def test_sets_come_weakest_first(self):
        self.assertEqual(
            self.column("defender.armor_set", VANILLA + "-n damage=1 defender.armor_set=@all"),
            "none leather golden chainmail iron mymod:bronze diamond netherite".split())

    def test_released_spellings_hold(self):
        for name in ("minecraft:iron_helmet", "IronHelmet", "'Iron Helmet'"):
            row = self.hit(f"-s vanilla attacker=dummy damage=10 defender.helmet={name}")
            self.has(row, dealt=after_armor(10, 2))

    def test_the_list_reads_back(self):
        listing = self.call(f"list items {ITEMS}").out
        self.write("all.csv", listing)
        self.assertEqual(self.call("list items --strict --items all.csv").out, listing)

    def test_explain_shows_the_source(self):
        out = self.call(f"explain -n {VANILLA} attacker=player attacker.weapon=iron_sword").out
        self.assertRegex(out, r"iron_sword.source = our buff \(.*items.csv:7\)")

    def test_an_empty_number_warns(self):
        self.write("i.csv", "name\nthing\n")
        start = "-n -s vanilla --items i.csv attacker=player "
        self.warns(start + "defender.boots=thing", '"thing" has no armor')
        self.warns(start + "attacker.weapon=thing", '"thing" has no attack_damage')

    def test_bad_input_is_located(self):
        self.write("i.csv", "name,slot,armor\na,head,1\nb,head,lots\n")
        self.refuses("list items --items i.csv", "i.csv:3", '"armor"', "lots")
        self.write("r.csv", "name,base,helmet\nguard,zombie,iron_helmut\n")
        self.refuses("list combatants -r r.csv", "r.csv:2", 'did you mean "iron_helmet"')
        self.refuses("-n damage=1 defender.helmet=iron_boots", "defender.helmet", "iron_boots")
        self.refuses("-n damage=1 defender.armor_set=bronze", "defender.armor_set")
        self.refuses("-n attacker=player attacker.weapon=iron_boots", "worn, not held")

    def test_the_sheet_is_not_overwritten(self):
        self.write("i.csv", "name,armor\niron_boots,3\n")
        self.refuses("-n damage=1 --items i.csv -o i.csv", "will not replace")


class Limits(Case):
    def test_each_limit_replaces_its_clamp(self):
        blow = "-s vanilla attacker=dummy damage=100 defender.max_health=500 "
        armor = blow + "defender.armor=40 defender.armor_toughness=30 "
        self.has(self.hit(armor), dealt=after_armor(100, 30, 20))
        self.has(self.hit(armor + "defender.armor_limit=35 defender.armor_toughness_limit=21"),
                 dealt=after_armor(100, 35, 21))
        self.has(self.hit("-s vanilla --strict attacker=dummy attacker.attack_damage=3000 "
                          "attacker.attack_damage_limit=4000 defender.max_health=4500 "
                          "defender.max_health_limit=65536"), health_after=1500)

    def test_first_aid_takes_the_excess_off_every_slot(self):
        arrow = ("-s locational-health@first-aid damage=3 damage_type=arrow position=head "
                 "defender.helmet_armor=2 defender.chestplate_armor=32 ")
        self.has(self.hit(arrow), dealt=after_armor(3, 13 - 4))
        self.has(self.hit(arrow + "defender.armor_limit=100"), dealt=after_armor(3, 13))


class Diff(Case):
    def test_built_in_hits_reach_each_changed_item(self):
        self.write("old.csv", "name,slot,armor,attack_damage\nm:cap,head,2,\nm:pike,mainhand,,7\n")
        self.write("new.csv", "name,slot,armor,attack_damage\nm:cap,head,3,\nm:pike,mainhand,,9\n"
                              "m:new,feet,1,\n")
        out = self.call("diff old.csv new.csv", status=1).out
        self.assertIn("m:cap.armor", out)
        self.assertIn("m:pike.attack_damage", out)
        comment = self.call("diff old.csv new.csv --format markdown", status=1).out
        self.assertRegex(comment, r"new.* \(new\)")
        self.call("diff new.csv new.csv")

    def test_columns_that_a_roster_has_too(self):
        self.write("a.csv", "name,attack_damage\niron_sword,6\n")
        self.write("b.csv", "name,attack_damage\niron_sword,7\n")
        rows = self.rows("diff a.csv b.csv -s vanilla -n --columns dealt attacker=player "
                         "attacker.weapon=iron_sword", status=1)
        self.has(rows[0], old=6, new=7)

    def test_a_workbook_gives_its_items_and_its_roster(self):
        for name, number in (("old", 5), ("new", 6)):
            self.write(f"{name}.xlsx", xlsx({
                "roster": [["name", "base", "attack_damage"], ["brute", "zombie", number]],
                "items": [["name", "attack_damage"], ["m:pike", number]]}))
        out = self.call("diff old.xlsx new.xlsx", status=1).out
        self.assertIn("m:pike.attack_damage", out)
        self.assertIn("brute.attack_damage", out)
