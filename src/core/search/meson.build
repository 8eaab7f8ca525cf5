core_sources += files(
  'bitboard.c', 'builder.c', 'layouts.c', 'mover.c', 'placements.c', 'route.c', 'set_cover.c',
  'solver.c',
  'kernels/16x32_avx512.c',
  'kernels/16x16_avx2.c', 'kernels/16x32_avx2.c', 'kernels/64x16_avx2.c',
  'kernels/16x16.c', 'kernels/16x32.c', 'kernels/64x32.c', 'kernels/64x128.c',
)
