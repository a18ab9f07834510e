#include "gb/lib/sound.h"

#include "gb/lib/banked.h"
#include "gb/rpg/script/stage.h"

SCRIPT_DO(music_off)
{
    music_fade_to(NO_SONG);
}

SCRIPT_DO(music)
{
    music_fade_to(operands[0].byte);
}

SCRIPT_DO(sound)
{
    sound_play(operands[0].byte);
}
