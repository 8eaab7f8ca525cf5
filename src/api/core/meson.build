host_sources += files(
  'bitboard.c', 'board.c', 'collision.c', 'core.c', 'mover.c', 'random.c', 'rotation.c', 'search.c', 'shape.c',
  'timing.c',
)
