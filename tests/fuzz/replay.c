/* Gives a fuzz target each file that is named. */
#include "fuzz.h"

int main(int argc, char *argv[]) {
    static uint8_t bytes[1 << 20];
    REQUIRE(argc > 1);
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        REQUIRE(file);
        dprintf(1, "%s\n", argv[i]);
        LLVMFuzzerTestOneInput(bytes, fread(bytes, 1, sizeof bytes, file));
        fclose(file);
    }
    return 0;
}
