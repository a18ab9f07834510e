#pragma once

int twice(int n, int spare)
{
    return 2 * n;
}
