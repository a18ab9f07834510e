#include "../support/support.h"

#include "snes/core/rules/archive.h"
#include "snes/core/rules/coroutine.h"
#include "snes/core/rules/pool.h"
#include "snes/fmv/rules/points.h"

#include <stdlib.h>
#include <string.h>

static const char *last_fault;
static char trace[256];

static void note_fault(const char *message)
{
    last_fault = message;
}

static void note(char letter)
{
    trace[strlen(trace)] = letter;
}

static void note_release(uint8_t slot)
{
    note((char)('0' + slot));
}

static void begin(void)
{
    fault_handler = note_fault;
    objects_release = note_release;
    last_fault = NULL;
    memset(trace, 0, sizeof trace);
    objects_reset();
}

/* Its letter is noted as it plays, and its capital as it is killed. */
typedef struct {
    Position position;
    char letter;
    Handle victim;
} Actor;

enum { METHOD_AIM = METHOD_FIRST_OWN };

static void actor_init(const void *letter)
{
    THIS(Actor)->letter = *(const char *)letter;
}

static void actor_play(void)
{
    object_kill(THIS(Actor)->victim);
    note(THIS(Actor)->letter);
}

static void actor_kill(void)
{
    note((char)(THIS(Actor)->letter - 'a' + 'A'));
}

static int16_t actor_aim(int16_t victim)
{
    THIS(Actor)->victim = (Handle)victim;
    return THIS(Actor)->letter;
}

static const Method actor_methods[] = {{METHOD_AIM, actor_aim}, {0, NULL}};
static const Class actor = {
    "actor", PROPERTY_POSITION | PROPERTY_DASH, actor_init, actor_play, actor_kill, actor_methods, 0};
static const Class stone = {.name = "stone", .properties = PROPERTY_POSITION};
static const Class ghost = {.name = "ghost"};

static void the_dead_stop_at_once_and_are_removed_after_the_frame(void **state)
{
    (void)state;
    begin();
    Handle a = object_new(&actor, "a"), b = object_new(&actor, "b");
    object_new(&actor, "c");
    object_of(b)->owns_memory = true;
    assert_int_equal(object_call(a, METHOD_AIM, (int16_t)b), 'a');
    objects_play();
    assert_false(object_exists(b));
    object_new(&actor, "d");
    objects_play();
    assert_string_equal(trace, "Bac1acd");
}

static void a_handle_never_reaches_the_next_owner_of_its_slot(void **state)
{
    (void)state;
    begin();
    Handle first = object_new(&stone, NULL), latest = first;
    for (int i = 0; i < 1000; i++) {
        object_kill(latest);
        objects_play();
        latest = object_new(&stone, NULL);
        object_call(first, METHOD_MOVE_X, 5);
        object_kill(first);
        assert_true(object_exists(latest));
        assert_int_equal(object_call(latest, METHOD_X, 0), 0);
    }
    assert_false(object_exists(NO_OBJECT));
    assert_false(object_exists(0xFFFF));
}

static void a_property_moves_its_objects_as_one(void **state)
{
    (void)state;
    begin();
    Handle a = object_new(&actor, "a"), other = object_new(&stone, NULL), b = object_new(&actor, "b");
    Handle shapeless = object_new(&ghost, NULL);
    objects_call(PROPERTY_DASH, METHOD_MOVE_Y, -7);
    object_call(shapeless, METHOD_MOVE_Y, 3);
    assert_int_equal(object_call(a, METHOD_Y, 0), -7);
    assert_int_equal(object_call(b, METHOD_Y, 0), -7);
    assert_int_equal(object_call(other, METHOD_Y, 0), 0);
    assert_int_equal(object_of(shapeless)->state[2], 0);
    objects_kill(PROPERTY_DASH);
    assert_string_equal(trace, "AB");
    assert_true(object_exists(other));
}

static void one_object_too_many_is_a_fault(void **state)
{
    (void)state;
    begin();
    for (int i = 0; i < OBJECT_MOST; i++) {
        assert_int_not_equal(object_new(&ghost, NULL), NO_OBJECT);
    }
    assert_null(last_fault);
    assert_int_equal(object_new(&ghost, NULL), NO_OBJECT);
    assert_string_equal(last_fault, "Too many objects");
}

static void sorting_is_ordered_and_stable(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 200; round++) {
        begin();
        SortKey key = {offsetof(Position, x), 2, round % 2};
        uint32_t count = support_random(&seed, OBJECT_MOST / 2);
        for (uint32_t i = 0; i < count; i++) {
            object_new(&ghost, NULL);
            Handle made = object_new(&stone, NULL);
            object_call(made, METHOD_MOVE_X, (int16_t)(support_random(&seed, 8) * 100));
            object_call(made, METHOD_MOVE_Y, (int16_t)i);
        }
        Iterator each;
        Object *sorted[OBJECT_MOST];
        objects_select(&each, &stone, 0);
        assert_int_equal(objects_sort(&each, &key, sorted), count);
        for (uint32_t i = 1; i < count; i++) {
            const Position *before = (const Position *)sorted[i - 1], *after = (const Position *)sorted[i];
            assert_true(before->x == after->x ? before->y < after->y
                                              : (before->x > after->x) == key.descending);
        }
    }
}

typedef struct {
    Coroutine script;
    uint8_t pause;
} Timer;

static void timer_init(const void *pause)
{
    THIS(Timer)->pause = *(const uint8_t *)pause;
}

