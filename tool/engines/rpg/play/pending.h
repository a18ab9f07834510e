/* Parts that may not be in the program yet. */
#pragma once
#pragma GCC diagnostic ignored "-Waddress"
#pragma weak world_neighbour
#pragma weak world_door_landing
#pragma weak world_door_at
#pragma weak world_place
#pragma weak world_find_place
#pragma weak world_landing
