#include "display.h"

#include <string.h>

#define QUEUE_SIZE 16
#define INTERRUPT_DOT 256

/* Shared with interrupt.s. */
extern Transfer display_queue[QUEUE_SIZE];
extern volatile uint8_t display_queue_head, display_queue_tail;
extern uint16_t display_bottom, display_total_lines;
void display_enable(void);
void display_disable(void);

uint8_t display_lines;
bool display_is_pal;

void display_start(void)
{
    display_is_pal = (IO(STAT78) & STAT78_PAL) != 0;
    display_total_lines = display_is_pal ? 312 : 262;
    IO_WORD(HTIMEL) = INTERRUPT_DOT;
    IO(OBSEL) = 0x03;   /* 8×8, with tiles in the last quarter of VRAM */
    IO(WOBJSEL) = 0x20; /* window 1 is the colour window */
    IO(CGWSEL) = 0x40;  /* and all is black outside it */
}

void display_open(uint8_t lines, uint8_t mode)
{
    display_disable();
    memset((void *)&ppu, 0, sizeof ppu);
    ppu.window_right = SCREEN_WIDTH - 1;
    ppu.layers = TM_OBJ;
    display_streamer = 0;
    display_queue_head = display_queue_tail;
    display_lines = lines;
    display_top = (uint16_t)((SCREEN_LINES - lines) / 2 + 1);
    display_bottom = (uint16_t)(display_top + lines - 1);
    IO(BGMODE) = mode;
    display_enable();
}

static void enqueue(uint16_t port, uint16_t target, Far source, uint16_t size)
{
    register Transfer *transfer = &display_queue[display_queue_tail];
    uint8_t next = (uint8_t)((display_queue_tail + 1) & (QUEUE_SIZE - 1));
    transfer->mode = port == VMDATAL;
    transfer->port = (uint8_t)port;
    transfer->source = source;
    transfer->size = size;
    transfer->target = target;
    while (next == display_queue_head) {
    }
    display_queue_tail = next;
}

void display_queue_vram(uint16_t word_address, Far source, uint16_t size)
{
    enqueue(VMDATAL, word_address, source, size);
}

void display_queue_colours(uint8_t first, Far source, uint16_t size)
{
    enqueue(CGDATA, first, source, size);
}

bool display_queue_is_empty(void)
{
    return display_queue_head == display_queue_tail;
}

#define CHANNEL_REGISTER(first, channel) ((uintptr_t)(first) + (uint8_t)((channel) << 4))

void display_hdma_start(uint8_t channel, uint8_t mode, uint16_t port)
{
    static const uint8_t no_lines[3] = {0, 0, 0};
    IO(CHANNEL_REGISTER(DMAP0, channel)) = mode | DMAP_INDIRECT;
    IO(CHANNEL_REGISTER(BBAD0, channel)) = (uint8_t)port;
    IO(CHANNEL_REGISTER(A1B0, channel)) = 0;
    IO(CHANNEL_REGISTER(DASB0, channel)) = 0;
    display_hdma_table(channel, no_lines);
    ppu.hdma |= (uint8_t)(1 << channel);
}

void display_hdma_table(uint8_t channel, const uint8_t *table)
{
    display_store((volatile uint16_t *)CHANNEL_REGISTER(A1T0L, channel), (uint16_t)(uintptr_t)table);
}

void display_hdma_stop(uint8_t channel)
{
    ppu.hdma &= (uint8_t) ~(1 << channel);
}
