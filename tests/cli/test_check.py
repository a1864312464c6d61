import json

BOSS = 'name = "Grub"\nbase = "grubnik"\n'


def test_the_game_as_shipped_has_no_faults(run):
    assert run("check").stdout.startswith("No faults in ")


def test_faults_in_several_paths_come_in_one_run(run, tmp_path):
    (tmp_path / "grub.toml").write_text(BOSS + 'gear = ["speer"]\npace = 9')
    (tmp_path / "empty").mkdir()
    said = run.error(1, "check", "grub.toml", "gone.toml", "empty")
    assert "grub.toml: bosses.grub: 'speer' is not among the gear (did you mean 'spear'?)" in said
    assert "grub.toml: bosses.grub: illegal build" in said
    assert "gone.toml: no such file" in said
    assert "empty: there is no .toml file" in said
    assert "4 faults in 3 files" in said


def test_json_lists_each_fault(run, home):
    (home / "bosses").mkdir(parents=True)
    (home / "bosses" / "grub.toml").write_text(BOSS + "xp = true")
    result = json.loads(run("check", home, "--json", status=1).stdout)
    assert not result["ok"]
    assert result["faults"] == [
        {
            "file": str(home / "bosses" / "grub.toml"),
            "place": "bosses.grub.xp",
            "cause": "expected a whole number, not true",
        }
    ]


def test_a_boss_may_use_an_installed_pack(run, home, tmp_path):
    (tmp_path / "grub.toml").write_text(BOSS + 'gear = ["ladle"]')
    run("check", "grub.toml", status=1)
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "kitchen.toml").write_text('[gear.ladle]\nname = "Ladle"\nbase = "cudgel"')
    sound = {"ok": True, "checked": ["grub.toml"], "faults": [], "warnings": []}
    assert run.json("check", "grub.toml") == sound


def test_a_term_that_will_not_be_filled_is_a_warning_and_no_fault(run, tmp_path):
    (tmp_path / "pack.toml").write_text(
        '[abilities.odd]\nname = "{term:Pace}"\ntext = "{term:Shakken}, {term:Parry}"\n'
        'text_for.swfit = "Odd."'
    )
    (tmp_path / "grub.toml").write_text(BOSS + 'text = "{term:Parry}"')
    result = run("check", "pack.toml", "grub.toml")
    assert result.stdout == "No faults in 2 files.\n"
    assert result.stderr.replace("goblinhorde: warning: ", "").splitlines() == [
        "pack.toml: abilities.odd.name: {term:Pace} is shown as it is typed, like all of"
        " an entry's name",
        "pack.toml: abilities.odd.text: {term:Shakken} is not a term, and is shown as it"
        " is typed (did you mean '{term:Shaken}'?)",
        "pack.toml: abilities.odd.text_for: there is no ruleset 'swfit' (did you mean 'swift'?)",
        "grub.toml: bosses.grub.text: {term:Parry} is shown as it is typed, like all of"
        " a boss's sheet",
    ]
    listed = run.json("check", "pack.toml")
    assert (listed["ok"], len(listed["warnings"])) == (True, 3)


def test_a_listing_has_its_terms_filled_under_either_ruleset(run):
    for rules, word in (("savage", "Pace"), ("swift", "Speed")):
        texts = {one["id"]: one["text"] for one in run.json("list", "abilities", "--rules", rules)}
        assert texts["swimmer"] == f"Moves through water at full {word}."
