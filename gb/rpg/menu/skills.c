/* The members' skills, of which some work outside a fight. */
#include "gb/lib/banked.h"

#include "gb/rpg/menu/page.h"

static void print_rows(const SkillSet *skills)
{
    page_list.count = skills->count;
    for (uint8_t row = 0, rows = page_clear_list(); row < rows; row++) {
        Skill record;
        database_skill(skills->known[row], &record);
        text_clear();
        words_add(TEXTS_SKILLS, skills->known[row]);
        page_row(row, 0);
        if (record.uses != 0) {
            text_clear();
            describe_fraction(skills_uses_left(skills, row), record.uses);
            page_row_value(row, 0);
        }
    }
}

static void print_panel(const SkillSet *skills)
{
    Skill record;
    panel_clear();
    if (skills->count == 0) {
        return;
    }
    uint8_t skill = skills->known[page_list.at];
    database_skill(skill, &record);
    text_clear();
    if (record.field) {
        words_add(TEXTS_WORDS, WORD_field_skill);
    }
    page_note();
    text_clear();
    words_add(TEXTS_SKILL_DESCRIPTIONS, skill);
    panel_paragraph();
}

static void use(uint8_t member, const SkillSet *skills)
{
    Skill record;
    uint8_t hero = party.members[member];
    database_skill(skills->known[page_list.at], &record);
    if (!record.field || skills_uses_left(skills, page_list.at) == 0) {
        panel_message(record.field ? WORD_no_uses : WORD_battle_only);
        return;
    }
    uint8_t target =
        record.target == TARGET_ALLY ? panel_pick_member(WORD_on_whom, MEMBERS_HP, member) : hero;
    if (target != NO_ID) {
        panel_healed(hero_use_skill(hero, page_list.at, target));
    }
}

void skills_page(void) BANKED
{
    uint8_t member = 0;
    page_begin();
    page_tab_title(TEXTS_HEROES, party.members[0], party.count);
    for (uint8_t event = LIST_TURNED; event != LIST_CANCELLED; event = page_step(PAGE_SKILLS)) {
        if (event == LIST_SIDEWAYS && party.count > 1) {
            member = page_next_tab(member, party.count);
            page_list.at = 0;
            page_tab_title(TEXTS_HEROES, party.members[member], party.count);
        } else if (event < LIST_MOVED) {
            continue;
        }
        const SkillSet *skills = &party.heroes[party.members[member]].skills;
        ui_status.tab = member;
        if (event == LIST_CHOSEN) {
            use(member, skills);
        }
        if (event != LIST_MOVED) {
            print_rows(skills);
        }
        print_panel(skills);
    }
}
