/* The budget and the bank. */
#include "gb/lib/banked.h"

#include "ui.h"

enum { AMOUNT_X = 12, TAX_Y = 2, TAXES_Y = 4, SPENDING_Y = TAXES_Y + ZONE_COUNT + 1, BALANCE_Y = 15 };

static void print_amount(uint8_t y, int32_t amount)
{
    text_clear();
    words_money(amount);
    window_print(AMOUNT_X, y, UI_COLUMNS - 1 - AMOUNT_X, WINDOW_RIGHT);
}

static void print_income(const Budget *budget)
{
    ui_text("< ");
    text_add_number(city.tax);
    text_add_string("% >");
    window_print(AMOUNT_X, TAX_Y, UI_COLUMNS - 1 - AMOUNT_X, WINDOW_RIGHT);
    for (uint8_t zone = 0; zone < ZONE_COUNT; zone++) {
        print_amount(TAXES_Y + zone, budget->taxes[zone]);
    }
    print_amount(BALANCE_Y, budget->balance);
}

void budget_run(void) BANKED
{
    Budget budget;
    city_budget(&budget);
    ui_text("Budget for a quarter");
    ui_open(UI_ROWS);
    ui_label(1, TAX_Y, "Tax");
    for (uint8_t zone = 0; zone < ZONE_COUNT; zone++) {
        text_clear();
        words_zone(zone);
        window_print(2, TAXES_Y + zone, AMOUNT_X - 2, WINDOW_TIGHT);
    }
    uint8_t y = SPENDING_Y;
    for (uint8_t group = 0; group < GROUP_COUNT; group++) {
        if (group != GROUP_ZONES) {
            text_clear();
            words_group(group);
            window_print(2, y, AMOUNT_X - 2, WINDOW_TIGHT);
            print_amount(y++, -budget.spending[group]);
        }
    }
    ui_label(2, y, "Loan");
    print_amount(y, -budget.loan);
    ui_label(1, BALANCE_Y, "Balance");
    ui_label(1, BALANCE_Y + 1, "Funds");
    print_amount(BALANCE_Y + 1, city.funds);
    uint8_t tile = window.tile, keys = KEYS_PAD;
    do {
        if (keys & KEYS_PAD) {
            window.tile = tile;
            city_budget(&budget);
            print_income(&budget);
        }
        keys = ui_keys(SCREEN_BUDGET);
        if ((keys & (KEY_RIGHT | KEY_UP)) && city.tax < CITY_MOST_TAX) {
            city.tax++;
            sound_play(SOUND_MENU);
        } else if ((keys & (KEY_LEFT | KEY_DOWN)) && city.tax) {
            city.tax--;
            sound_play(SOUND_MENU);
        }
    } while (!(keys & (KEY_A | KEY_B)));
}

static void add_terms(uint8_t quarters, uint16_t payment)
{
    text_add_number(quarters);
    text_add_string(" quarters at ");
    words_money(payment);
}

void bank_run(void) BANKED
{
    if (city.loan_quarters) {
        ui_text("The bank lends again when this loan is paid off: ");
        add_terms(city.loan_quarters, city.loan_payment);
        ui_notice();
        return;
    }
    ui_text("Bank");
    ui_open(9);
    ui_list_open(2, LOAN_OFFERS, 0, false);
    ui_list.pitch = 6;
    for (uint8_t offer = 0; offer < LOAN_OFFERS; offer++) {
        ui_text("Borrow ");
        words_money(LOAN_AMOUNT(offer));
        list_print(&ui_list, offer, 2, UI_COLUMNS - 3, 0);
        ui_text("Repay ");
        add_terms(LOAN_QUARTERS(offer), LOAN_PAYMENT(offer));
        window_print(2, (uint8_t)(3 + 3 * offer), UI_COLUMNS - 3, TEXT_DIM);
    }
    uint8_t event;
    do {
        event = ui_step(SCREEN_BANK);
    } while (event < LIST_CHOSEN);
    if (event == LIST_CHOSEN) {
        city_borrow(ui_list.at);
        sound_play(SOUND_COIN);
    }
}
