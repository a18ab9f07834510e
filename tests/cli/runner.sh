# A sanitizer's report fails a test, even one that expects the program to fail.
runner=$PWD/scripts/run-test
cd "$SCRATCH"
cat >faulty.c <<'END'
#include <stdlib.h>
int main(int argc, char **argv)
{
    volatile int sum = argv[1][0] == 'u' ? 2147483647 : 0;
    char *block = malloc(1);
    block[argv[1][0] == 'a'] = (char)(sum + argc);
    block = argv[1][0] == 'l' ? NULL : block;
    free(block);
    return 1;
}
END
cc -fsanitize=address,undefined -fno-sanitize-recover=all faulty.c -o faulty
for fault in none undefined address leak; do "$runner" "$PWD/$fault" sh -c "! ./faulty $fault"; done
ls none.passed {undefined,address,leak}.failed
