// Links Leeway's static library and another Rust one into one program, as an iOS or WebGL player
// does.
#include <leeway.h>

#include "check.h"

uint8_t other_digit(uint32_t number, size_t index);

int main(void) {
    LeewayJump* jump = NULL;
    CHECK(leeway_jump_new(&jump) == LEEWAY_OK && other_digit(1234, 2) == '3');
    leeway_jump_free(jump);
    return 0;
}
