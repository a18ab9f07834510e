/* Instructions as bytes in ROM. They are cut into chunks that the packer can fit into any bank, each ending
 * in a jump to the next. */
#include "engines/rpg/script/compiler.h"

#include "base/files.h"
#include "engines/rpg/database/database.h"
#include "engines/rpg/world/world.h"

enum { CHUNK_SIZE = 2048 };

static void close_chunk(RpgGame *game, Scripts *scripts, Bytes *bytes, uint32_t first)
{
    const Source *source = scripts->code.items[first].at.source;
    bytes_u8(game->cx, bytes, OP_JUMP);
    bytes_append(game->cx, bytes, NULL, sizeof(Far));
    Blob *blob = pack_add(game->pack, "scripts", source ? path_name(source->path) : "scripts", bytes->items,
                          bytes->count);
    VEC_PUSH(game->cx, &scripts->chunks, (Chunk){blob, first, (uint16_t)bytes->count});
    bytes->count = 0;
}

/* What the actors' conditions depend on. */
typedef struct {
    bool flags[MOST_FLAGS], variables[MOST_VARIABLES];
    bool anything; /* one asks what may change without any statement */
} Watched;

static Watched find_watched(const Scripts *scripts)
{
    Watched watched = {0};
    VEC_EACH (routine, &scripts->routines) {
        if (routine->trigger == NOT_FOUND ||
            scripts->triggers.items[routine->trigger].kind != TRIGGER_THERE) {
            continue;
        }
        for (uint32_t i = routine->first; i < routine->end; i++) {
            const Instruction *now = &scripts->code.items[i];
            if (now->op == OP_FLAG || now->op == OP_VARIABLE) {
                (now->op == OP_FLAG ? watched.flags : watched.variables)[now->operand] = true;
            }
            watched.anything |= now->op == OP_at || op_is_luck(now->op);
        }
    }
    return watched;
}

static uint16_t operand_of(const Instruction *now, const Watched *watched)
{
    if (OP_STORES(now->op) &&
        (watched->anything || (now->op == OP_LET ? watched->variables : watched->flags)[now->operand])) {
        return (uint16_t)((uint16_t)now->operand | OPERAND_STIRS);
    }
    return now->op < OP_FAR || OP_IS_REQUEST(now->op) ? (uint16_t)now->operand : 0;
}

static void cut_chunks(RpgGame *game, Scripts *scripts)
{
    Bytes bytes = {0};
    uint32_t first = 0;
    Watched watched = find_watched(scripts);
    VEC_EACH (instruction, &scripts->code) {
        /* The jumps that an OP_SWITCH counts along must stay with it. */
        if (bytes.count >= CHUNK_SIZE && instruction->op != OP_JUMP) {
            close_chunk(game, scripts, &bytes, first);
            first = (uint32_t)(instruction - scripts->code.items);
        }
        instruction->chunk = (uint32_t)scripts->chunks.count;
        instruction->offset = (uint16_t)bytes.count;
        ScriptInstruction packed = {instruction->op, {.far = {0}}};
        packed.operand.id = operand_of(instruction, &watched);
        bytes_append(game->cx, &bytes, &packed, OP_SIZE(instruction->op));
    }
    close_chunk(game, scripts, &bytes, first);
}

static void link_to(const Scripts *scripts, Blob *from, size_t offset, uint32_t target)
{
    const Instruction *to = &scripts->code.items[target];
    pack_link(from, offset, scripts->chunks.items[to->chunk].blob, to->offset);
}

static void link_chunks(const Scripts *scripts)
{
    VEC_EACH (instruction, &scripts->code) {
        Blob *blob = scripts->chunks.items[instruction->chunk].blob;
        size_t operand = instruction->offset + offsetof(ScriptInstruction, operand);
        if (instruction->op == OP_FAR && !instruction->blob && instruction->text) {
            pack_link_symbol(blob, operand, instruction->text, instruction->at);
        } else if (instruction->op == OP_FAR) {
            pack_link(blob, operand, instruction->blob, 0);
        } else if (instruction->op >= OP_JUMP && instruction->op <= OP_HANDLER) {
            link_to(scripts, blob, operand, (uint32_t)instruction->operand);
        }
    }
    for (size_t i = 1; i < scripts->chunks.count; i++) {
        const Chunk *before = &scripts->chunks.items[i - 1];
        link_to(scripts, before->blob, before->size - sizeof(Far), scripts->chunks.items[i].first);
    }
}

static Blob *add_table(RpgGame *game, size_t count)
{
    return pack_add(game->pack, "scripts", "triggers", NULL, MAX(count, 1U) * sizeof(Far));
}

static void add_triggers(RpgGame *game, const Scripts *scripts)
{
    const World *world = game->world;
    Blob *root = PACK_ROOT(game->pack, script_tables, &(ScriptTables){0});
    Blob *uses = add_table(game, database_count(game->database, SECTION_ITEMS));
    Blob *maps = add_table(game, world->maps.count);
    Blob **map_tables = NEW_ARRAY(game->cx, Blob *, world->maps.count);
    pack_link(root, offsetof(ScriptTables, uses), uses, 0);
    pack_link(root, offsetof(ScriptTables, maps), maps, 0);
    for (size_t i = 0; i < world->maps.count; i++) {
        map_tables[i] = add_table(game, 1 + world->maps.items[i].places.count * TRIGGERS_OF_PLACE);
        pack_link(maps, i * sizeof(Far), map_tables[i], 0);
    }
    VEC_EACH (trigger, &scripts->triggers) {
        if (trigger->kind == TRIGGER_START) {
            link_to(scripts, root, offsetof(ScriptTables, start), trigger->entry);
        } else if (trigger->kind == TRIGGER_ANY_STEP) {
            link_to(scripts, root, offsetof(ScriptTables, any_step), trigger->entry);
        } else if (trigger->kind == TRIGGER_USE) {
            link_to(scripts, uses, trigger->id * sizeof(Far), trigger->entry);
        } else {
            link_to(scripts, map_tables[PLACE_MAP(trigger->id)],
                    TRIGGER_SLOT(trigger->kind, trigger->id) * sizeof(Far), trigger->entry);
        }
    }
}

void assemble_scripts(RpgGame *game, Scripts *scripts)
{
    cut_chunks(game, scripts);
    link_chunks(scripts);
    add_triggers(game, scripts);
}

Far scripts_far(const Scripts *scripts, uint32_t instruction)
{
    const Instruction *found = &scripts->code.items[instruction];
    Far far = pack_far(scripts->chunks.items[found->chunk].blob);
    far.address += found->offset;
    return far;
}

const Instruction *scripts_instruction_at(const Scripts *scripts, Far far)
{
    VEC_EACH (chunk, &scripts->chunks) {
        Far start = pack_far(chunk->blob);
        if (start.bank != far.bank || far.address < start.address ||
            far.address >= start.address + chunk->size) {
            continue;
        }
        size_t low = chunk->first;
        size_t high = chunk == VEC_LAST(&scripts->chunks) ? scripts->code.count : chunk[1].first;
        while (high - low > 1) {
            size_t middle = (low + high) / 2;
            *(scripts->code.items[middle].offset <= far.address - start.address ? &low : &high) = middle;
        }
        const Instruction *found = &scripts->code.items[low];
        return far.address - start.address < found->offset + OP_SIZE(found->op) ? found : NULL;
    }
    return NULL;
}
