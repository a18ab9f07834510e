#pragma once

#define CARTWRIGHT_VERSION "0.1.0"
