/* Drops a bar of four onto a board of that width. */
#include <luamino/collision.h>
#include <stdio.h>

int main(void) {
  static LmBoard board;
  LmState bar;
  lm_board_init(&board, 4, 20);
  lm_state_init(&bar, (LmOffset[]){{0, 0}, {1, 0}, {2, 0}, {3, 0}}, 4);

  int rows = lm_drop_distance(&board, &bar, 0, 19);
  lm_board_place(&board, &bar, 0, 19 - rows, (LmValue[]){1, 1, 1, 1});
  printf("fell %d rows and cleared %d\n", rows, lm_board_clear_rows(&board));
}
