/* How deep the stack can get: the frames of the author's functions along their deepest chain of calls, and a
 * fixed allowance for the library and interrupts. A recursive function is counted once. */
#include "base/files.h"
#include "engines/gb/game.h"
#include "gb/compile.h"

/* Each call also has its return address, its arguments and the registers that its caller saves. */
enum { CALL_BYTES = 12, LIBRARY_BYTES = 256 };

typedef struct Node {
    const char *name, *source;
    const Function *function;
    const Listing *listing;
    struct Node *siblings; /* the functions of its file */
    struct Node *deepest;  /* of those that it calls */
    uint32_t depth;
    bool visited;
} Node;

typedef struct {
    Names public_names;
    VEC(Node *) publics, pointed_at;
} Graph;

static Node *find(const Graph *graph, const Node *from, const char *name)
{
    int32_t own = from ? names_find(&from->listing->names, name) : NOT_FOUND;
    int32_t public = names_find(&graph->public_names, name);
    return own != NOT_FOUND      ? &from->siblings[own]
           : public != NOT_FOUND ? graph->publics.items[public]
                                 : NULL;
}

static void measure(const Graph *graph, Node *node);

/* One that is still being measured has no depth yet, and so ends a cycle. */
static void consider(const Graph *graph, Node *node, Node *callee)
{
    if (callee) {
        measure(graph, callee);
        if (callee->depth > (node->deepest ? node->deepest->depth : 0)) {
            node->deepest = callee;
        }
    }
}

static void measure(const Graph *graph, Node *node)
{
    if (node->visited) {
        return;
    }
    node->visited = true;
    VEC_EACH (name, &node->function->calls) {
        consider(graph, node, find(graph, node, *name));
        for (size_t i = 0; str_equal(*name, ANY_POINTED_AT) && i < graph->pointed_at.count; i++) {
            consider(graph, node, graph->pointed_at.items[i]);
        }
    }
    node->depth = node->function->frame + CALL_BYTES + (node->deepest ? node->deepest->depth : 0);
}

static Graph read_graph(const CGame *game)
{
    Context *cx = game->cx;
    Graph graph = {0};
    VEC(Node *) files = {0};
    for (size_t i = 0; i < game->link.sources.count; i++) {
        const char *source = game->link.sources.items[i];
        if (!path_has_extension(source, ".c")) {
            continue;
        }
        Listing *listing = NEW(cx, Listing);
        *listing = compiled_listing(cx, game->link.objects.items[i]);
        Node *nodes = NEW_ARRAY(cx, Node, listing->functions.count + 1);
        *nodes = (Node){.listing = listing, .siblings = nodes};
        VEC_PUSH(cx, &files, nodes);
        for (size_t j = 0; j < listing->functions.count; j++) {
            nodes[j] = (Node){.name = listing->names.list.items[j],
                              .source = source,
                              .function = &listing->functions.items[j],
                              .listing = listing,
                              .siblings = nodes};
            if (nodes[j].function->is_public &&
                names_add(cx, &graph.public_names, nodes[j].name) == graph.publics.count) {
                VEC_PUSH(cx, &graph.publics, &nodes[j]);
            }
        }
    }
    VEC_EACH (file, &files) {
        VEC_EACH (name, &(*file)->listing->pointed_at.list) {
            Node *node = find(&graph, *file, *name);
            if (node) {
                VEC_PUSH(cx, &graph.pointed_at, node);
            }
        }
    }
    return graph;
}

void cgame_check_stack(CGame *game)
{
    Context *cx = game->cx;
    Graph graph = read_graph(game);
    Node *first = find(&graph, NULL, "main");
    if (!first) {
        return;
    }
    measure(&graph, first);
    Bytes chain = {0};
    const Node *largest = first;
    for (const Node *node = first; node; node = node->deepest) {
        bytes_format(cx, &chain, "%s%s (%u)", node == first ? "" : ", ", node->name, node->function->frame);
        largest = node->function->frame > largest->function->frame ? node : largest;
    }
    uint32_t need = first->depth + LIBRARY_BYTES,
             room = (uint32_t)(game->program.ram_size - game->program.ram_used);
    bytes_format(cx, &game->cartridge->report, "Stack: up to %u bytes, by way of %s\n", need,
                 (const char *)chain.items);
    if (need > room) {
        diag_error(cx, link_locate(cx, largest->source, largest->name),
                   "the stack is full: it needs %u bytes and has %u\nThe deepest calls, with their locals: "
                   "%s.\nMake local arrays smaller, or free some RAM.",
                   need, room, (const char *)chain.items);
    }
}
