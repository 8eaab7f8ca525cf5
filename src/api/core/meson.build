host_sources += files(
  'bitboard.c', 'board.c', 'cells.c', 'core.c', 'geometry_args.c', 'mover.c', 'random.c', 'rotation.c',
  'rules_core.c', 'search.c', 'shape.c', 'timing.c',
)