static void timer_play(void)
{
    SCRIPT_BEGIN(THIS(Timer)->script);
    note('<');
    SCRIPT_WAIT(THIS(Timer)->pause);
    note((char)('0' + THIS(Timer)->pause));
    SCRIPT_END;
}

static void scripts_run_side_by_side(void **state)
{
    (void)state;
    static const Class timer = {.name = "timer", .init = timer_init, .play = timer_play};
    begin();
    Handle slow = object_new(&timer, &(uint8_t){3});
    object_new(&timer, &(uint8_t){1});
    for (int frame = 0; frame < 5; frame++) {
        objects_play();
        note('.');
    }
    assert_string_equal(trace, "<<.1..3..");
    assert_false(object_exists(slow));
}

static void an_archive_restores_by_class_and_refuses_damage(void **state)
{
    (void)state;
    static const Class kept = {
        .name = "kept", .properties = PROPERTY_SAVED | PROPERTY_POSITION, .saved_size = 2};
    static const Class other = {.name = "else", .properties = PROPERTY_SAVED, .saved_size = 2};
    uint8_t archive[ARCHIVE_SIZE] = {0};
    assert_false(archive_is_whole(archive));
    begin();
    object_new(&other, NULL);
    object_new(&kept, NULL);
    objects_call(PROPERTY_POSITION, METHOD_MOVE_X, 1234);
    objects_call(PROPERTY_POSITION, METHOD_MOVE_Y, 99);
    archive_write(archive);

    begin();
    assert_int_equal(archive_restore(archive, &kept), 1);
    Iterator each;
    objects_select(&each, NULL, 0);
    assert_true(objects_next(&each));
    assert_int_equal(object_call(each.object->handle, METHOD_X, 0), 1234);
    assert_int_equal(object_call(each.object->handle, METHOD_Y, 0), 0);
    assert_false(objects_next(&each));
    for (int bit = 0; bit < ARCHIVE_SIZE * 8; bit++) {
        archive[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_int_equal(archive_restore(archive, &kept), 0);
        archive[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}

static void a_full_archive_is_a_fault(void **state)
{
    (void)state;
    static const Class large = {
        .name = "large", .properties = PROPERTY_SAVED, .saved_size = OBJECT_STATE_SIZE};
    uint8_t archive[ARCHIVE_SIZE];
    begin();
    for (int i = 0; i < 8; i++) {
        object_new(&large, NULL);
    }
    archive_write(archive);
    assert_string_equal(last_fault, "Out of battery RAM");
}

static uint16_t lowest_free(const uint8_t *owners, const PoolZone *zone, uint16_t size)
{
    static const uint8_t nobody[64];
    for (uint16_t start = zone->start; start + size <= zone->end; start++) {
        if (start % zone->alignment == 0 && memcmp(owners + start, nobody, size) == 0) {
            return start;
        }
    }
    return POOL_NOTHING;
}

static void a_pool_agrees_with_a_table_of_owners(void **state)
{
    (void)state;
    begin();
    uint64_t seed = 2;
    uint8_t owners[256] = {0};
    Pool pool = {.message = "full"};
    int refused = 0;
    for (int step = 0; step < 20000; step++) {
        uint8_t owner = (uint8_t)(1 + support_random(&seed, 8));
        if (support_random(&seed, 4) == 0) {
            pool_release(&pool, owner);
            for (size_t i = 0; i < sizeof owners; i++) {
                owners[i] = owners[i] == owner ? 0 : owners[i];
            }
            continue;
        }
        PoolZone zone = {(uint16_t)support_random(&seed, 128), (uint16_t)(129 + support_random(&seed, 128)),
                         (uint16_t)(1 << support_random(&seed, 5))};
        uint16_t size = (uint16_t)(1 + support_random(&seed, 20));
        uint16_t expected = pool.count == POOL_MOST_BLOCKS ? POOL_NOTHING : lowest_free(owners, &zone, size);
        last_fault = NULL;
        assert_int_equal(pool_take(&pool, &zone, size, owner), expected);
        assert_int_equal(last_fault != NULL, expected == POOL_NOTHING);
        if (expected == POOL_NOTHING) {
            refused++;
        } else {
            memset(owners + expected, owner, size);
        }
    }
    assert_in_range(refused, 100, 10000);
}

static void points_add_up_and_stop_at_all_nines(void **state)
{
    (void)state;
    uint64_t seed = 3;
    Points points = {{0}};
    for (long sum = 0; sum < 11000000;) {
        uint16_t amount = (uint16_t)support_random(&seed, 1U << (1 + support_random(&seed, 16)));
        char text[POINTS_DIGITS + 1];
        points_add(&points, amount);
        sum += amount;
        points_format(&points, text);
        assert_int_equal(strtol(text, NULL, 10), MIN(sum, 9999999));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_dead_stop_at_once_and_are_removed_after_the_frame),
        TEST(a_handle_never_reaches_the_next_owner_of_its_slot),
        TEST(a_property_moves_its_objects_as_one),
        TEST(one_object_too_many_is_a_fault),
        TEST(sorting_is_ordered_and_stable),
        TEST(scripts_run_side_by_side),
        TEST(an_archive_restores_by_class_and_refuses_damage),
        TEST(a_full_archive_is_a_fault),
        TEST(a_pool_agrees_with_a_table_of_owners),
        TEST(points_add_up_and_stop_at_all_nines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
